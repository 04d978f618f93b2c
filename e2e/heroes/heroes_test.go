package heroes_test

import (
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
)

func TestAPlayerHasOneHeroInEachServer(t *testing.T) {
	g := newGame(t, "ann")
	g.Do("ann: /hero create class:mage").Refused("already have a hero")
	g.Do(`
		server "Other"
		ann: /hero create class:mage`).Says("level 1 Mage", "1000 health", "Factions:** none")
}

func TestAnUnknownClassIsRefusedWithTheRealOnes(t *testing.T) {
	newGame(t).Do("ann: /hero create class:paladin").Refused("paladin", "Knight", "Cleric")
}

func TestAHeroWithNoNameGetsAFreeOne(t *testing.T) {
	g := newGame(t)
	g.Do(`ann: /hero create class:knight name:"Bob"`)
	g.Do("bob: /hero create class:mage").Says("bob 2")
	g.Do("b4: /hero create class:mage").Says("b4 2")
}

func TestARenameShowsInARunningBattle(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Do("ann: /hero rename name:BOB").Refused("taken")
	g.Do(`
		ann: /battle raid stage:drill
		ann: /hero rename name:Annika
		ann: /pass`).Says("Annika passes")
}

func TestRetiringLeavesEveryBattleAndDestroysThePack(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Do(`
		ann: /faction create name:Owls
		ann: /battle raid stage:drill
		bob: click "Join"
		ann: /hero retire
		ann: click "Cancel"
		ann: /hero sheet`).Says("in 1 battle")
	g.Grant("ann", bottest.Potion("Heirloom", 10))
	g.Do(`
		ann: /hero retire
		ann: click "Retire"`).Says("has retired", "ann leaves")
	g.Do("ann: /hero create class:mage").Says("**ann**", "Factions:** none")
	if holds(g.Pack("ann"), "Heirloom") != 0 {
		t.Error("the new hero has the old one's pack")
	}
	g.Do("ann: /faction create name:Larks").Refused("one faction")
	g.Do("bob: /pass").Says("bob passes")
}

func TestAnOldRetireButtonSparesTheNextHero(t *testing.T) {
	g := newGame(t, "ann")
	g.Do(`
		ann: /hero retire
		ann: /hero retire
		ann: click "Retire"
		ann: /hero create class:mage
		ann: click "Retire"`).Refused("already gone")
	g.Do("ann: /hero sheet").Says("Mage")
}

func TestASheetShowsNoButtonOrPrivateRaidOfAnotherPlayer(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Do("ann: /battle raid stage:drill who:me")
	sheet := g.Do("bob: /hero sheet player:@ann").Says("**ann**").Reply()
	if strings.Contains(sheet.Text, "battle") || slices.Contains(sheet.Buttons, "Pack") {
		t.Errorf("bob sees %q with %q", sheet.Text, sheet.Buttons)
	}
	g.Do("bob: /hero sheet player:@cyd").Refused("@cyd has no hero")
}
