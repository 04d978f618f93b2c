// Package deeds_test plays for deeds and titles, and shows heroes' cards.
package deeds_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db"
	"troubadour/game/content"
)

// ratStage has one rat, which dies of any blow.
const ratStage = `
name = "Rat Run %[1]d"
number = %[1]d
theme = "meadow"
goal = "%[2]s"
rounds = 2
map = """
r . . . .
. . . . .
. . . . .
. . . . .
@ @ @ @ .
"""
[mobs]
r = { kind = "rat", health = 1, damage = [1, 1] %[3]s }
[feat]
kind = "round"
count = 1
`

// newGame has rat stages for the first and the last, where the rat is a boss, and a Ranger for each player.
func newGame(t *testing.T, location string, players ...string) *bottest.Game {
	t.Helper()
	files := t.TempDir()
	must(t, os.Mkdir(filepath.Join(files, "stages"), 0o700))
	for id, text := range map[string]string{
		"first": fmt.Sprintf(ratStage, 1, "defeat", ""), "last": fmt.Sprintf(ratStage, content.CampaignLength, "slay", ", marked = true, boss = true"),
	} {
		must(t, os.WriteFile(filepath.Join(files, "stages", id+".toml"), []byte(text), 0o600))
	}
	library, err := content.Load(files)
	must(t, err)
	g := bottest.New(t, local.Options{Content: library, Database: location})
	for _, player := range players {
		g.Do("%s: /hero create class:ranger", player)
	}
	return g
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func winAlone(g *bottest.Game, stage int) bottest.Seen {
	g.Do("ann: /battle raid stage:%d who:me", stage)
	return g.Do("ann: /attack 1")
}

func changeAnn(g *bottest.Game, change func(*db.Hero)) {
	g.InDB(func(tx *db.Tx) {
		hero := bottest.HeroOf(tx, "ann")
		change(&hero)
		tx.PutHero(&hero)
	})
}

func lacks(t *testing.T, seen bottest.Seen, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(seen.Text(), phrase) {
			t.Errorf("%q is in:\n%s", phrase, seen.Text())
		}
	}
}

// expectTitles checks the part of a player's list that is done.
func expectTitles(t *testing.T, g *bottest.Game, player string, want ...string) {
	t.Helper()
	done, _, _ := strings.Cut(g.Do("%s: /hero deeds", player).Text(), "Still to do")
	var got []string
	for line := range strings.Lines(done) {
		if _, rest, isDeed := strings.Cut(line, "- **"); isDeed {
			title, _, _ := strings.Cut(rest, "**")
			got = append(got, title)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s has %q, not %q", player, got, want)
	}
}
