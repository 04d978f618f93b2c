package heroes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
)

func TestAWonRaidGivesADropOnlyToThoseWhoPlayed(t *testing.T) {
	g := newGame(t, "ann", "bob")
	kit := len(g.Pack("ann"))
	g.Do(`
		ann: /battle raid stage:pushover
		bob: click "Join"
		ann: /attack target:1`).Says("Victory", "🎁", "no drop")
	if ann, bob := len(g.Pack("ann")), len(g.Pack("bob")); ann <= kit || bob != kit {
		t.Fatalf("from %d things each, ann has %d and bob %d", kit, ann, bob)
	}
	g.Do(`bob: click "Equip"`).Refused("no drop")
	g.Do(`ann: click "Equip"`).Says("You put on")
	if drop := g.Pack("ann")[kit]; !drop.Worn {
		t.Errorf("%s is not worn", drop.Name())
	}
}

func TestTheLastReplyTellsWhoStruckTheWinningBlow(t *testing.T) {
	g := newGame(t, "ann")
	reply := g.Do("ann: /battle raid stage:pushover\nann: /guard").Reply().Text
	if !strings.Contains(reply, "dies") || !strings.Contains(reply, "Victory") {
		t.Errorf("ann was told:\n%s", reply)
	}
}

func TestTheSummarySaysWhetherADropIsAnUpgrade(t *testing.T) {
	g := newGame(t, "ann")
	seen := map[bool]int{}
	for seen[true] == 0 || seen[false] == 0 {
		if seen[true]+seen[false] == 30 {
			t.Fatalf("30 drops, of which %d were upgrades", seen[true])
		}
		owned := len(g.Pack("ann"))
		upgrade := strings.Contains(g.Do("ann: /battle raid stage:pushover who:me\nann: /attack target:1").Says("🎁").Text(), "an upgrade")
		seen[upgrade]++
		drop := g.Pack("ann")[owned]
		offered := g.Do("ann: complete /item equip item:%s", service.BelongingKey(drop.ID)).Reply().Choices
		if listed := strings.Contains(fmt.Sprint(offered), "▲ better"); listed != upgrade {
			t.Fatalf("%s is an upgrade by the summary: %v, and by the pack: %v", drop.Name(), upgrade, listed)
		}
		if upgrade {
			g.Do("ann: /item equip item:%s", service.BelongingKey(drop.ID))
		}
	}
}

func TestTheListComparesWithWhatIsWorn(t *testing.T) {
	g := newGame(t, "ann")
	g.Grant("ann", sword("Sharp", 500), sword("Blunt", 1))
	for line := range strings.Lines(g.Do("ann: /item list").Says("Sharp", "Blunt").Text()) {
		if strings.Contains(line, "Sharp") && !strings.Contains(line, "better: +") || strings.Contains(line, "Blunt") && !strings.Contains(line, "worse: -") {
			t.Errorf("wrong comparison: %s", line)
		}
	}
}

func TestEquippingSwapsWithinASlot(t *testing.T) {
	g := newGame(t, "ann")
	g.Grant("ann", sword("Sharp", 500), bottest.Potion("Tonic", 10))
	g.Do("ann: /item equip item:sha").Says("Sharp", "back in your pack")
	weapons := 0
	for _, thing := range g.Pack("ann") {
		if thing.Worn && thing.Item.IsWeapon() {
			weapons++
		}
	}
	if weapons != 1 {
		t.Errorf("ann wears %d weapons", weapons)
	}
	g.Do("ann: /item equip item:sharp").Refused("already wearing")
	g.Do("ann: /item equip item:tonic").Refused("/use")
	g.Do("ann: /item unequip item:sharp").Says("take off")
	g.Do("ann: /item unequip item:sharp").Refused("not wearing")
}

func TestAClassWearsOnlyItsOwnTypes(t *testing.T) {
	g := newGame(t)
	g.Do("ann: /hero create class:mage")
	g.Grant("ann", sword("Sharp", 500))
	g.Do("ann: /item equip item:sharp").Refused("Mage cannot wear")
}

func TestARunningBattleKeepsTheGearOfTheHerosFirstOrder(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Grant("ann", sword("Sharp", 555))
	g.Do(`
		ann: /item equip item:sharp
		ann: /battle raid stage:drill
		ann: /guard
		ann: /item give item:sharp player:@bob`).Says("A running battle keeps", "until your first order")
	g.Do("ann: /attack target:1").Says("+ 555")
	if pack := g.Pack("bob"); holds(pack, "Sharp") != 1 || pack[len(pack)-1].Worn || holds(g.Pack("ann"), "Sharp") != 0 {
		t.Error("the gift did not arrive once, unworn")
	}
}

func fill(pack []db.Belonging) (things []db.Belonging) {
	for i := range service.PackSize - len(pack) {
		things = append(things, sword(fmt.Sprintf("Spare %03d", i), 1+i))
	}
	return things
}

func TestAGiftToAFullPackIsRefused(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Grant("ann", bottest.Potion("Tonic", 10))
	g.Grant("bob", fill(g.Pack("bob"))...)
	g.Do("ann: /item give item:tonic player:@bob").Refused("pack is full")
	g.Do("ann: /item give item:tonic player:@ann").Refused("That is you")
	g.Do("ann: /item give item:tonic player:@cyd").Refused("no hero")
	if holds(g.Pack("ann"), "Tonic") != 1 {
		t.Error("the refused gift was lost")
	}
}

func TestADropToAFullPackReplacesTheWeakestUnwornGearAndSaysSo(t *testing.T) {
	g := newGame(t, "ann")
	g.Grant("ann", fill(g.Pack("ann"))...)
	g.Do(`
		ann: /battle raid stage:pushover
		ann: /attack target:1`).Says("in place of Spare 000")
	if pack := g.Pack("ann"); len(pack) != service.PackSize || holds(pack, "Spare 000") != 0 {
		t.Errorf("the pack has %d things", len(pack))
	}
}

func TestAFullPackGivesUpPlainGearBeforeEnchantedGearOfALighterKind(t *testing.T) {
	g := newGame(t, "ann")
	boots := game.Item{Name: "Fine Boots", Type: game.ItemType{ID: "boots", Slot: game.FeetSlot}, AC: 1, Bonus: game.Stats{DEF: 9}}
	g.Grant("ann", db.Belonging{Item: &boots})
	g.Grant("ann", fill(g.Pack("ann"))...)
	g.Do("ann: /battle raid stage:pushover\nann: /attack target:1").Says("in place of Spare")
	if holds(g.Pack("ann"), "Fine Boots") != 1 {
		t.Error("the boots were thrown away")
	}
}

func TestGivingAndDiscardingNeverGuessBetweenAWornItemAndAnother(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Grant("ann", sword("Blade of Dawn", 500), sword("Blade of Dusk", 400), sword("Blade of Dawn", 500))
	g.Do("ann: /item equip item:dawn\nann: /item give item:dawn player:@bob").Says("You give")
	g.Do("ann: /hero sheet").Says("Blade of Dawn")
	g.Do("ann: /item give item:blade player:@bob").Refused("Dawn", "Dusk")
	g.Do("ann: /item discard item:blade").Refused("Which do you mean")
	g.Do("ann: /item give item:dawn player:@bob").Says("weapon slot is now empty")
	g.Do(`bob: /item equip item:dawn`)
	g.Grant("bob", sword("Blunt", 1), sword("Blunt", 1))
	g.Do(`bob: /item discard item:"all worse"`).Says("Blunt ×2")
}

func TestDiscardAsksFirstAndCanTakeAllThatIsWorse(t *testing.T) {
	g := newGame(t, "ann")
	kit := len(g.Pack("ann"))
	g.Grant("ann", sword("Sharp", 500), sword("Blunt", 1), sword("Bent", 2), bottest.Potion("Tonic", 10))
	g.Do(`ann: /item discard item:"all worse"`).Says("Blunt", "Bent")
	if len(g.Pack("ann")) != kit+4 {
		t.Fatal("something went before the confirmation")
	}
	g.Do(`ann: click "Discard"`)
	if pack := g.Pack("ann"); len(pack) != kit+2 || holds(pack, "Sharp")+holds(pack, "Tonic") != 2 {
		t.Errorf("%d things are left of %d", len(pack), kit+4)
	}
}

func TestADiscardIsRefusedIfTheThingHasBeenGivenAwayOrPutOn(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Grant("ann", sword("Gift", 1), sword("Sharp", 500))
	for _, meanwhile := range []string{"give item:gift player:@bob", "equip item:sharp"} {
		name := strings.Fields(strings.Split(meanwhile, ":")[1])[0]
		g.Do(`
			ann: /item discard item:%s
			ann: /item %s
			ann: click "Discard"`, name, meanwhile).Refused("nothing was done")
	}
	if both := slices.Concat(g.Pack("ann"), g.Pack("bob")); holds(both, "Gift") != 1 || holds(both, "Sharp") != 1 {
		t.Error("each sword should exist once")
	}
}

func TestThingsOfOneNameAreToldApartUnlessExactlyAlike(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Grant("ann", bottest.Potion("Tonic", 10), bottest.Potion("Tonic", 10), sword("Twin", 1), sword("Twin", 2))
	g.Do("ann: /item give item:tonic player:@bob").Says("You give")
	g.Do("ann: /item give item:twin player:@bob").Refused("Which do you mean: Twin #")
}

func TestDiscardingAllWorseKeepsWhatIsAsGood(t *testing.T) {
	g := newGame(t, "ann")
	g.Grant("ann", sword("Sharp", 500), sword("Twin", 500))
	g.Do("ann: /item equip item:sharp\nann: /item discard item:\"all worse\"\nann: click \"Discard\"").Says("Discarded")
	if holds(g.Pack("ann"), "Twin") != 1 {
		t.Error("a sword as good as the worn one was discarded")
	}
	g.Do(`ann: /item discard item:"all worse"`).Refused("no spare gear that is worse")
}

func TestEveryReplyAboutBelongingsHasAButton(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Grant("ann", sword("Sharp", 500), bottest.Potion("Tonic", 10))
	for _, line := range []string{
		`discard item:"all worse"`, "unequip item:sharp", "equip item:tonic", "equip item:sharp", "equip item:sharp", "unequip item:sharp", "give item:tonic player:@bob",
	} {
		if reply := g.Do("ann: /item %s", line).Reply(); len(reply.Buttons) == 0 {
			t.Errorf("/item %s leads nowhere:\n%s", line, reply.Text)
		}
	}
}

func TestTheWayOnOutlastsEquippingADropTwice(t *testing.T) {
	g := newGame(t, "ann")
	g.Do("ann: /battle raid stage:pushover\nann: /attack target:1")
	for _, answer := range []string{"You put on", "already wearing"} {
		if reply := g.Do(`ann: click "Equip"`).Says(answer).Reply(); !slices.Contains(reply.Buttons, "Play again") {
			t.Errorf("%q has the buttons %q", answer, reply.Buttons)
		}
	}
}
