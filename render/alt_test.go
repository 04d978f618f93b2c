package render

import (
	"strings"
	"testing"
	"unicode/utf8"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestAltDescribesThePosition(t *testing.T) {
	b := gametest.Raid(t, `
		K r # g*
		M ~ + .`, staged("Old Mill", 1, game.Meadow))
	attack(b, "K", "r", "A1")
	const want = "Old Mill, a board from A1 to D2. Round 1 of 20. Goal: slay the marked mob." +
		" Heroes: Ann the knight at A1, 1000 health, acted; Bob the mage at A2, 1000 health, to act." +
		" Mobs: Rat 1 has fallen; Goblin 2 at D1, marked, 300 health, melee." +
		" Objects: fountain at C2, 500 health. Cover: C1. Water: B2."
	if got := Alt(named(b, "Ann", "Bob")); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAltNamesEveryPieceOfTheFullestBattles(t *testing.T) {
	for _, scene := range []Scene{fullArena(t), crowdedRaid(t), dangerScene(t), horde(t), omensStrike(t)} {
		alt := Alt(scene)
		if n := utf8.RuneCountInString(alt); n > 1024 {
			t.Errorf("%d characters: %s", n, alt)
		}
		for piece := range scene.State.Pieces() {
			if !strings.Contains(alt, " at "+piece.Cell.String()) {
				t.Errorf("nothing at %s in: %s", piece.Cell, alt)
			}
		}
	}
}

func TestAltIsCutWhenEvenTheCellsDoNotFit(t *testing.T) {
	alt := Alt(named(gametest.Raid(t, "K g g g g g g g g g\n"+strings.Repeat("g g g g g g g g g g\n", 9))))
	if n := utf8.RuneCountInString(alt); n > 1024 || !strings.HasSuffix(alt, "…") {
		t.Errorf("%d characters: %s", n, alt)
	}
}
