package trade_test

import (
	"testing"

	"troubadour/db"
	"troubadour/internal/economy"
)

// worth is what all the purses would hold once everything in every pack was salvaged.
func (g town) worth() (sum int) {
	g.InDB(func(tx *db.Tx) {
		for _, hero := range tx.HeroesAfter(0, 1000) {
			sum += tx.Purse(hero.ID)
			for _, b := range tx.Pack(hero.ID) {
				if b.Item == nil {
					sum += economy.SalvageObject(*b.Object)
				} else {
					sum += economy.Gear{Item: *b.Item, Depth: b.Depth, Tempers: b.Tempered}.Salvage()
				}
			}
		}
	})
	return sum
}

// salvageAll empties a pack, and agrees to whatever is asked.
func (g town) salvageAll(player string) {
	for _, b := range g.Pack(player) {
		held := len(g.Pack(player))
		if g.Do("%s: /item salvage item:#%d", player, b.ID); len(g.Pack(player)) == held {
			g.Do(`%s: click "Salvage"`, player).Says("Salvaged")
		}
	}
}

func TestNoLoopWithoutABattleMakesACoin(t *testing.T) {
	g := newTown(t, "ann")
	g.Grant("ann", sword("Edge"))
	before := g.worth()
	// A step that costs must lose coins, and any other must leave just as many.
	after := func(step string, costs bool) {
		t.Helper()
		now := g.worth()
		if now > before || costs != (now < before) {
			t.Fatalf("%s turns %d coins into %d", step, before, now)
		}
		before = now
	}
	for _, alt := range []string{"bob", "bob", "cat"} {
		g.Do("%s: /hero create class:mage\n%[1]s: /hero class ranger", alt)
		after("a new hero with two kits", false)
		g.Do("%s: /item give item:longbow player:@ann", alt)
		g.salvageAll(alt)
		after("giving and salvaging kits", false)
		g.expectCoins(alt, 0)

		for range 2 {
			menu, _ := g.Do("ann: /shop").Reply().Message.Menu("Buy")
			g.Do("ann: select Buy %q", menu.Options[0].Label).Says("Bought for")
			after("buying "+menu.Options[0].Label, true)
		}
		pack := g.Pack("ann")
		for _, ware := range pack[len(pack)-2:] {
			g.Do("ann: /item give item:#%d player:@%s", ware.ID, alt)
		}
		g.Do("%s: /market sell item:#%d price:20", alt, pack[len(pack)-1].ID).Says("On sale for")
		g.Do("ann: /market buy offer:%q\nann: click \"Buy for 20\"", pack[len(pack)-1].Name()).Says("Bought for")
		after("selling to oneself", true)
		g.Do("ann: /item salvage item:#%d", pack[len(pack)-1].ID).Says("Salvaged")
		g.salvageAll(alt)
		after("salvaging wares", false)

		g.Do("%s: /hero retire\n%[1]s: click Retire\nwait 1d", alt)
		after("retiring with a purse", true)
	}
	g.Do("ann: /item temper item:Edge\nann: click \"Temper:\"").Says("Tempered for")
	after("tempering", true)
	g.salvageAll("ann")
	after("salvaging everything", false)
	g.expectCoins("ann", before)
}
