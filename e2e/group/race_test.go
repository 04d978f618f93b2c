package group_test

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"
	"time"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/game"
)

func TestPressesAndTheDeadlineAllAtOnceAdvanceTheRoundExactlyOnce(t *testing.T) {
	t.Parallel()
	t.Run("twelve in an arena", func(t *testing.T) {
		players := numbered(game.MaxGladiators)
		s := newServer(t, players...).withoutPictures()
		s.Do("%s: /battle arena stage:1", players[0])
		s.each(players[1:], "/battle join")
		s.Do("%s: /battle start", players[0])
		s.stampedes(players)
	})
	t.Run("eight in a raid", func(t *testing.T) {
		players := numbered(game.MaxRaiders)
		s := newServer(t, players...).withoutPictures()
		s.raid("Drill", players...)
		s.stampedes(players)
	})
}

// stampedes plays a round for each point at which the deadline is let loose, from
// before the first answer to after the last.
func (s server) stampedes(players []string) {
	stages, _ := library()
	clock := service.New(s.database(), stages, service.Options{Now: s.Bot.Now})
	for i, headStart := range []int{0, 1, len(players) / 2, len(players) - 1, len(players)} {
		round, late := i+1, len(s.events(game.TimedOut))
		var panels []sandbox.Message
		for _, player := range players {
			s.Do("%s: /battle away back:true\n%[1]s: /play", player)
			panels = append(panels, s.Do("%s: select Action Pass", player).Reply().Message)
		}
		s.Do("wait 23h")
		s.Bot.Advance(time.Hour)
		if err := clock.Pulse(s.t.Context(), math.MaxInt64); err != nil {
			s.t.Fatal(err)
		}
		s.stampede(clock, panels, headStart)

		seen := s.Do("wait 1s")
		s.expectRound(1, round+1)
		equal(s.t, "rounds begun", len(s.events(game.RoundBegan)), round+1)
		equal(s.t, "posts that open the round", countPosts(seen, fmt.Sprintf("round %d of", round+1)), 1)
		missed := 0
		for _, f := range s.state(1).Seats() {
			equal(s.t, "turns played", f.Ordered+f.Missed, round)
			equal(s.t, "a press counted for the next round", f.Acted, false)
			missed += f.Missed
		}
		equal(s.t, "turns missed", missed, len(s.events(game.TimedOut)))
		if late = missed - late; late > len(players)-headStart {
			s.t.Fatalf("%d timed out, though %d had been answered before the deadline", late, headStart)
		}
	}
}

// stampede presses each panel's button at once. When so many have been answered, two clocks fire the deadline.
func (s server) stampede(clock *service.Service, panels []sandbox.Message, headStart int) {
	ctx := s.t.Context()
	var all sync.WaitGroup
	start, answered := make(chan struct{}), make(chan struct{}, len(panels))
	for _, panel := range panels {
		all.Go(func() {
			<-start
			if _, err := s.Discord.Player(panel.To).Do(ctx, sandbox.Press{Message: panel, Component: panel.Buttons()[0]}); err != nil {
				s.t.Error(err)
			}
			answered <- struct{}{}
		})
	}
	close(start)
	for range headStart {
		<-answered
	}
	for range 2 {
		all.Go(func() {
			if _, err := clock.FireDue(ctx); err != nil {
				s.t.Error(err)
			}
		})
	}
	all.Wait()
}

func countPosts(seen bottest.Seen, phrase string) (n int) {
	for _, post := range seen.Posts() {
		if strings.Contains(post.Text, phrase) {
			n++
		}
	}
	return n
}
