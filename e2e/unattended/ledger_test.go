package unattended_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/internal/sqltest"
)

func causesOf(g *bottest.Game, player string) (causes []db.Cause) {
	g.InDB(func(tx *db.Tx) {
		for _, m := range tx.MovementsOf(bottest.HeroOf(tx, player).ID) {
			causes = append(causes, m.Cause)
		}
	})
	return slices.Compact(causes)
}

func TestEveryChangeToAPackHasACauseAndIsPrunedToABalance(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "ann", "bob", "cat")
	g.Grant("ann", bottest.Wand("Zapper", 2), bottest.Potion("Tonic", 9))
	g.Do(`ann: /item give item:Tonic player:@bob
		ann: click "Take back"
		ann: /item discard item:Tonic
		ann: click "Discard"
		ann: /battle raid stage:vigil
		ann: /use object:Zapper target:1`)
	playOut(t, g, 1, "ann: /attack 1")
	same(t, []db.Cause{"kit", "outside", "gift", "taken_back", "discarded", "used", "drop"}, causesOf(g, "ann"))
	g.Do("bob: /hero retire\nbob: click \"Retire\"\ncat: /privacy delete\ncat: click \"Delete\"")
	same(t, nil, verify(t, g.Database).Faults)

	g.Do("wait 8d")
	same(t, nil, causesOf(g, "ann"))
	same(t, nil, verify(t, g.Database).Faults)
}

func TestVerifyFindsABelongingChangedBehindTheLedgersBack(t *testing.T) {
	t.Parallel()
	const (
		first, last = `(SELECT MIN(id) FROM belongings)`, `(SELECT MAX(id) FROM belongings)`
		ann, bob    = `(SELECT MIN(id) FROM heroes)`, `(SELECT MAX(id) FROM heroes)`
		doubled     = `INSERT INTO belongings SELECT server_id, 9999, hero_id, 0, item, object, provenance FROM belongings WHERE id = ` + first
	)
	g := newGame(t, local.Options{Database: dbtest.SQLite(t)}, "ann", "bob")
	g.Grant("bob", bottest.Potion("Tonic", 9))
	for _, age := range []string{"1h", "8d"} { // as lines, and then as balances
		g.Do("wait %s", age)
		for name, c := range map[string]struct {
			statement string
			faults    int
		}{
			"doubled":           {doubled, 1},
			"deleted":           {`DELETE FROM belongings WHERE id = ` + first, 1},
			"a pack emptied":    {`DELETE FROM belongings WHERE hero_id = ` + ann, 1},
			"copied and gone":   {doubled + `; DELETE FROM belongings WHERE id = ` + first, 1},
			"moved":             {`UPDATE belongings SET hero_id = ` + bob + ` WHERE id = ` + first, 2},
			"exchanged":         {`UPDATE belongings SET hero_id = ` + ann + ` + ` + bob + ` - hero_id WHERE id IN (` + first + `, ` + last + `)`, 2},
			"swapped for a gem": {`UPDATE belongings SET object = replace(object, 'Tonic', 'Gem')`, 1},
			"only taken off":    {`UPDATE belongings SET worn = 0`, 0},
		} {
			t.Run(name+" after "+age, func(t *testing.T) {
				file := filepath.Join(t.TempDir(), "tampered.db")
				must(t, open(t, g.Database).Backup(t.Context(), file))
				sqltest.Meddle(t, file, c.statement)
				if faults := verify(t, file).Faults; len(faults) != c.faults || c.faults > 0 && !strings.Contains(faults[0].Error(), "the ledger accounts for") {
					t.Errorf("got %v, want %d", faults, c.faults)
				}
			})
		}
	}
}

func TestGivingAForgedThingAwayDoesNotBalanceTheLedger(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "ann", "bob")
	g.Grant("ann", bottest.Potion("Tonic", 9))
	sqltest.Meddle(t, g.Database, `UPDATE belongings SET object = replace(object, 'Tonic', 'Elixir')`)
	g.Do("ann: /item give item:Elixir player:@bob\nwait 8d")
	same(t, 1, len(verify(t, g.Database).Faults))
	sqltest.Meddle(t, g.Database, `DELETE FROM balances WHERE holder_id = (SELECT MIN(id) FROM heroes); DELETE FROM belongings WHERE hero_id = (SELECT MIN(id) FROM heroes)`)
}

func TestTheRecordOfAGiftLapsesByATimer(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "ann", "bob")
	g.Grant("ann", bottest.Potion("Tonic", 9))
	kept := func() (n int) {
		g.InDB(func(tx *db.Tx) {
			ann := bottest.HeroOf(tx, "ann").ID
			n = len(tx.GiftsOf(ann)) + len(tx.TimersOf(db.Subject{Player: ann}))
		})
		return n
	}
	g.Do("ann: /item give item:Tonic player:@bob\nwait 59m")
	same(t, 2, kept())
	g.Do("wait 2m")
	same(t, 0, kept())
}
