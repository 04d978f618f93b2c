package trade_test

import (
	"testing"

	"troubadour/game"
)

func TestASaleMakesAGiftBetweenTheSameTwoFinal(t *testing.T) {
	for name, c := range map[string]struct{ seller, buyer, says, holder string }{
		"the giver sells": {"ann", "bob", "something in return", "Sirbob"},
		"the giver buys":  {"bob", "ann", "something in return", "Sirbob"},
		"another sells":   {"cat", "bob", "Edge", "Sirann"},
	} {
		t.Run(name, func(t *testing.T) {
			g := newTown(t, "ann", "bob", "cat")
			payment := g.offer(c.seller, "Token", 500)
			g.Grant("ann", sword("Edge"))
			g.Do("ann: /item give item:Edge player:@bob")
			g.Do("%s: /market buy offer:%q", c.buyer, payment).Says("Bought")
			g.Do(`ann: click "Take back"`).Says(c.says)
			g.expectAt("Edge", c.holder)
		})
	}
}

func TestAnOldQuestionDestroysNothingThatHasBeenTemperedSince(t *testing.T) {
	g := newTown(t, "ann")
	g.Grant("ann", sword("Edge"))
	edge := g.idOf("ann", "Edge")
	g.Do("ann: /item discard item:Edge\nann: /item temper item:Edge\nann: click Temper").Says("Tempered for")
	g.Do("ann: click Discard").Refused("nothing was done")
	g.Do(`ann: click "Salvage instead"`).Refused("nothing was done")
	g.Do("ann: /item discard item:#%d\nann: click Discard", edge).Says("Discarded")
}

// fightInAndShed has ann fight in a sword, and then put on a better one.
func (g town) fightInAndShed(name string) {
	better := sword("Better")
	better.Item.Damage.Plus += 50
	g.Grant("ann", sword(name), better)
	g.Do("ann: /item equip item:%s\nann: /battle raid stage:Drill who:me\nann: /guard\nann: /item equip item:Better", name)
}

func TestASalvageLeavesWhatItSaidItWouldKeep(t *testing.T) {
	g := newTown(t, "ann")
	g.fightInAndShed("Edge")
	g.Do("ann: /item list\nann: click \"Salvage all worse\"").Says("Kept, as in use in a battle: Edge")
	g.Do("ann: /battle leave\nann: click Salvage").Refused("nothing was done")
	g.expectAt("Edge", "Sirann")
}

func TestSalvagingInPlaceOfDiscardingSparesWhatABattleIsUsing(t *testing.T) {
	g := newTown(t, "ann")
	g.fightInAndShed("Edge")
	g.Do("ann: /item discard item:worse\nann: click \"Salvage instead\"").Says("Salvaged for 0 coins: Longsword", "Kept, as in use in a battle: Edge")
}

func TestAFullPackMakesRoomWithNothingThatABattleIsUsing(t *testing.T) {
	g := newTown(t, "ann")
	g.fightInAndShed("Edge")
	g.Do("ann: /item salvage item:Longsword").Says("Salvaged")
	g.fillPack("ann")
	g.Do("ann: /battle raid stage:Pushover who:me\nann: click Attack").Says("in place of Ballast")
	g.expectAt("Edge", "Sirann")
}

func TestOwnOffersAreNarrowedToWhatIsOfUse(t *testing.T) {
	g := newTown(t, "ann")
	g.offer("ann", "Edge", 5)
	g.Grant("ann", gear("Rod", "mage", game.WeaponSlot))
	g.Do("ann: /market sell item:Rod price:5\nann: /market list\nann: click \"Your offers\"").Says("Edge", "Rod")
	g.lacks(g.Do(`ann: click "Usable only"`).Says("Your offers", "Edge"), "Rod")
}
