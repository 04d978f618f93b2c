package sim

import (
	"testing"

	"troubadour/game"
	"troubadour/game/content"
)

// BenchmarkTacticalBattle plays the campaign's stages in turn, on one core.
func BenchmarkTacticalBattle(b *testing.B) {
	library, dice := content.Builtin(), game.NewDice(1)
	trial := Trial{Party: []game.ClassID{"knight", "ranger", "mage", "cleric"}}
	var setups []*game.Setup
	for n := range content.CampaignLength {
		setups = append(setups, library.Setup(library.Stage(n+1)))
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		setup := setups[i%len(setups)]
		if _, err := fight(setup, trial.newParty(library, setup.Stage.Depth, &dice), Tactical, &dice); err != nil {
			b.Fatal(err)
		}
	}
}
