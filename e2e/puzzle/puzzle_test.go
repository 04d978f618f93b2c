package puzzle_test

import (
	"flag"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game/content"
)

var days = flag.Int("days", 4, "how many days running to solve the puzzle on")

func TestEachDayCanBeSolvedByTapsOrByTypingAndAddsToTheStreak(t *testing.T) {
	for name, typing := range map[string]bool{"taps": false, "typing": true} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t, "ann")
			for day := 1; day <= *days; day++ {
				seen, p := h.Do("ann: /puzzle").Says("so it scores", "No order is suggested"), h.today()
				h.play("ann", seen, p, 0, len(p.Solution), typing).Says("Solved!", "on your first try", "streak is "+strconv.Itoa(day)+" day")
				h.Do("down 1d")
			}
		})
	}
}

func TestAMissedOrFailedDayEndsTheStreak(t *testing.T) {
	h := newHost(t, "ann", "bob")
	h.solve("ann", "/puzzle")
	h.solve("bob", "/puzzle")
	h.Do("wait 1d\nbob: /puzzle\nbob: click \"Give up\"\nbob: click Yes\nwait 1d")
	for _, player := range []string{"ann", "bob"} {
		h.solve(player, "/puzzle").Says("streak is 1 day")
	}
}

func TestEveryoneOnAHostHasOnePositionUntilMidnight(t *testing.T) {
	h := newHost(t, "ann")
	first := board(h.Do("ann: /puzzle"))
	if other := board(h.Do("restart\nwait 11h59m\nserver Other\nbob: /hero create class:mage\nbob: /puzzle")); other != first || first == "" {
		t.Errorf("%q is not %q", other, first)
	}
	if board(h.Do("wait 1m\nbob: /puzzle")) == first {
		t.Error("midnight brought no new puzzle")
	}
}

func TestTwoHostsWithoutASeedHaveDifferentPuzzlesOnOneDate(t *testing.T) {
	t.Parallel()
	var made [2]db.Puzzle
	for i := range made {
		database := open(t)
		must(t, service.New(database, content.Builtin(), service.Options{Now: func() time.Time { return local.Epoch }}).PreparePuzzles(t.Context()))
		must(t, database.Read(t.Context(), 0, func(r *db.Reader) error {
			made[i], _ = r.Puzzle(db.DayOf(local.Epoch))
			return nil
		}))
	}
	if reflect.DeepEqual(made[0].Setup, made[1].Setup) {
		t.Error("the date alone gives the puzzle")
	}
}

func TestThePuzzleIsMadeOutsideTheTransactionOfWhoeverAsksFirst(t *testing.T) {
	h := newHost(t)
	h.Do("ann: /puzzle").Says("hero") // refused, and so rolled back
	h.today()
}

func TestTheMenuLeadsToThePuzzle(t *testing.T) {
	h := newHost(t, "ann")
	h.Do("ann: /play\nann: click Skip").Says("puzzle is waiting")
	h.solve("ann", `click "Today's puzzle"`)
	h.Do("ann: click Menu").Says("have solved today's puzzle")
}

func TestAPuzzleIsNoneOfThreeBattlesAndChangesOnlyTheHerosPurse(t *testing.T) {
	h := newHost(t, "ann")
	h.Grant("ann", bottest.Potion("Tonic", 300))
	sheet, pack := h.Do("ann: /hero sheet").Text(), h.Pack("ann")
	h.solve("ann", "/puzzle")
	h.Do("ann: click Practise\nann: /pass\nann: /pass").Says("Not solved")
	sheet = strings.Replace(sheet, "🪙 0 coins", "🪙 15 coins", 1)
	if after := h.Do("ann: /hero sheet").Text(); after != sheet || !reflect.DeepEqual(h.Pack("ann"), pack) {
		t.Errorf("the hero was\n%s\nand is\n%s", sheet, after)
	}
	h.Do("ann: /puzzle\nann: click Practise")
	for range 3 {
		h.Do("ann: /battle raid stage:1")
	}
	if n := len(h.openBattles("ann")); n != 4 {
		t.Errorf("%d battles are open", n)
	}
	seen, p := h.Do("wait 12h\nann: /puzzle").Says("so it scores"), h.today()
	h.play("ann", seen, p, 0, len(p.Solution), false).Says("Solved!")
}

func TestASharedResultIsPostedOnceAndHasNothingOfTheBoard(t *testing.T) {
	h := newHost(t, "ann", "bob")
	h.lacks(h.Do("ann: /puzzle"), "Share my result")
	h.solve("ann", "/puzzle")
	h.Do("ann: /puzzle") // a second message with the button
	for player, result := range map[string]string{"ann": "ann solved it on their first try.", "bob": "It beat bob's first try."} {
		if player == "bob" {
			h.fail(player)
		}
		posts := h.Do("%s: click Share", player).Posts()
		if len(posts) != 1 || len(posts[0].Message.Files) > 0 || strings.ReplaceAll(posts[0].Text, "*", "") != "🧩 Daily puzzle, 2030-01-07\n"+result {
			t.Fatalf("the posts are %+v", posts)
		}
	}
	h.Do("ann: click Share").Refused("no new result")
	h.Do("cat: /hero create class:mage\ncat: click \"Today's puzzle\"").Refused("so it scores")
}

func TestNobodyElseCanLookAtATry(t *testing.T) {
	h := newHost(t, "ann", "bob")
	h.solve("bob", "/puzzle")
	h.Do("bob: click Practise")
	for _, line := range []string{"/battle replay battle:1", "/board battle:1", "/board battle:2", "/battle join battle:2"} {
		if seen := h.Do("ann: %s", line); board(seen) != "" || strings.Contains(seen.Text(), "Daily puzzle") {
			t.Errorf("%s shows %s", line, seen.Text())
		}
	}
}

func TestOnlyYesterdaysSolutionCanBeWatchedOrRead(t *testing.T) {
	h := newHost(t, "ann")
	h.lacks(h.Do("ann: /puzzle"), "Yesterday's solution")
	p := h.today()
	watched := h.Do("wait 1d\nann: /puzzle\nann: click Yesterday").Says("2030-01-07", "Goal")
	if !strings.HasSuffix(watched.Reply().Image, ".gif") {
		t.Errorf("the picture is %q", watched.Reply().Image)
	}
	read := h.Do(`ann: click "As text"`).Says("runs from A1", "The orders")
	for _, class := range p.Setup.Classes {
		if _, orders, _ := strings.Cut(read.Text(), "The orders"); !strings.Contains(orders, class.Name) || read.Reply().Image != "" {
			t.Errorf("the %s is not in:\n%s", class.Name, read.Text())
		}
	}
}

func TestNoSingleTapSpendsAFirstTry(t *testing.T) {
	h := newHost(t, "ann")
	for _, label := range h.Do("ann: /puzzle").Reply().Buttons {
		h.Do("ann: /puzzle\nann: click %q", label)
	}
	h.Do(`ann: click "Keep trying"`).Says("so it scores")
	if battles := h.openBattles("ann"); !slices.ContainsFunc(battles, func(b db.Battle) bool { return b.ID == 1 && b.Turn == 1 }) {
		t.Errorf("the try has moved on: %+v", battles)
	}
}
