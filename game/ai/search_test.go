package ai_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/game/gametest"
)

func greenButton(s *game.State) game.Action {
	seat := s.Pending()[0]
	return game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat)}
}

func playOut(t *testing.T, s *game.State, next func(*game.State) game.Action) game.Outcome {
	t.Helper()
	for s.Phase == game.Playing {
		s = apply(t, s, next(s))
	}
	return s.Outcome
}

func puzzleOf(t *testing.T, b *gametest.Battle, task game.Task) *game.State {
	t.Helper()
	s, _, err := game.Begin(game.NewPuzzle(b.State, task), game.Dice{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPlannerSeesNoDice(t *testing.T) {
	library := content.Builtin()
	for _, n := range []int{3, 9} {
		s, _, err := game.NewRaid(library.Setup(library.Stage(n)), game.NewDice(1))
		if err != nil {
			t.Fatal(err)
		}
		var told, misled ai.Planner
		for turn := uint64(0); s.Phase == game.Playing; turn++ {
			other := *s
			other.Dice = game.NewDice(turn)
			action := told.Next(s)
			if got := misled.Next(&other); !reflect.DeepEqual(got, action) {
				t.Fatalf("chose %+v with the battle's dice, and %+v with others", action, got)
			}
			s = apply(t, s, action)
		}
	}
}

func TestAPlanIsLegalSparesThePackAndChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, rounds := anyTacticalRaid(t), rapid.IntRange(1, 2).Draw(t, "rounds")
		if s.Held() {
			return
		}
		before, _ := json.Marshal(s)
		plan := ai.Search{Width: 2, Rounds: rounds}.Plan(s)
		if after, _ := json.Marshal(s); string(before) != string(after) {
			t.Fatalf("the search changed its input")
		}
		end := s.WithoutDice()
		for _, action := range plan.Actions {
			if end = apply(t, end, action); action.Order.Object.Kind == game.CarriedRef {
				t.Fatalf("%+v spends a carried object", action)
			}
		}
		if !reflect.DeepEqual(end, plan.End) || end.Phase == game.Playing && end.Round != s.Round+rounds {
			t.Fatalf("a plan for %d rounds ends in round %d: %+v", rounds, end.Round, plan.Actions)
		}
	})
}

func TestSearchHasALaterSeatSetUpAKill(t *testing.T) {
	b := gametest.Raid(t, `K K . a . R`, gametest.Tactics)
	b.Mob(b.Ref("a")).Health = 350 // half a shot, and two blows of one and a half
	b.Fighter("K").Rests, b.Fighter("K2").Rests = []game.Rest{{Ability: gametest.Bash, Ready: 9}}, []game.Rest{{Ability: gametest.Bash, Ready: 9}}
	s := puzzleOf(t, b, game.Task{Kind: game.SlayTarget, Target: b.Ref("a"), Rounds: 1})
	if plan := (ai.Search{}).Plan(s); plan.End.Outcome.Result != game.Won || plan.Actions[0].Order.Ability != gametest.Mark {
		t.Errorf("planned %+v", plan.Actions)
	}
	if playOut(t, s, greenButton).Result == game.Won {
		t.Error("it takes no plan")
	}
}

func TestSearchMeetsATaskOfTwoRounds(t *testing.T) {
	b := gametest.Raid(t, `
		K . . . . .
		. . a . g .
		R . . . . d`, gametest.Tactics)
	s := puzzleOf(t, b, game.Task{Kind: game.SlayCount, Count: 2, Rounds: 2})
	s.Mob(b.Ref("g")).Health = 150
	if plan := (ai.Search{Rounds: 2}).Plan(s); plan.End.Outcome.Result != game.Won || plan.End.Round != 2 {
		t.Errorf("planned %+v", plan.Actions)
	}
}

func TestSearchHeedsItsCallersGoal(t *testing.T) {
	b := gametest.Raid(t, `R . . a . a`, gametest.Tactics)
	for _, name := range []string{"a", "a2"} {
		hurt := func(s *game.State) int { return -10 * s.Mob(b.Ref(name)).Health }
		aims(t, b, ai.Search{Goal: hurt}.Plan(b.State).Actions[0].Order, name)
	}
}

func TestSearchHasNoPlanWhereThereIsNoForecast(t *testing.T) {
	b := gametest.Raid(t, `R . . a`)
	if plan := (ai.Search{}).Plan(b.State); len(plan.Actions) > 0 {
		t.Errorf("planned %+v", plan.Actions)
	}
	if got := new(ai.Planner).Next(b.State); !reflect.DeepEqual(got, greenButton(b.State)) {
		t.Errorf("chose %+v", got)
	}
}

func TestPlannerGoesOutOfItsWayForTheFeat(t *testing.T) {
	const board = `
		K . . . . . .
		. . t . . t .
		R . . . % . .
		M . ~ . . . .`
	for _, feat := range []game.Feat{{Kind: game.Dunks, Count: 2}, {Kind: game.KegKills, Count: 2}, {Kind: game.CrashKills, Count: 2}, {Kind: game.OrderKills, Count: 2}} {
		b := gametest.Raid(t, board, gametest.Tactics, func(setup *game.Setup) { setup.Stage.Feat = feat })
		if got := playOut(t, b.State, new(ai.Planner).Next); got.Stars.Count() != 3 {
			t.Errorf("%+v: got %+v", feat, got)
		}
		if playOut(t, b.State, greenButton).Stars.Feat {
			t.Errorf("%+v takes no plan", feat)
		}
	}
}
