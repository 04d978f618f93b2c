package heroes_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/economy"
)

// pushoverDepth is that of the stage which one attack wins.
const pushoverDepth = 5

func winPushover(g *bottest.Game) bottest.Seen {
	return g.Do("ann: /battle raid stage:pushover who:me\nann: /attack target:1").Says("Victory")
}

// found is a sword that dropped at a depth.
func found(name string, damage, depth int) db.Belonging {
	b := sword(name, damage)
	b.Provenance = db.Provenance{Origin: db.FromDrop, Depth: depth}
	return b
}

func gear(b db.Belonging) economy.Gear {
	return economy.Gear{Item: *b.Item, Depth: b.Depth, Tempers: b.Tempered}
}

func hasCoins(t *testing.T, g *bottest.Game, player string, want int) {
	t.Helper()
	if got := g.Coins(player); got != want {
		t.Errorf("%s has %d coins, want %d", player, got, want)
	}
}

func button(m sandbox.Message, label string) sandbox.Press {
	buttons := m.Buttons()
	return sandbox.Press{Message: m, Component: buttons[slices.IndexFunc(buttons, func(b sandbox.Component) bool { return b.Label == label })]}
}

// atOnce has ann press from as many devices at the same moment.
func atOnce(t *testing.T, g *bottest.Game, acts ...sandbox.Press) {
	t.Helper()
	var presses sync.WaitGroup
	for _, act := range acts {
		presses.Go(func() {
			if _, err := g.Discord.Player("ann").Do(t.Context(), act); err != nil {
				t.Error(err)
			}
		})
	}
	presses.Wait()
	g.Do("wait 1s")
}

func TestAWinAndItsNewStarsPayCoinsAndARepeatPaysLess(t *testing.T) {
	g := newGame(t, "ann")
	g.Do("ann: /hero sheet").Says("🪙 0 coins")
	seen := winPushover(g)
	first := economy.Win{Depth: pushoverDepth, NewStars: rewardOf(g, 1).NewStars.Count()}.Coins()
	seen.Says(fmt.Sprintf("+%d coins", first))
	hasCoins(t, g, "ann", first)

	repeat := economy.Win{Depth: pushoverDepth, Repeat: true}.Coins()
	winPushover(g).Says(fmt.Sprintf("+%d coins for a repeat", repeat))
	hasCoins(t, g, "ann", first+repeat)

	hasCleared(g, "ann", 12)
	winPushover(g).Says("for an easy repeat")
	if easy := g.Coins("ann") - first - repeat; easy >= repeat || repeat >= first {
		t.Errorf("a first win paid %d, a repeat %d and an easy one %d", first, repeat, easy)
	}
}

func TestTheSheetGivesAPurseInPlainDigits(t *testing.T) {
	g := newGame(t, "ann")
	g.GrantCoins("ann", 1)
	g.Do("ann: /hero sheet").Says(" 1 coins")
	g.GrantCoins("ann", 12344)
	g.Do("ann: /hero sheet").Says(" 12345 coins")
}

func TestRetiringLosesThePurseAndRenewsNoPay(t *testing.T) {
	g := newGame(t, "ann")
	winPushover(g)
	g.Do("ann: /hero retire").Says(fmt.Sprintf("lost too: %d coins", g.Coins("ann")))
	g.Do("ann: click \"Retire\"\nann: /hero create class:knight").Says("🪙 0 coins")
	winPushover(g).Says("for a repeat")
	hasCoins(t, g, "ann", economy.Win{Depth: pushoverDepth, Repeat: true}.Coins())
}

func TestStartingGearIsWorthNothingToAnyone(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Do("bob: /hero class mage\nbob: /item give item:staff player:@ann")
	g.Do("ann: /item temper item:staff").Refused("starting gear")
	g.Do("ann: /item salvage item:staff").Says("Starting gear is worth nothing")
	g.Do("ann: /item salvage item:longsword").Says("(worn) for 0 coins?")
	g.Do(`ann: click "Salvage"`).Says("Salvaged")
	hasCoins(t, g, "ann", 0)
}

func TestAnItemWithNoRecordIsWorthWhatItsNumbersImply(t *testing.T) {
	g := newGame(t, "ann")
	old, kit := sword("Old Blade", 1), db.Belonging{Item: g.Pack("ann")[0].Item}
	old.Item.Bonus = game.Stats{DEF: 40}
	g.Grant("ann", old, kit)
	g.Do("ann: /item salvage item:#%d", g.Pack("ann")[len(g.Pack("ann"))-1].ID).Says("Starting gear is worth nothing")
	g.Do("ann: /item salvage item:old").Says("Salvaged")
	old.Depth = 10 // the first whose common budget is 40 or more
	hasCoins(t, g, "ann", gear(old).Salvage())
}

func TestSalvageActsAtOnceUnlessTheThingWouldBeMissed(t *testing.T) {
	g := newGame(t, "ann")
	blunt, sharp := found("Blunt", 1, 9), found("Sharp", 500, 12)
	g.Grant("ann", blunt, sharp)
	g.Do("ann: /item salvage item:blunt").Says("Salvaged for", "Blunt")
	g.Do("ann: /item salvage item:sharp").Says("▲ better", "cannot be undone")
	hasCoins(t, g, "ann", gear(blunt).Salvage())
	g.Do(`ann: click "Salvage"`).Says("Salvaged for", "Sharp")
	hasCoins(t, g, "ann", gear(blunt).Salvage()+gear(sharp).Salvage())
	g.Do("ann: /item salvage item:sharp").Refused()
}

func TestSalvagingAllWorseGearSparesWhatIsPrized(t *testing.T) {
	g := newGame(t, "ann")
	kit, blunt, honed, trophy := len(g.Pack("ann")), found("Blunt", 1, 9), found("Honed", 1, 9), found("Fang", 1, 9)
	honed.Tempered, trophy.Origin = 1, db.FromBoss
	g.Grant("ann", blunt, blunt, honed, trophy, found("Sharp", 500, 9), bottest.Potion("Tonic", 400))
	g.Do(`ann: /item salvage item:"all worse"`).Says("Salvaged for", "Blunt ×2")
	if hasCoins(t, g, "ann", 2*gear(blunt).Salvage()); len(g.Pack("ann")) != kit+4 {
		t.Errorf("%d things are left", len(g.Pack("ann")))
	}
	g.Do(`ann: /item salvage item:"all worse"`).Refused("no spare gear that is worse")
}

func TestASalvageTakesNothingThatWasNotShown(t *testing.T) {
	g := newGame(t, "ann")
	g.Grant("ann", found("Blunt", 1, 9))
	g.Do("ann: /item list\nann: click \"Salvage all worse\"").Says("Blunt")
	g.Grant("ann", found("Bent", 2, 9))
	g.Do(`ann: click "Salvage"`).Refused("nothing was done")
	hasCoins(t, g, "ann", 0)
}

func TestTwoPressesAtOnceSalvageAThingOnce(t *testing.T) {
	g := newGame(t, "ann")
	sharp := found("Sharp", 500, 9)
	g.Grant("ann", sharp)
	press := button(g.Do("ann: /item salvage item:sharp").Reply().Message, "Salvage")
	atOnce(t, g, press, press)
	hasCoins(t, g, "ann", gear(sharp).Salvage())
}

func TestDiscardingOffersToSalvageInstead(t *testing.T) {
	g := newGame(t, "ann")
	blunt := found("Blunt", 1, 9)
	g.Grant("ann", blunt, blunt)
	g.Do("ann: /item discard item:blunt\nann: click \"Discard\"").Says("Discarded")
	hasCoins(t, g, "ann", 0)
	g.Do("ann: /item discard item:blunt\nann: click \"Salvage instead\"").Says("Salvaged")
	hasCoins(t, g, "ann", gear(blunt).Salvage())
}

func TestAFullPackSalvagesToMakeRoomForADrop(t *testing.T) {
	g := newGame(t, "ann")
	spares := fill(g.Pack("ann"))
	spares[0] = found("Spare 000", 1, 9)
	g.Grant("ann", spares...)
	winPushover(g).Says("in place of Spare 000", fmt.Sprintf("salvaged for %d coins", gear(spares[0]).Salvage()))
	hasCoins(t, g, "ann", rewardOf(g, 1).Coins+gear(spares[0]).Salvage())
}

func TestGearThatABattleIsUsingCannotBeSalvagedUntilItEnds(t *testing.T) {
	g := newGame(t, "ann")
	g.Grant("ann", found("Sharp", 555, 9), found("Keen", 600, 9))
	g.Do("ann: /item equip item:sharp\nann: /battle raid stage:drill\nann: /guard")
	g.Do("ann: /item salvage item:sharp").Refused("fighting with", "battle #1")
	g.Do("ann: /item equip item:keen\nann: /item salvage item:\"all worse\"").Says("Salvaged for 0 coins: Longsword", "in use in a battle: Sharp")
	g.Do("ann: /battle leave")
	g.Do("ann: /item salvage item:sharp").Says("Salvaged")
}

func TestASalvagedObjectLeavesARaidAndPaysOnlyForWhatIsLeft(t *testing.T) {
	g := newGame(t, "ann")
	wand := bottest.Wand("Zapper", 5)
	wand.Object.Damage = 400
	g.Grant("ann", wand)
	g.Do("ann: /battle raid stage:drill\nann: /use object:zapper target:1\nann: /item salvage item:zapper").Says("Salvaged")
	wand.Object.Health--
	hasCoins(t, g, "ann", economy.SalvageObject(*wand.Object))
	g.Do("ann: /use object:zapper target:1").Refused()
}

func TestAnObjectInASealedOrderCannotBeSalvaged(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Grant("ann", bottest.Wand("Zapper", 5), bottest.Potion("Tonic", 400))
	g.Do("ann: /battle arena\nbob: /battle join\nann: /battle start\nann: /use object:zapper target:bob").Says("Sealed")
	g.Do("ann: /item salvage item:zapper").Refused("sealed order")
	g.Do("ann: /item salvage item:tonic").Says("Salvaged")
	g.Do("ann: /guard\nann: /item salvage item:zapper").Says("Salvaged")
}

func TestThePackCanBeNarrowedToWhatIsOfUse(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Grant("ann", found("Blunt", 1, 9), found("Sharp", 500, 9))
	g.Do("bob: /hero class mage\nbob: /item give item:staff player:@ann\nann: /item list").Says("Staff")
	for _, step := range []struct{ button, has, lacks string }{
		{"Usable only", "Blunt", "Staff"}, {"Upgrades only", "Sharp", "Blunt"}, {"Show all", "Staff", "upgrades only"},
	} {
		if text := g.Do("ann: click %q", step.button).Says(step.has).Text(); strings.Contains(text, step.lacks) {
			t.Errorf("%s shows %s:\n%s", step.button, step.lacks, text)
		}
	}
}

func TestThePackLeadsToEveryUseOfASpare(t *testing.T) {
	g := newGame(t, "ann")
	g.Grant("ann", found("Blunt", 1, 9), found("Bent", 2, 9))
	g.Do("ann: /faction create name:Owls")
	const open = "ann: /item list\nann: select \"Temper, salvage\" %q\nann: click %q\nann: click %q"
	g.Do(open, "Blunt", "Sell", "Sell for")
	g.Do(open, "Bent", "To the stash", "Put it in")
	g.Do("ann: /item list\nann: click Market").Says("Blunt")
	g.Do("ann: /item list\nann: click Stash").Says("Bent")
	g.Do("ann: /hero retire").Says("on offer in the market")
}
