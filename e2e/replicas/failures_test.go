package replicas_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/view"
	"troubadour/e2e/crowd"
	"troubadour/e2e/process"
)

const (
	raids, rounds = 24, 6
	deadlines     = 32
	// answerPatience ends the wait for a reply that a killed replica had deferred.
	answerPatience = 15 * time.Second
)

// The sandbox keeps Discord's limits here, so it also fails the test if the replicas together pass 50 requests a second.
func TestThreeReplicasLoseNothingWhenOneIsKilledAndTheDatabaseCrashes(t *testing.T) {
	t.Parallel()
	postgres, d := startCluster(t), sandboxtest.New(t, sandbox.Options{Seed: 1})
	host := process.Host{Discord: d, Database: postgres.url, Env: []string{"TROUBADOUR_DISCORD_REQUESTS_PER_SECOND=35"}}
	seeded := crowd.New(t, d, postgres.url, 4)
	played := seeded.Open(raids, time.Now())
	host.Run(t, "--help") // builds the binary before the clocks are set
	var abandoned []*crowd.Raid
	for i := range deadlines {
		abandoned = append(abandoned, seeded.Open(1, time.Now().Add(time.Duration(i)*250*time.Millisecond-24*time.Hour))...)
	}
	bots, _ := startReplicas(t, host, 3)
	d.SetRedelivery(0.2)

	var turns atomic.Int64
	players, ctx := errgroup.WithContext(t.Context())
	// Players wait at the last round for the database's crash, which so has turns on both sides of it.
	crashing := make(chan struct{})
	for _, raid := range played {
		steps, err := raid.Plan(ctx, rounds)
		must(t, err)
		players.Go(func() error { return play(ctx, raid, steps, &turns, crashing) })
	}
	survivor := bots[2]
	survivor.Await("a third of the turns", func() bool { return turns.Load() >= raids*rounds/3 || ctx.Err() != nil })
	bots[0].Kill()
	survivor.Await("two thirds of the turns", func() bool { return turns.Load() >= raids*rounds*2/3 || ctx.Err() != nil })
	close(crashing)
	postgres.control("restart")
	must(t, players.Wait())

	survivor.Await("every deadline and post", func() bool {
		census, err := seeded.DB.Census(t.Context())
		return err == nil && census.UnsentPosts == 0 && !slices.ContainsFunc(abandoned, func(r *crowd.Raid) bool { return len(roundsPosted(d, r)) == 0 })
	})
	for _, raid := range played {
		postedOnceInOrder(t, d, raid, rounds)
	}
	for _, raid := range abandoned {
		postedOnceInOrder(t, d, raid, 1)
	}
	host.Run(t, "verify")
}

// play gives each order until it has been stored. One that was confirmed must have been, and just once.
func play(ctx context.Context, raid *crowd.Raid, steps []crowd.Step, turns *atomic.Int64, lastRound <-chan struct{}) error {
	for i := 0; i < len(steps); {
		if i == len(steps)-1 {
			select {
			case <-lastRound:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		confirmed, err := order(ctx, raid.Player, steps[i].Command)
		if err != nil {
			return err
		}
		stored, err := raid.State(ctx)
		for ; err != nil && ctx.Err() == nil; stored, err = raid.State(ctx) {
			time.Sleep(50 * time.Millisecond) // the database is restarting
		}
		switch want := steps[i].State; {
		case err != nil:
			return err
		case asJSON(stored) == asJSON(want):
			turns.Add(1)
			i++
		case confirmed || stored.Round != want.Round-1:
			return fmt.Errorf("after %s (confirmed: %t) the raid is\n%s\nand not\n%s", steps[i].Command, confirmed, asJSON(stored), asJSON(want))
		}
	}
	return nil
}

func order(ctx context.Context, player sandbox.Player, command string) (confirmed bool, err error) {
	waiting, cancel := context.WithTimeout(ctx, answerPatience)
	defer cancel()
	answer, err := player.Run(waiting, command)
	if errors.Is(err, sandbox.ErrUnanswered) || errors.Is(err, context.DeadlineExceeded) {
		return false, nil
	}
	return answer.Message.Text() != view.Failed().Text, err
}

func asJSON[T any](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}

var roundInAlt = regexp.MustCompile(`(?i)round (\d+)`)

// roundsPosted lists the round that each picture in a raid's channel shows.
func roundsPosted(d *sandbox.Discord, raid *crowd.Raid) (shown []int) {
	for _, m := range d.Messages() {
		if m.Channel == raid.Player.Channel() && !m.Private && len(m.Files) > 0 {
			round, _ := strconv.Atoi(roundInAlt.FindStringSubmatch(m.Files[0].Alt)[1])
			shown = append(shown, round)
		}
	}
	return shown
}

func postedOnceInOrder(t *testing.T, d *sandbox.Discord, raid *crowd.Raid, roundsPlayed int) {
	t.Helper()
	var want []int
	for i := range roundsPlayed {
		want = append(want, i+2)
	}
	state, err := raid.State(t.Context())
	must(t, err)
	if got := roundsPosted(d, raid); !slices.Equal(got, want) || state.Round != roundsPlayed+1 {
		t.Errorf("%s's raid is in round %d, and its channel shows rounds %v; want %v", raid.Player.Name(), state.Round, got, want)
	}
}
