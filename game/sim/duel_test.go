package sim

import (
	"fmt"
	"testing"

	"troubadour/game"
	"troubadour/game/content"
)

// score is the first class's share of duels in every arena, between heroes of one depth.
func score(t *testing.T, first, second game.ClassID, depth, battles int) (mean float64) {
	t.Helper()
	library := content.Builtin()
	for i, arena := range library.Arenas() {
		won, err := Duels(t.Context(), library.Setup(arena), library.Veteran(1, first, depth), library.Veteran(1, second, depth), battles, uint64(i))
		if err != nil {
			t.Fatal(err)
		}
		mean += won / float64(len(library.Arenas()))
	}
	return mean
}

func TestNeitherSeatIsFavouredInADuelOfEquals(t *testing.T) {
	long(t)
	for _, class := range mixed {
		within(t, "the first "+string(class), score(t, class, class, 1, 200), 0.45, 0.55)
	}
}

func TestEveryClassLosesDuelsToAnother(t *testing.T) {
	long(t)
	nemesis := map[game.ClassID]game.ClassID{"knight": "cleric", "ranger": "knight", "mage": "knight", "cleric": "ranger"}
	for _, depth := range []int{1, 6, content.CampaignLength} {
		for _, class := range mixed {
			within(t, fmt.Sprintf("%s against %s at depth %d", class, nemesis[class], depth), score(t, class, nemesis[class], depth, 20), 0, 0.45)
		}
	}
}
