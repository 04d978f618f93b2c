package render

import (
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func skyfall(t gametest.TB) (*gametest.Battle, game.Order) {
	b := gametest.Arena(t, `
		K . . . . . . R
		. # . . . . # .
		. . . ^ ^ . . .
		# . . ~ ~ . . #
		. . . . . . . .
		M . # . . # . .`, staged("Frozen Ring", 0, game.Snow), gametest.Tactics, func(setup *game.Setup) {
		setup.Guess = &game.Ability{
			ID: "skyfall", Name: "Skyfall", Element: game.Arcane, Aim: game.AtArea, Reach: game.Ranged, Radius: 2,
			Effects: []game.AbilityEffect{{Kind: game.DamageEffect, Percent: 40}},
		}
	})
	return b, game.Order{Verb: game.Invoke, Ability: "skyfall", At: gametest.Cell("H1")}
}

func guessFell(t gametest.TB) Scene {
	b, guess := skyfall(t)
	b.Order("K", guess)
	b.FinishRound()
	return party(b)
}

func TestAGuessShowsItsQuarterAndOnlyTheRivalsThere(t *testing.T) {
	b, guess := skyfall(t)
	draft := drafted(t, b, "K", guess)
	for _, scene := range []Scene{draft, guessFell(t)} {
		if alt := Alt(scene); !strings.Contains(alt, "aims Skyfall at E1 to H3.") {
			t.Errorf("no quarter in: %s", alt)
		}
	}
	if alt := Alt(draft); strings.Count(alt, "from the order") != 1 {
		t.Errorf("one rival is there: %s", alt)
	}
}
