package orders

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

func TestOnHeroicAnOrderIsDraftedFromSafetyUnlessACellWasChosen(t *testing.T) {
	b := gametest.Raid(t, "R o . . . . . . . .", gametest.Tactics, func(setup *game.Setup) { setup.Difficulty = game.Heroic })
	here := b.Fighter("R").Cell
	shotFrom := func(chosen grid.Cell) grid.Cell {
		for _, p := range unranked(b.State, 1, chosen) {
			if p.Order.Verb == game.Attack {
				return p.Order.From
			}
		}
		t.Fatal("no attack is offered")
		return grid.Cell{}
	}
	if from := shotFrom(grid.Cell{}); b.Danger(1).At(from).Damage > 0 || b.Danger(1).At(here).Damage == 0 {
		t.Errorf("the shot is drafted from %v", from)
	}
	if from := shotFrom(here); from != here {
		t.Errorf("%v was chosen, and the shot is drafted from %v", here, from)
	}
}
