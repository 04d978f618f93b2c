package heroes_test

import (
	"fmt"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
)

func newest(g *bottest.Game, player string) db.Belonging {
	pack := g.Pack(player)
	return pack[len(pack)-1]
}

func TestTemperingByTapsStopsAtTheCapOfTheItemsDepth(t *testing.T) {
	g := newGame(t, "ann")
	sharp, purse := found("Sharp", 500, 9), 5000
	g.Grant("ann", sharp)
	g.GrantCoins("ann", purse)
	seen := g.Do("ann: /item list\nann: select \"Temper, salvage\" \"Sharp\"")
	for range gear(sharp).TemperCap() {
		before := newest(g, "ann")
		price := gear(before).TemperCost()
		seen = g.Do(`ann: click "Temper: %d coins"`, price).Says(fmt.Sprintf("Tempered for %d coins", price))
		purse -= price
		if hasCoins(t, g, "ann", purse); newest(g, "ann").Item.Damage.Plus <= before.Item.Damage.Plus {
			t.Fatalf("%+v is no better", newest(g, "ann").Item)
		}
	}
	seen.Says("the most for its depth")
	g.Do("ann: /item temper item:#%d", newest(g, "ann").ID).Refused("no more tempering")
	g.Do("ann: /item salvage item:#%d\nann: click \"Salvage\"", newest(g, "ann").ID)
	hasCoins(t, g, "ann", purse+gear(sharp).Salvage())
}

func TestTemperingIsRefusedWithoutGearOrCoins(t *testing.T) {
	g := newGame(t, "ann")
	sharp := found("Sharp", 500, 9)
	price := gear(sharp).TemperCost()
	g.Grant("ann", bottest.Potion("Tonic", 9), sharp)
	g.GrantCoins("ann", price-1)
	g.Do("ann: /item temper item:tonic").Refused("Only gear")
	g.Do("ann: /item temper item:sharp").Refused(fmt.Sprintf("costs %d coins, and you have %d", price, price-1))
	g.Do("ann: /item list\nann: select \"Temper, salvage\" \"Sharp\"\nann: click \"Temper:\"").Refused("That costs")
	if hasCoins(t, g, "ann", price-1); newest(g, "ann").Tempered != 0 {
		t.Error("it was tempered for nothing")
	}
}

func TestTwoPressesAtOnceTemperOnce(t *testing.T) {
	g := newGame(t, "ann")
	sharp := found("Sharp", 500, 30)
	g.Grant("ann", sharp)
	g.GrantCoins("ann", 5000)
	quote := g.Do("ann: /item temper item:sharp").Reply()
	hasCoins(t, g, "ann", 5000)
	press := button(quote.Message, quote.Buttons[0])
	atOnce(t, g, press, press)
	if hasCoins(t, g, "ann", 5000-gear(sharp).TemperCost()); newest(g, "ann").Tempered != 1 {
		t.Errorf("it was tempered %d times", newest(g, "ann").Tempered)
	}
}

func TestARunningBattleKeepsGearAsItWasBeforeTempering(t *testing.T) {
	g := newGame(t, "ann")
	g.Grant("ann", found("Sharp", 555, 9))
	g.GrantCoins("ann", 5000)
	g.Do("ann: /item equip item:sharp\nann: /battle raid stage:drill\nann: /guard")
	g.Do("ann: /item temper item:sharp\nann: click \"Temper:\"").Says("Tempered", "A running battle keeps")
	g.Do("ann: /attack target:1").Says("+ 555")
}

func TestTemperingStaysWithAGiftAndMakesItFinal(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Grant("ann", found("Sharp", 555, 1))
	g.GrantCoins("bob", 5000)
	g.Do("ann: /item give item:sharp player:@bob\nbob: /item temper item:sharp\nbob: click \"Temper:\"")
	g.Do(`ann: click "Take back"`).Refused()
	id := newest(g, "bob").ID
	g.Do("bob: /item give item:#%d player:@ann\nann: /item temper item:#%[1]d", id).Refused("no more tempering")
}
