package heroes_test

import (
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/internal/economy"
)

func stockOf(g *bottest.Game) []economy.Ware {
	return economy.Stock(uint64(sandbox.HomeID), int(db.DayOf(g.Bot.Now())))
}

func TestTheShopSellsEachPlayerEachOfTheDaysWaresOnce(t *testing.T) {
	g := newGame(t, "ann", "bob")
	ware := stockOf(g)[0]
	for _, player := range []string{"ann", "bob"} {
		g.GrantCoins(player, 5000)
		g.Do("%s: /item list\n%[1]s: click Shop\n%[1]s: select Buy %q", player, ware.Object.Name).Says("Bought for", "bought today")
		if hasCoins(t, g, player, 5000-ware.Price); *newest(g, player).Object != ware.Object {
			t.Errorf("%s got %+v for %+v", player, newest(g, player).Object, ware)
		}
	}
	g.Do("ann: /item salvage item:#%d", newest(g, "ann").ID)
	if g.Coins("ann") >= 5000 {
		t.Error("buying and salvaging made a coin")
	}
	if text := g.Do("wait 1d\nann: /shop").Text(); strings.Contains(text, "bought today") {
		t.Errorf("the next day:\n%s", text)
	}
}

func TestTwoChoicesAtOnceBuyAWareOnce(t *testing.T) {
	g := newGame(t, "ann")
	g.GrantCoins("ann", 5000)
	ware, owned := stockOf(g)[0], len(g.Pack("ann"))
	one, other := g.Do("ann: /shop").Reply().Message, g.Do("ann: /shop").Reply().Message
	atOnce(t, g, firstWare(one), firstWare(other))
	if hasCoins(t, g, "ann", 5000-ware.Price); len(g.Pack("ann")) != owned+1 {
		t.Errorf("ann has %d things more", len(g.Pack("ann"))-owned)
	}
}

func TestYesterdaysWareIsNotBoughtAfterMidnight(t *testing.T) {
	g := newGame(t, "ann")
	g.GrantCoins("ann", 5000)
	ware, now := stockOf(g)[0], g.Bot.Now()
	g.Do("ann: /shop\nwait %ds", int((db.DayOf(now)+1).Start().Sub(now).Seconds())+1)
	g.Do("ann: select Buy %q", ware.Object.Name).Refused("stock has changed", "paid nothing")
	hasCoins(t, g, "ann", 5000)
}

func TestAWareNeedsCoinsAndRoom(t *testing.T) {
	g := newGame(t, "ann")
	ware := stockOf(g)[0]
	g.GrantCoins("ann", ware.Price-1)
	g.Do("ann: /shop\nann: select Buy %q", ware.Object.Name).Refused("That costs")
	g.GrantCoins("ann", 1)
	g.Grant("ann", fill(g.Pack("ann"))...)
	g.Do("ann: /shop\nann: select Buy %q", ware.Object.Name).Refused("pack is full")
	hasCoins(t, g, "ann", ware.Price)
}

func TestDeeperWaresAreForThoseWhoHaveComeSoFar(t *testing.T) {
	g := newGame(t, "ann")
	for _, cleared := range []int{0, 12} {
		hasCleared(g, "ann", cleared)
		open := slices.DeleteFunc(stockOf(g), func(w economy.Ware) bool { return !w.OpenTo(cleared) })
		if menu, _ := g.Do("ann: /shop").Says("🔒").Reply().Message.Menu("Buy"); len(menu.Options) != len(open) {
			t.Errorf("after %d stages, %d wares are offered, want %d", cleared, len(menu.Options), len(open))
		}
	}
}

func TestTheShopSellsAMagicalWeaponOnlyToThoseWhoCarryNone(t *testing.T) {
	g := newGame(t, "ann")
	g.GrantCoins("ann", 5000)
	g.Do("ann: /shop")
	g.Grant("ann", bottest.Wand("Zapper", 1))
	g.Do("ann: select Buy %q", stockOf(g)[1].Object.Name).Refused("carries none")
	g.Do("ann: /shop").Says("not while you carry")
	hasCoins(t, g, "ann", 5000)
}

func firstWare(shop sandbox.Message) sandbox.Press {
	menu, _ := shop.Menu("Buy")
	return sandbox.Press{Message: shop, Component: menu, Values: []string{menu.Options[0].Value}}
}
