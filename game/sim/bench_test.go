package sim

import (
	"testing"

	"troubadour/game"
	"troubadour/game/content"
)

// BenchmarkTacticalBattle plays the campaign's stages in turn, on one core.
func BenchmarkTacticalBattle(b *testing.B) { benchmarkBattles(b, Tactical, game.Normal) }

// BenchmarkPlannerBattle plays them on Heroic, where battles are longest.
func BenchmarkPlannerBattle(b *testing.B) { benchmarkBattles(b, Planner, game.Heroic) }

func benchmarkBattles(b *testing.B, policy Policy, difficulty game.Difficulty) {
	b.Helper()
	library, dice := content.Builtin(), game.NewDice(1)
	trial := Trial{Party: []game.ClassID{"knight", "ranger", "mage", "cleric"}, Difficulty: difficulty}
	var setups []*game.Setup
	for n := range content.CampaignLength {
		setups = append(setups, trial.setup(library, library.Stage(n+1)))
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		setup := setups[i%len(setups)]
		if _, err := fight(setup, trial.newParty(library, setup.Stage.Depth, &dice), policy, &dice); err != nil {
			b.Fatal(err)
		}
	}
}
