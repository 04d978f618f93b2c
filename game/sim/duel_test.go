package sim

import (
	"fmt"
	"testing"

	"troubadour/game"
	"troubadour/game/content"
)

// score is the first hero's share of duels in every arena.
func score(t *testing.T, first, second game.Hero, battles int) (mean float64) {
	t.Helper()
	library := content.Builtin()
	for i, arena := range library.Arenas() {
		won, err := Duels(t.Context(), library.Setup(arena), first, second, battles, uint64(i))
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
		hero := content.Builtin().Veteran(1, class, 1)
		within(t, "the first "+string(class), score(t, hero, hero, 200), 0.45, 0.55)
	}
}

// One lucky drop can turn a duel, so each figure is a mean over many sets of gear.
func TestNoClassBeatsEveryOtherDuringTheCampaign(t *testing.T) {
	long(t)
	const outfits = 12
	library := content.Builtin()
	for _, depth := range []int{1, 6, content.CampaignLength} {
		worst := map[game.ClassID]float64{"knight": 1, "ranger": 1, "mage": 1, "cleric": 1}
		for i, first := range mixed {
			for _, second := range mixed[i+1:] {
				won := 0.0
				for luck := range uint64(outfits) {
					won += score(t, library.Veteran(luck, first, depth), library.Veteran(luck+outfits, second, depth), 2) / outfits
				}
				t.Logf("%s against %s at depth %d: %.2f", first, second, depth, won)
				worst[first], worst[second] = min(worst[first], won), min(worst[second], 1-won)
			}
		}
		for _, class := range mixed {
			within(t, fmt.Sprintf("the %s's worst pairing at depth %d", class, depth), worst[class], 0, 0.45)
		}
	}
}
