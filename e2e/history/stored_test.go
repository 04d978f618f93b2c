package history_test

import (
	"encoding/json"
	"os"
	"testing"

	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
	"troubadour/internal/sqltest"
)

const turnsStored = 22

// The file holds rows of format 2, as they were first written. It must never change.
func TestAFoldedRaidAsItWasFirstStoredReadsWhole(t *testing.T) {
	t.Parallel()
	location := dbtest.Location(t)
	_, database := open(t, location)
	must(t, database.InServer(t.Context(), 1, func(tx *db.Tx) error {
		tx.PutBattle(&db.Battle{ID: 1})
		return nil
	}))
	rows, err := os.ReadFile("testdata/folded.sql")
	must(t, err)
	sqltest.Meddle(t, location, string(rows))
	must(t, database.Read(t.Context(), 1, func(r *db.Reader) error {
		if turns := r.TurnsAfter(1, 0); len(turns) != turnsStored || turns[turnsStored-1].State.Phase != game.Over {
			t.Errorf("%d turns were read", len(turns))
		}
		return nil
	}))
}

func TestRaidsPlayOnFromPlainRowsAndTellTheSameStoryInEachForm(t *testing.T) {
	t.Parallel()
	location := dbtest.Location(t)
	s, database := open(t, location)
	p := gather(t, s, 1, 2)
	for range 3 {
		p.step(s)
	}
	sqltest.Expand(t, location)
	for turns := 0; turns == 0; {
		turns = p.step(s)
	}
	story := func() string {
		_, tables, err := s.Log(t.Context(), p.caller(0), service.Which{ID: 1})
		must(t, err)
		text, err := json.Marshal(tables)
		must(t, err)
		if audit, err := service.Verify(t.Context(), database); err != nil || len(audit.Faults) > 0 || len(tables) < 3 {
			t.Errorf("%d turns are told, and verify says %+v, %v", len(tables), audit, err)
		}
		return string(text)
	}
	folded := story()
	if sqltest.Expand(t, location); story() != folded {
		t.Error("the log differs between folded rows and plain ones")
	}
}
