package deeds_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/internal/deeds"
	"troubadour/bot/internal/work"
	"troubadour/bot/local"
	"troubadour/db"
	"troubadour/game/content"
)

const lair = `
name = "Lair"
theme = "crypt"
goal = "slay"
rounds = 2
depth = 1
map = """
r . . . .
. . . . .
. . . . .
. . . . .
@ @ @ @ .
"""
[mobs]
r = { kind = "rat", health = 1, damage = [1, 1], marked = true, boss = true }
`

func TestAGreatDeedIsHeardOfOnceAndALesserOneNever(t *testing.T) {
	var heard []string
	deeds.OnGreat(func(_ *work.Work, b db.Battle, hero db.Hero, deed deeds.Deed) {
		heard = append(heard, b.Title+" "+hero.Name+" "+string(deed.ID))
	})
	stages := filepath.Join(t.TempDir(), "stages")
	if os.Mkdir(stages, 0o700) != nil || os.WriteFile(filepath.Join(stages, "lair.toml"), []byte(lair), 0o600) != nil {
		t.Fatal("cannot write the stage")
	}
	library, err := content.Load(filepath.Dir(stages))
	if err != nil {
		t.Fatal(err)
	}
	g := bottest.New(t, local.Options{Content: library})
	g.Do("ann: /hero create class:ranger")
	g.Do("ann: /battle raid stage:lair who:me\nann: /attack 1").Says("Untouchable", "Giant Slayer")
	g.Do("ann: /battle raid stage:lair who:me\nann: /attack 1").Says("Victory")
	if !slices.Equal(heard, []string{"Lair ann slayer"}) {
		t.Errorf("heard of %q", heard)
	}
}
