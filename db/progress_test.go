package db

import (
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"troubadour/db/dbtest"
	"troubadour/game"
)

func TestAnUpgradeMakesDepthTheUnbrokenRunOfStages(t *testing.T) {
	const first = "00001_schema.sql"
	schema, err := fs.ReadFile(migrations(), first)
	succeeds(t, err)
	location := dbtest.Location(t)
	old, err := open(t.Context(), location, Options{Kind: Live}, fstest.MapFS{first: {Data: schema}})
	succeeds(t, err)
	heroes := []struct {
		cleared  string
		was, run int
	}{{"null", 0, 0}, {"[1]", 1, 1}, {"[2]", 2, 0}, {"[1,2,3]", 3, 3}, {"[1,2,4]", 4, 2}, {"[11,21]", 21, 0}, {"[1,2,3,4,5,6,7,8,9,10,12]", 12, 10}}
	execute(t, old, `INSERT INTO servers (id) VALUES (1)`)
	for i, h := range heroes {
		execute(t, old, fmt.Sprintf(`INSERT INTO heroes VALUES (1, %[1]d, %[1]d, 'name', '%[1]d', 'knight', 1, 0, '%s', %d, 0, 0, 0, 'off', 'fight', 0, 0, 0, 0, 0)`, i+1, h.cleared, h.was))
	}
	succeeds(t, old.Close())

	in(t, openAs(t, location, Live), 1, func(tx *Tx) {
		for i, h := range heroes {
			if hero, _ := tx.Hero(game.HeroID(i + 1)); hero.Depth != h.run || h.was > 0 && !slices.Contains(hero.Cleared, h.was) {
				t.Errorf("%s became %v at depth %d", h.cleared, hero.Cleared, hero.Depth)
			}
		}
	})
}
