package puzzle_test

import (
	"errors"
	"flag"
	"reflect"
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/game/puzzle"
)

var days = flag.Int("days", 7, "how many days running to make a puzzle for")

func raids() (setups []*game.Setup) {
	library := content.Builtin()
	for _, stage := range library.Raids() {
		setups = append(setups, library.Setup(stage))
	}
	return setups
}

func TestEachDayHasAPuzzleThatItsSolutionWinsAndCompanionsLose(t *testing.T) {
	setups := raids()
	var grades [7][puzzle.Combo + 1]int
	for day := range *days {
		level := puzzle.LevelOn(day % 7)
		p, err := puzzle.Make(uint64(day), level, setups)
		if err != nil {
			t.Fatalf("day %d: %v", day, err)
		}
		grades[day%7][p.Grade]++
		turns, err := puzzle.Play(p.Setup, p.Solution)
		if err != nil || turns[len(turns)-1].State.Outcome.Result != game.Won {
			t.Fatalf("day %d: the solution does not win: %v", day, err)
		}
		s := turns[0].State
		if len(s.Heroes) != level.Heroes {
			t.Errorf("day %d has %d heroes", day, len(s.Heroes))
		}
		for s.Phase == game.Playing {
			seat := s.Pending()[0]
			if s, _, err = game.Apply(s, game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat)}); err != nil {
				t.Fatal(err)
			}
		}
		if s.Outcome.Result != game.Lost {
			t.Errorf("day %d: the companions' play has %s", day, s.Outcome.Result)
		}
	}
	t.Logf("puzzles of each grade, from Monday: %v", grades)
	if monday, sunday := grades[0], grades[6]; monday[puzzle.Aim] == 0 || sunday[puzzle.Plan]+sunday[puzzle.Combo] == 0 {
		t.Error("Sunday is no harder than Monday")
	}
}

func TestASeedAlwaysGivesTheSamePuzzle(t *testing.T) {
	a, _ := puzzle.Make(1, puzzle.LevelOn(0), raids())
	b, err := puzzle.Make(1, puzzle.LevelOn(0), raids())
	if err != nil || !reflect.DeepEqual(a.Solution, b.Solution) {
		t.Errorf("%v and %v: %v", a.Solution, b.Solution, err)
	}
}

func TestStagesWithNoPartyGiveNoPuzzle(t *testing.T) {
	setups := raids()[:1]
	setups[0].Companions = nil
	if _, err := puzzle.Make(1, puzzle.LevelOn(0), setups); !errors.Is(err, puzzle.ErrNone) {
		t.Error(err)
	}
}

func BenchmarkMake(b *testing.B) {
	setups := raids()
	for day := 0; b.Loop(); day++ {
		if _, err := puzzle.Make(uint64(day), puzzle.LevelOn(day%7), setups); err != nil {
			b.Fatal(err)
		}
	}
}
