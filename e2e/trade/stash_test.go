package trade_test

import (
	"slices"
	"testing"

	"troubadour/db"
	"troubadour/game"
)

// newGuild is a town whose players are all in the Owls, which the first has founded.
func newGuild(t *testing.T, players ...string) town {
	t.Helper()
	g := newTown(t, players...)
	g.Do("%s: /faction create name:Owls\n%[1]s: /faction manage open:true", players[0])
	for _, player := range players[1:] {
		g.Do("%s: /faction join faction:Owls", player)
	}
	return g
}

func (g town) stow(player string, things ...db.Belonging) {
	g.t.Helper()
	g.Grant(player, things...)
	for _, thing := range things {
		g.Do("%s: /faction stash faction:Owls put:%s", player, thing.Name()).Says("Now in the stash")
	}
}

func TestAStashIsFilledEmptiedAndReadByTapsAlone(t *testing.T) {
	g := newGuild(t, "ann", "bob")
	g.Grant("ann", sword("Edge"), gear("Rod", "mage", game.WeaponSlot))
	g.Do("ann: /play\nann: click Factions\nann: click Stash").Says("0 of 50", "is empty")
	g.Do("ann: click \"Put in\"\nann: select \"Choose what to put in\" Edge\nann: click \"Put in more\"\nann: select \"Choose what to put in\" Rod")

	g.Do("bob: /faction join faction:Emberguard\nbob: /play\nbob: click Factions\nbob: click Stash\nbob: select \"Choose a faction\" Owls").Says("2 of 50", "▲ better", "not for your class")
	buttons := g.Do("bob: /faction stash faction:Owls").Reply().Buttons
	g.lacks(g.Do("bob: click %q", buttons[0]).Says("Edge"), "Rod")
	g.Do("bob: select \"Take a thing\" Edge\nbob: click Equip").Says("You put on **Edge**")
	g.Do("ann: /faction stash faction:Owls\nann: click Log").Says("Sirbob took from the stash: **Edge**", "Sirann put in the stash: **Rod**")
	g.expectAt("Edge", "Sirbob")
}

func TestOnlyMembersReachAStash(t *testing.T) {
	g := newGuild(t, "ann", "bob")
	g.stow("ann", sword("Edge"))
	g.Do("bob: /faction stash faction:Owls\nbob: /faction leave faction:Owls").Says("Its stash keeps 1 thing")
	g.Do("bob: select \"Take a thing\" Edge").Refused("Owls")
	g.lacks(g.Do("bob: /faction stash faction:Owls"), "Edge")
	if seen := g.Do("bob: complete /faction stash faction:Owls take:"); len(seen.Outputs[0].Choices) > 0 {
		t.Errorf("an outsider is offered %v", seen.Outputs[0].Choices)
	}
	g.Do("bob: /market list\nbob: click Stash").Says("Join one")
	g.expectAt("Edge", "stash")
}

func TestAFounderSaysWhoMayTake(t *testing.T) {
	g := newGuild(t, "ann", "bob", "cat")
	g.stow("bob", potions("Tonic", 9)...)
	expect := func(takers ...string) {
		t.Helper()
		for _, player := range []string{"ann", "bob", "cat"} {
			says := "You may not take from the stash of **Owls**. Its founder, Sirann"
			if slices.Contains(takers, player) {
				says = "now in your pack"
			}
			g.Do("%s: /faction stash faction:Owls take:Tonic", player).Says(says)
		}
	}
	g.Do("bob: /faction takers faction:Owls who:founder").Refused("founder")
	g.Do("ann: /faction stash faction:Owls\nann: click \"Who may take\"\nann: click \"Only me\"").Says("only you may take")
	expect("ann")
	g.Do("bob: /faction stash faction:Owls\nbob: click \"Put in\"").Says("nothing spare")
	g.Do("ann: select \"Allow or forbid\" Sircat").Says("Sircat may take")
	expect("ann", "cat")
	g.Do("ann: /faction takers faction:Owls who:members disallow:@cat").Says("all members may take", "Sircat may not take")
	g.Do("cat: /faction leave faction:Owls\ncat: /faction join faction:Owls")
	expect("ann", "bob")
	g.Do("ann: /faction takers faction:Owls disallow:@ann").Refused("you may always take")
	g.Do("ann: /faction takers faction:Owls who:founder allow:@dan").Refused("@dan")
	expect("ann", "bob")
	g.Do("ann: /faction join faction:Emberguard\nann: /faction takers faction:Emberguard who:founder").Refused("has no founder")
}

func TestAFullStashOrPackRefusesAllButASwap(t *testing.T) {
	g := newGuild(t, "ann")
	g.stow("ann", potions("Tonic", stashSize)...)
	g.Grant("ann", sword("Edge"))
	g.fillPack("ann")
	g.Do("ann: /faction stash faction:Owls put:Edge").Refused("is full (50 of 50)")
	g.Do("ann: /faction stash faction:Owls take:Tonic").Refused("Your pack is full")
	g.Do("ann: /faction stash faction:Owls put:Edge take:Nothing").Refused("cannot find `Nothing` in that stash")
	g.expectAt("Edge", "Sirann")
	g.Do("ann: /faction stash faction:Owls put:Edge take:Tonic").Says("Now in the stash", "now in your pack")
	g.expectAt("Edge", "stash")
	g.Do("ann: /faction stash faction:Owls\nann: select \"Narrow by slot\" Weapons").Says("50 of 50", "Edge")
	g.Do("ann: click Log\nann: click Older\nann: click Latest").Says("took from the stash")
}

func TestADeletedFactionsFullStashGoesBackToThoseWhoFilledIt(t *testing.T) {
	g := newGuild(t, "ann", "bob", "cat", "dan")
	g.stow("bob", potions("Tonic", stashSize-2)...)
	g.stow("cat", sword("Edge"))
	g.stow("dan", sword("Fang"))
	g.Grant("bob", potions("Ballast", packSize-len(g.Pack("bob"))-30)...)
	g.Do("cat: /faction leave faction:Owls\ndan: /hero retire\ndan: click Retire")

	g.Do("ann: /admin delete-faction faction:Owls").Says("50 things from its stash have gone to whoever put them in")
	g.expectAt("Edge", "Sircat")
	g.expectAt("Fang", "Sirann")
	g.expectAt("Tonic", slices.Concat(slices.Repeat([]string{"Sirbob"}, 30), slices.Repeat([]string{"offer"}, 18))...)
	g.Do("bob: /play").Says("you get 48 things from its stash", "kept among your offers")
	g.Do("cat: /market list").Says("Nothing is on sale")
	g.Do("bob: /item give item:Ballast player:@cat\nbob: click \"Your offers\"\nbob: select Withdraw Tonic").Says("Back in your pack")
}

func TestAnEmptyFactionKeepsItsStashForWhoeverJoins(t *testing.T) {
	g := newGuild(t, "ann")
	g.stow("ann", sword("Edge"), sword("Fang"))
	g.Do("ann: /faction takers faction:Owls who:founder\nann: /faction leave faction:Owls").Says("Its stash keeps 2 things")
	g.Do("ann: /hero retire\nann: click Retire")
	g.Do("bob: /hero create class:knight name:Sirbob\nbob: /faction join faction:Owls\nbob: /faction stash faction:Owls take:Edge").Says("now in your pack")
	g.Do("bob: /faction leave faction:Owls\nann: /admin delete-faction faction:Owls").Says("1 thing in its stash is destroyed")
	g.expectAt("Edge", "Sirbob")
	g.expectAt("Fang")
}

func TestAFactionThatGoesWithItsErasedMakerHandsOutItsStash(t *testing.T) {
	g := newGuild(t, "ann", "bob")
	g.stow("ann", sword("Edge"))
	g.stow("bob", sword("Fang"))
	g.Do("bob: /faction leave faction:Owls\nann: /privacy delete\nann: click Delete")
	g.Do("bob: /play").Says("you get 2 things from its stash")
	g.expectAt("Edge", "Sirbob")
	g.expectAt("Fang", "Sirbob")
}

func TestAFounderReachesEveryMemberOfALargeFaction(t *testing.T) {
	g := newGuild(t, "ann")
	for i := range 22 {
		g.Do("p%d: /hero create class:knight name:Member%s\np%[1]d: /faction join faction:Owls", i, string(rune('A'+i)))
	}
	g.Do("ann: /faction takers faction:Owls\nann: click Next\nann: select \"Allow or forbid\" MemberV").Says("MemberV may not take")
	g.Do("ann: click \"First page\"\nann: select \"Allow or forbid\" MemberT").Says("MemberT may not take")
}
