package herald_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/bot/bottest"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/internal/war"
)

func TestADuskIsToldWithItsMapAndThoseWhoCanBeNamed(t *testing.T) {
	s := withHerald(t, "ann", "bob", "cyd", "dee")
	s.pledge(ember, "ann", "cyd", "dee")
	s.pledge(tide, "bob")
	s.one(s.dusks(2).with("🚩"), "Season 1 begins", ember, tide)
	s.Do("ann: /hero rename name:_Ann_")
	region := s.march("ann", 0, 3)
	s.march("cyd", 0, 3)
	s.march("dee", 0, 3)
	s.Do("cyd: /privacy delete\ncyd: click Delete\nann: /admin ban player:@dee")
	post := s.one(s.dusks(1).with(dusk), "dusk 1 of 28", region, `**\_Ann\_**`, ember)
	if s.lacks(post.Text, "cyd", "**dee"); post.Image == "" || post.Alt == "" || len(post.Pings) > 0 {
		t.Errorf("posted %+v", post)
	}
	s.Do("bob: go #news\nbob: click March").Refused("Where will you march")
	s.Do("bob: click \"Full report\"").Refused("dusk 1", region)
}

func TestNothingFollowsFromAMarchBeforeDusk(t *testing.T) {
	s := withHerald(t, "ann", "bob").inWords()
	s.pledge(ember, "ann")
	s.pledge(tide, "bob")
	s.dusks(10)
	s.count(s.dusks(2), 0)
	s.Do("bob: /war march\nbob: click Attack").Says("You march for")
	s.Do("bob: /guard\nbob: /battle leave")
	s.march("bob", 0, 2)
	s.count(s.hear("wait 23h"), 0)
	s.Do("ann: /admin herald").Says("silent for now")
	s.one(s.dusks(1), dusk, "**bob**")
	s.count(s.dusks(1), 2)
}

func TestTheLongestNamesLeaveRoomForTheMapInWords(t *testing.T) {
	s := withHerald(t, "ann").inWords()
	var players []string
	for i := range 18 {
		player, faction := fmt.Sprint("p", i), fmt.Sprintf("%s%d", strings.Repeat("F_", 11), i/3)
		players = append(players, player)
		s.Do("%s: go #general\n%[1]s: /hero create class:mage name:%s%d", player, strings.Repeat("n_", 11), i)
		if i%3 == 0 {
			s.Do("%s: /faction create name:%s", player, faction)
			s.InDB(func(tx *db.Tx) {
				founded := tx.FactionsLedBy(bottest.HeroOf(tx, player).ID)[0]
				founded.Open = true
				tx.PutFaction(&founded)
			})
		}
		s.pledge(faction, player)
	}
	s.dusks(2)
	for range 3 {
		for _, player := range players {
			s.march(player, 0, 3)
		}
		s.lacks(s.one(s.dusks(1).with(dusk), "**n\\_", "Attach Files").Text, "…")
	}
}

// With -v it prints a month of posts.
func TestABusySeasonIsToldOnceWithinTheLimitAndWithoutRepeating(t *testing.T) {
	players := []string{"ann", "bob", "cyd", "dee", "eve", "fay", "gus"}
	s := withHerald(t, players...).inWords()
	s.pledge(ember, players[:3]...)
	s.pledge(tide, players[3:5]...)
	s.pledge(oak, players[5:]...)
	var all news
	var times []time.Time
	keep := func(posts news) {
		for _, post := range posts {
			all, times = append(all, post), append(times, post.Message.Sent)
		}
	}
	keep(s.dusks(2))
	dice := rand.New(rand.NewPCG(1, 2))
	for day := 1; day <= war.Days; day++ {
		for _, player := range players {
			s.march(player, dice.IntN(2)+4*dice.IntN(3)/3*dice.IntN(9), 1+dice.IntN(3))
		}
		for _, player := range players[:day%8/7*4] {
			s.change(player, func(h *db.Hero) { h.Cleared, h.Depth, h.Stars = []int{1}, 1, nil })
			keep(s.win(player, "stage:1 difficulty:heroic"))
		}
		switch day % 10 {
		case 3:
			keep(s.hear("down 2d"))
		case 7: // the next dusk is then only 13 hours after it
			keep(s.hear("ann: /admin herald dusk:7am"))
			keep(s.dusks(1))
			keep(s.hear("ann: /admin herald dusk:8pm\nrestart"))
			continue
		}
		keep(s.dusks(1))
		if day%7 == 0 {
			keep(s.hear("restart"))
		}
	}
	t.Log("\n" + all.String())

	for day := 1; day < war.Days; day++ {
		s.one(all.with(fmt.Sprintf("dusk %d of", day)), "dusk falls")
	}
	s.one(all.with("is over"), "Warlord", "new muster")
	s.lacks(all.String(), "{", "…")
	for i := 6; i < len(times); i++ {
		if times[i].Sub(times[i-6]) < service.Day {
			t.Fatalf("seven posts in a day:\n%s", all[i-6:i+1])
		}
	}
	for _, mark := range []string{dusk, puzzle} {
		var openings []string
		for _, post := range all.with(mark) {
			line, _, _ := strings.Cut(post.Text, "\n")
			if _, rest, found := strings.Cut(line, ".** "); found {
				line = rest
			}
			if slices.Contains(openings[max(0, len(openings)-6):], line) {
				t.Errorf("%q comes twice in a week", line)
			}
			openings = append(openings, line)
		}
	}
}

func TestVerifyNoticesADuskThatIsToldTwice(t *testing.T) {
	s := withHerald(t, "ann").inWords()
	s.pledge(ember, "ann")
	s.dusks(2)
	s.InDB(func(tx *db.Tx) {
		tidings := tx.Tidings()
		again := tidings[len(tidings)-1]
		again.ID = tx.NextID()
		tx.PutTiding(&again)
	})
	audit, err := service.Verify(t.Context(), s.db)
	if must(t, err); len(audit.Faults) != 1 || !strings.Contains(audit.Faults[0].Error(), "more often than it fell") {
		t.Errorf("faults: %v", audit.Faults)
	}
	s.InDB(func(tx *db.Tx) { tx.ForgetTidings(s.Bot.Now().Add(time.Hour)) })
}
