package puzzle_test

import (
	"encoding/json"
	"flag"
	"reflect"
	"slices"
	"testing"
	"time"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/internal/puzzle"
)

var days = flag.Int("days", 21, "how many days running to make a puzzle for")

// stored is a puzzle as the database gives it back.
func stored(t *testing.T, seed, weekday int) (p puzzle.Puzzle) {
	t.Helper()
	made, err := puzzle.Make(uint64(seed), puzzle.LevelOn(weekday))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	text, err := json.Marshal(made)
	if err == nil {
		err = json.Unmarshal(text, &p)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEachDayHasAPuzzleThatItsSolutionWinsAndCompanionsLose(t *testing.T) {
	count := *days
	if testing.Short() {
		count = 7
	}
	goals := map[game.TaskKind][7]int{}
	for day := range count {
		p, level := stored(t, day, day%7), puzzle.LevelOn(day%7)
		turns, err := puzzle.Play(p.Setup, p.Solution)
		if err != nil || turns[len(turns)-1].State.Outcome.Result != game.Won {
			t.Fatalf("day %d: the solution does not win: %v", day, err)
		}
		abilities := 0
		for _, action := range p.Solution {
			if action.Order.Verb == game.Invoke {
				abilities++
			}
		}
		s := turns[0].State
		if len(s.Heroes) != level.Heroes || len(turns)-1 != level.Heroes || len(s.Mobs) > level.Mobs || abilities != level.Abilities {
			t.Errorf("day %d has %d heroes, %d orders, %d mobs and %d abilities for %+v", day, len(s.Heroes), len(turns)-1, len(s.Mobs), abilities, level)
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
		tally := goals[p.Setup.Puzzle.Task.Kind]
		tally[day%7]++
		goals[p.Setup.Puzzle.Task.Kind] = tally
	}
	if t.Logf("goals on each day, from Monday: %v", goals); count >= 21 && len(goals) < 3 {
		t.Error("the goals hardly vary")
	}
}

func TestEachDayAsksMoreThanTheDayBefore(t *testing.T) {
	for day := 1; day < 7; day++ {
		a, b := puzzle.LevelOn(day-1), puzzle.LevelOn(day)
		steps := []int{b.Heroes - a.Heroes, b.Mobs - a.Mobs, b.Abilities - a.Abilities}
		if slices.Min(steps) < 0 || slices.Max(steps) == 0 {
			t.Errorf("%+v follows %+v", b, a)
		}
	}
}

func TestAPuzzleDependsOnItsSeedAlone(t *testing.T) {
	if a := stored(t, 1, 0); !reflect.DeepEqual(a, stored(t, 1, 0)) || reflect.DeepEqual(a, stored(t, 2, 0)) {
		t.Error("one seed must give one puzzle, and another seed another")
	}
}

func BenchmarkMake(b *testing.B) {
	for day := range 7 {
		b.Run(time.Weekday((day+1)%7).String(), func(b *testing.B) {
			var slowest time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				start := time.Now()
				if _, err := puzzle.Make(seed, puzzle.LevelOn(day)); err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}
}

func TestTheForecastOfARoundWithoutAWoundGoesOnPastTheFirst(t *testing.T) {
	for seed := range 100 {
		if p := stored(t, seed, 0); p.Setup.Puzzle.Task.Kind == game.Endure {
			s, _, _ := game.Begin(p.Setup, game.Dice{})
			if course := s.Likeliest(); len(course.Steps) >= len(s.Mobs) && len(course.Steps[0].Hits) > 0 {
				return
			}
		}
	}
	t.Error("no forecast tells of the mobs that follow a wound")
}
