package ai_test

import (
	"reflect"
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/gametest"
)

const companionsBoard = `
	K _ _ _ . .
	. . . . . d`

func TestAttendWaitsForThePlayers(t *testing.T) {
	b := gametest.Raid(t, companionsBoard, gametest.Companions)
	if s, actions, _, err := ai.Attend(b.State); err != nil || s != b.State || len(actions) != 0 {
		t.Fatalf("took %+v, %v", actions, err)
	}
}

func TestAttendFinishesTheRoundWithActionsThatReplay(t *testing.T) {
	b := gametest.Raid(t, companionsBoard, gametest.Companions)
	b.Order("K", game.Order{Verb: game.Pass})
	s, actions, events, err := ai.Attend(b.State)
	if err != nil || s.Round != 2 || len(actions) != 3 {
		t.Fatalf("took %+v, %v", actions, err)
	}
	var replayed []game.Event
	for _, action := range actions {
		if !action.Auto {
			t.Errorf("%+v passes for a player's own order", action)
		}
		b.Do(action)
		replayed = append(replayed, b.Events...)
	}
	if !reflect.DeepEqual(b.State, s) || !reflect.DeepEqual(replayed, events) {
		t.Fatal("the actions do not lead to the state and events that came with them")
	}
}

func TestAttendFinishesABattleWithNoPlayerAlive(t *testing.T) {
	b := gametest.Raid(t, companionsBoard, gametest.Companions)
	b.Fighter("K").Health = 0
	if s, _, _, err := ai.Attend(b.State); err != nil || s.Phase != game.Over {
		t.Fatalf("left the battle running: %v", err)
	}
}

func TestSeatThatCannotActHasNoOptions(t *testing.T) {
	b := gametest.Raid(t, `K R . d`)
	b.Order("K", game.Order{Verb: game.Pass})
	for _, seat := range []game.Seat{0, 1, 9} {
		if ranked, order := ai.Rank(b.State, seat), ai.Choose(b.State, seat); len(ranked) > 0 || order.Verb != game.Pass {
			t.Errorf("seat %d has %d options and chose %+v", seat, len(ranked), order)
		}
	}
}
