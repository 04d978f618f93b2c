package group_test

import (
	"fmt"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/game"
)

func TestAFoundedFactionIsByInvitationUntilItsFounderOpensIt(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat", "dan")
	s.Do("ann: /faction create Wolves")
	s.Do("bob: /faction join Wolves").Refused("invitation")
	s.Do("ann: /faction invite faction:Wolves player:@eve").Refused("no hero")
	equal(t, "pings", pings(s.Do("ann: /faction invite faction:Wolves player:@bob")), []string{"bob"})
	equal(t, "pings of a second invitation", pings(s.Do("ann: /faction invite faction:Wolves player:@bob")), nil)
	s.Do("cat: click Accept").Refused("another player")
	s.Do("bob: click Accept")

	s.Do("bob: /faction invite faction:Wolves player:@cat").Refused("Only the founder")
	s.Do("bob: /faction manage faction:Wolves open:true").Refused("Only the founder")
	s.Do("bob: /faction manage faction:Emberguard name:Mine").Refused("Only the founder")
	s.Do("ann: /faction manage open:true name:Pack\ncat: /faction join Pack")
	s.Do("dan: /faction info Pack").Says("3 members", "ann · level 1 · founder", "bob", "cat")
}

func TestAPlayerFoundsOneFactionWhateverBecomesOfTheirHero(t *testing.T) {
	s := newServer(t, "ann")
	s.Do("ann: /faction create name:\"ember GUARD\"").Refused("taken")
	s.Do("ann: /faction create Wolves\nann: /hero retire\nann: click Retire\nann: /hero create class:mage")
	s.Do("ann: /faction create Bears").Refused("one faction")
}

func TestTheLongestStandingMemberSucceedsAFounder(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat", "dan", "eve")
	founderIs := func(player string) {
		t.Helper()
		equal(t, "founder", s.faction("Wolves").Founder, s.hero(player).ID)
	}
	s.Do("ann: /faction create Wolves\nann: /faction manage open:true")
	s.each([]string{"dan", "bob", "cat"}, "/faction join Wolves")
	s.Do("ann: /faction leave Wolves\nann: /faction join Wolves")
	founderIs("dan")
	s.Do("dan: /hero retire\ndan: click Retire")
	founderIs("bob")
	s.Do("ann: /admin ban player:@bob")
	founderIs("cat")
	s.Do("cat: /faction manage founder:@eve").Refused("not in Wolves")
	s.Do("cat: /faction manage founder:@ann")
	founderIs("ann")
}

func TestAfterThreeFactionsEachNewOneWaitsADayButRejoiningNever(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.Do("bob: /faction create Wolves\nbob: /faction manage open:true\ncat: /faction create Bears\ncat: /faction manage open:true")
	s.Do("ann: /faction join Emberguard\nann: /faction join Tidecallers\nann: /faction join Oakwardens")
	s.Do("wait 23h\nann: /faction join Wolves").Refused("in 1 hour")
	s.Do("ann: /faction create Owls").Refused("in 1 hour")
	s.Do("ann: /faction leave Emberguard\nann: /faction join Emberguard").Says("joined")
	s.Do("wait 1h\nann: /faction join Wolves").Says("joined")
	s.Do("ann: /faction join Bears").Refused("in 1 day")
	s.Do("ann: /admin settings faction_wait:0\nann: /faction join Bears\nann: /faction create Owls")
	equal(t, "level", s.hero("ann").Level, 3)
}

func TestNoTwoFactionsShareABadgeWhileOneIsSpare(t *testing.T) {
	s := newServer(t, "ann", "bob")
	palette := view.Palette()
	s.Do("ann: /faction create Wolves")
	ember := palette.Of(s.faction("Emberguard"))
	s.Do("ann: /faction manage colour:%s emblem:%s name:Pack", ember.Colour, ember.Emblem).Refused("Emberguard has that badge")
	s.Do("ann: /faction manage colour:%s emblem:%s", palette[4].Colour, palette[4].Emblem)

	s.InDB(func(tx *db.Tx) {
		for i, badge := range palette[5:] {
			name := fmt.Sprint("f", i)
			tx.PutFaction(&db.Faction{ID: game.FactionID(tx.NextID()), Name: name, NameKey: name, Colour: badge.Colour, Emblem: badge.Emblem})
		}
	})
	s.Do("bob: /faction create Bears")
	equal(t, "the last spare badge", palette.Of(s.faction("Bears")), palette[3])
}

func TestAFactionsBadgeIsDrawnOnTheBoard(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("ann: /faction create Wolves")
	s.arena("ann", "bob")
	picture := func() string { return string(s.Do("bob: /board").Reply().Message.Files[0].Data) }
	before := picture()
	equal(t, "the same picture twice", picture() == before, true)
	s.Do("ann: /faction manage colour:teal emblem:tower").Says("teal tower")
	equal(t, "the picture changed", picture() != before, true)
}

func TestInvitationsToOneFactionAfterAnotherPingOnceADay(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("ann: /faction join Emberguard\nann: /faction join Tidecallers\nann: /faction join Oakwardens")
	equal(t, "the first", pings(s.Do("ann: /faction invite faction:Emberguard player:@bob")), []string{"bob"})
	equal(t, "the second", pings(s.Do("ann: /faction invite faction:Tidecallers player:@bob")), nil)
	equal(t, "the next day's", pings(s.Do("wait 1d\nann: /faction invite faction:Oakwardens player:@bob")), []string{"bob"})
	s.Do("bob: click Accept")
	s.InDB(func(tx *db.Tx) {
		notices := tx.NoticesOf(bottest.HeroOf(tx, "bob").ID)
		equal(t, "the one that was accepted", notices[len(notices)-1].Status, db.Seen)
	})
}

func TestAButtonOfADeletedFactionSaysSoAndJoinsNoOther(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.Do("ann: /faction create Wolves\nann: /faction invite faction:Wolves player:@bob")
	s.Do("cat: /faction create name:\"Team #%d\"\ncat: /faction manage open:true", s.faction("Wolves").ID)
	s.Do("ann: /admin delete-faction faction:Wolves\nbob: click Accept").Refused("deleted")
	s.Do("bob: click Factions").Says("Emberguard")
}

func TestAFactionJoinedUnderAClockThatWasAheadDelaysNoOther(t *testing.T) {
	s := newServer(t, "ann")
	s.Do("ann: /faction join Emberguard\nann: /faction join Tidecallers\nann: /faction join Oakwardens")
	s.InDB(func(tx *db.Tx) {
		ann := bottest.HeroOf(tx, "ann")
		ann.NewFactionAt = ann.NewFactionAt.AddDate(1, 0, 0)
		tx.PutHero(&ann)
	})
	s.Do("wait 1d\nann: /faction create Owls").Says("founded")
}

func TestDeletingAndReturningFoundsNoSecondFaction(t *testing.T) {
	const comeBack = "ann: /privacy delete\nann: click Delete\nann: /hero create class:mage\n"
	t.Run("while the first stands", func(t *testing.T) {
		s := wolves(t, "ann", "bob")
		s.Do(comeBack + "wait 90d\n" + comeBack + "ann: /faction create Bears").Refused("one faction")
		s.Do("ann: /admin delete-faction faction:#%d\nwait 30d\nann: /faction create Bears", s.firstFactionOf("bob")).Says("You have founded")
	})
	t.Run("for a month after it went", func(t *testing.T) {
		s := wolves(t, "ann")
		s.Do(comeBack + "wait 29d\n" + comeBack + "ann: /faction create Bears").Refused("one faction")
		s.Do("wait 1d\nann: /faction create Bears").Says("You have founded")
	})
}

func (s server) firstFactionOf(player string) (id game.FactionID) {
	s.InDB(func(tx *db.Tx) { id = tx.MembershipsOf(bottest.HeroOf(tx, player).ID)[0].Faction })
	return id
}

func TestANameThatDiffersOnlyInTheCurlOfAnApostropheIsTaken(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("ann: /hero rename name:\"O'Hara\"\nann: /faction create name:\"King's Own\"")
	s.Do(`bob: /hero rename name:"O’Hara"`).Refused("taken")
	s.Do(`bob: /faction create name:"King’s Own"`).Refused("taken")
}
