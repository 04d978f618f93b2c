package db

import (
	"fmt"
	"slices"
	"testing"

	"troubadour/db/dbtest"
)

func TestAnUpgradeRanksHeroesByTheCampaignStagesThatTheyCleared(t *testing.T) {
	location := dbtest.Location(t)
	old := openReleased(t, location)
	execute(t, old, `INSERT INTO servers (id) VALUES (1)`)
	for i, cleared := range []string{"null", "[11,21,112]", "[13]", "[1,2,12]", "[1,10]"} {
		execute(t, old, fmt.Sprintf(`INSERT INTO heroes VALUES (1, %[1]d, %[1]d, 'name', '%[1]d', 'knight', 1, 0, '%s', 0, 0, 0, 0, 'off', 'fight', 0, 0, 0, 0, 0)`, i+1, cleared))
	}
	succeeds(t, old.Close())

	in(t, openAs(t, location, Sandbox), 1, func(tx *Tx) {
		var totals []int
		for _, id := range tx.StarriestHeroes(0, 10).Places {
			hero, _ := tx.Hero(id)
			totals = append(totals, hero.StarTotal())
		}
		if stored := column[int](tx.Reader, `SELECT star_total FROM heroes ORDER BY id`); !slices.Equal(totals, []int{3, 2, 1}) || !slices.Equal(stored, []int{0, 1, 0, 3, 2}) {
			t.Errorf("the ranking has %v, from the totals %v", totals, stored)
		}
	})
}
