package unattended_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/internal/economy"
	"troubadour/internal/sqltest"
)

func TestVerifyFindsCoinsChangedBehindTheLedgersBack(t *testing.T) {
	t.Parallel()
	const ann, bob = `(SELECT MIN(id) FROM heroes)`, `(SELECT MAX(id) FROM heroes)`
	g := newGame(t, local.Options{Database: dbtest.SQLite(t)}, "ann", "bob")
	g.GrantCoins("ann", 70)
	g.GrantCoins("bob", 30)
	for _, age := range []string{"1h", "8d"} { // as lines, and then as balances
		g.Do("wait %s", age)
		whole := filepath.Join(t.TempDir(), "whole.db")
		must(t, open(t, g.Database).Backup(t.Context(), whole))
		for name, c := range map[string]struct{ statement, fault string }{
			"a coin added":    {`UPDATE purses SET coins = 71 WHERE hero_id = ` + ann, "holds 71, and the ledger accounts for 70"},
			"coins moved":     {`UPDATE purses SET coins = 50`, "holds 50, and the ledger accounts for 30"},
			"a purse deleted": {`DELETE FROM purses WHERE hero_id = ` + bob, "holds 0, and the ledger accounts for 30"},
			"a purse and its books": {
				`UPDATE purses SET coins = 2 * coins; UPDATE ledger SET amount = 2 * amount WHERE account = 'purse';
				UPDATE balances SET amount = 2 * amount WHERE account = 'purse'`, "the purses hold 200 coins, and the mint accounts for 100",
			},
			"a kit made deep": {`UPDATE belongings SET provenance = '{"origin":"drop","depth":30}'`, "holds other things"},
			"a thing also held": {
				`INSERT INTO held SELECT server_id, id, 'stash', 1, item, object, provenance FROM belongings WHERE hero_id = ` + ann, "is in two places",
			},
		} {
			t.Run(name+" after "+age, func(t *testing.T) {
				file := copyOf(t, whole)
				sqltest.Meddle(t, file, c.statement)
				if faults := verify(t, file).Faults; !strings.Contains(fmt.Sprint(faults), c.fault) {
					t.Errorf("got %v, want %q", faults, c.fault)
				}
			})
		}
	}
}

func TestCoinsAreExportedAndTheBooksBalanceOnceTheyAreErased(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "ann", "bob")
	g.GrantCoins("ann", 5000)
	g.GrantCoins("bob", 7)
	g.Do("wait 8d\nann: /battle raid stage:vigil")
	playOut(t, g, 1, "ann: /attack 1")
	menu, _ := g.Do("ann: /shop").Reply().Message.Menu("Buy")
	g.Do("ann: select Buy %q", menu.Options[0].Label)
	purse := export(t, g, "ann").Heroes[0].Purse
	if purse.Coins != g.Coins("ann") || len(purse.Payments) != 2 || len(purse.Wares) != 1 || purse.Choice == nil || len(purse.Choice.Options) != 3 {
		t.Errorf("the export has %+v", purse)
	}

	var ann db.Hero
	g.InDB(func(tx *db.Tx) { ann = bottest.HeroOf(tx, "ann") })
	forget(g, "ann")
	g.InDB(func(tx *db.Tx) {
		if _, choosing := tx.DropChoiceOf(ann.ID); choosing || tx.Purse(ann.ID) != 0 || len(tx.PaymentsOf(ann.ID))+len(tx.PurchasesOf(ann.ID).Wares) > 0 {
			t.Error("something of the purse is left")
		}
	})
	same(t, nil, verify(t, g.Database).Faults)
	g.Do("wait 8d")
	same(t, 7, g.Coins("bob"))
}

func TestAReleasedHeroKeepsEveryItemAndIsPaidOnceForTheirStages(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob(filepath.Join(fixtures, "*.db"))
	must(t, err)
	released := copyOf(t, files[0])
	sqltest.Meddle(t, released, `UPDATE heroes SET cleared = '[1,2,3,7]', depth = 7 WHERE id = (SELECT MIN(id) FROM heroes)`)
	onEachDatabase(t, released, func(t *testing.T, location string) {
		checkWhole(t, location)
		g := bottest.New(t, local.Options{Database: location})
		g.Do("restart\nann: /hero sheet").Says(fmt.Sprintf(" %d coins", economy.Starting(4)))
		g.Do("bob: /hero sheet").Says(" 0 coins")

		pack := g.Pack("ann")
		drop := pack[slices.IndexFunc(pack, func(b db.Belonging) bool { return b.Item != nil && !b.Worn })]
		g.Do("ann: /item list\nann: select \"Temper, salvage\" %q", drop.Name()).Says("A drop of depth", "salvage value:", "Tempering: 0 of")
		g.Do("ann: /item temper item:#%d", pack[0].ID).Refused("starting gear")
		g.Do("restart")
		same(t, economy.Starting(4), g.Coins("ann"))
	})
}
