package render

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestAHeldBattleIsDrawnWithNobodyToActOrNobodyAlive(t *testing.T) {
	r := New()
	for _, b := range []*gametest.Battle{gametest.Raid(t, `K R M d`), gametest.Arena(t, `K R M`)} {
		b.Order("K", game.Order{Verb: game.Pass})
		b.Fighter("M").Health = 0
		for _, seat := range []game.Seat{2, 1} {
			b.Do(game.Action{Kind: game.DoLeave, Seat: seat, Held: true})
			if _, err := r.Board(named(b, "Ann", "Bob", "Cyd")); err != nil || !b.Held() {
				t.Fatalf("held: %t, error: %v", b.Held(), err)
			}
		}
	}
}
