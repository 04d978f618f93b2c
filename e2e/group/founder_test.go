package group_test

import (
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
)

// wolves has an open faction that the first player founded and the others joined, in order.
func wolves(t *testing.T, players ...string) server {
	t.Helper()
	s := newServer(t, players...).withoutPictures()
	s.Do("%s: /faction create Wolves\n%[1]s: /faction manage open:true", players[0])
	s.each(players[1:], "/faction join Wolves")
	return s
}

// wolves is the one faction that a player has founded, whatever it is called by now.
func (s server) wolves() (faction db.Faction) {
	s.InDB(func(tx *db.Tx) { faction = tx.Factions()[len(tx.Factions())-1] })
	return faction
}

func (s server) expectFounder(player string) {
	s.t.Helper()
	equal(s.t, "founder", s.wolves().Founder, s.hero(player).ID)
}

// noticesOfKind counts those that are stored for a player.
func (s server) noticesOfKind(player string, kind db.NoticeKind) (n int) {
	s.InDB(func(tx *db.Tx) {
		for _, notice := range tx.NoticesOf(bottest.HeroOf(tx, player).ID) {
			if notice.Kind == kind {
				n++
			}
		}
	})
	return n
}

func TestLeavingAFactionForAnArenaNeverCostsItsFounderTheRole(t *testing.T) {
	const start, round = "ann: /battle start\n", "bob: /pass\ncat: /pass"
	for name, c := range map[string]struct{ leaves, then string }{
		"by a lobby's button":  {leaves: `ann: click "Leave shared factions"`},
		"typed in a lobby":     {leaves: "ann: /faction leave Wolves"},
		"by a button gone old": {start + `ann: click "Leave shared factions"`, round},
		"as an action":         {start + "ann: /faction leave Wolves", round},
	} {
		t.Run(name, func(t *testing.T) {
			s := wolves(t, "ann", "bob")
			s.Do("cat: /hero create class:mage")
			s.lobby("ann", "bob", "cat")
			s.Do("%s", c.leaves).Says("You stay the founder of **Wolves**")
			s.Do("%s", c.then)
			equal(t, "member", s.isMember("ann", "Wolves"), false)
			s.Do("bob: /faction info Wolves").Says("Its founder, ann, is not a member")
			s.Do("ann: /admin end\nann: /faction manage open:false\nann: /faction invite faction:Wolves player:@cat").Says("can now join")
			s.Do("ann: /faction join Wolves")
			s.expectFounder("ann")
		})
	}
}

func TestALobbyTellsAFounderWhatLeavingMeans(t *testing.T) {
	s := wolves(t, "ann", "bob")
	s.Do("ann: /battle arena\nbob: click Join").Says("A founder who leaves here keeps the role")
	s.Do("ann: click \"Leave shared factions\"\nann: click Rejoin").Says("joined")
}

func TestAFounderWhoLeavesOutsideAnArenaIsToldWhatWasLost(t *testing.T) {
	s := wolves(t, "ann", "bob")
	s.Do("ann: /faction leave Wolves").Says("no longer its founder: bob is")
	s.Do("ann: /faction manage open:false").Refused("you have founded your one")
	s.Do("bob: /faction leave Wolves").Says("whoever joins it next")
	s.Do("ann: /faction join Wolves").Says("You are now its founder")
}

func TestAFounderWhoIsNoMemberCanGiveUpTheRole(t *testing.T) {
	for _, line := range []string{"ann: /battle leave\nann: /faction leave Wolves", "ann: /hero retire\nann: click Retire", "ann: /admin ban player:@ann"} {
		t.Run(line, func(t *testing.T) {
			s := wolves(t, "ann", "bob")
			s.lobby("ann", "bob")
			s.Do("ann: /faction leave Wolves")
			s.expectFounder("ann")
			s.Do("%s", line)
			s.expectFounder("bob")
		})
	}
}

func TestABannedPlayerIsNeitherInvitedNorMadeFounder(t *testing.T) {
	s := wolves(t, "ann", "bob")
	s.Do("cat: /hero create class:mage\nann: /admin ban player:@bob\nann: /admin ban player:@cat")
	s.Do("ann: /faction invite faction:Wolves player:@cat").Refused("banned")
	s.Do("ann: /faction manage founder:@bob").Refused("banned")
	s.Do("ann: /faction leave Wolves")
	equal(t, "founder", s.faction("Wolves").Founder, 0)
	s.Do("ann: /admin unban player:@bob")
	s.expectFounder("bob")
}

func TestAnIdleFoundersRolePassesToAMemberWhoStillPlays(t *testing.T) {
	for line, says := range map[string]string{
		"cat: /faction invite faction:Wolves player:@dan": "can now join",
		"cat: /faction manage name:Wolves":                "cat · level 1 · founder",
		"dan: /faction info Wolves":                       "cat · level 1 · founder",
	} {
		t.Run(line, func(t *testing.T) {
			s := wolves(t, "ann", "bob", "cat")
			s.Do("dan: /hero create class:mage\nann: /faction manage open:false\nwait 29d\ncat: /hero rename cat")
			s.Do("cat: /faction invite faction:Wolves player:@dan").Refused("Only the founder")
			s.Do("wait 1d\n%s", line).Says(says)
			s.expectFounder("cat")
			equal(t, "ann is told", s.noticesOfKind("ann", db.FounderLostNotice), 1)
		})
	}
}

func TestAnIdleFounderKeepsTheRoleIfNobodyElsePlaysOrItWasJustHandedOver(t *testing.T) {
	s := wolves(t, "ann", "bob")
	s.Do("wait 60d\ncat: /faction info Wolves").Says("ann · level 1 · founder")
	s.Do("ann: /faction manage founder:@bob\nann: /faction info Wolves")
	s.expectFounder("bob")
}

func TestANewFounderIsToldHoweverTheRoleCame(t *testing.T) {
	for _, line := range []string{
		"bob: /faction manage founder:@cat", "bob: /faction leave Wolves", "bob: /hero retire\nbob: click Retire",
		"ann: /admin ban player:@bob", "bob: /privacy delete\nbob: click Delete",
	} {
		t.Run(line, func(t *testing.T) {
			s := newServer(t, "ann", "bob", "cat")
			s.Do("bob: /faction create Wolves\nbob: /faction manage open:true\ncat: /faction join Wolves\n%s", line)
			s.expectFounder("cat")
			equal(t, "notices", s.noticesOfKind("cat", db.FounderNotice), 1)
		})
	}
}

func TestThoseWhomAModeratorRenamesOrDisbandsAreTold(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("bob: /faction create Wolves\nann: /admin rename-hero player:@bob name:Robert\nann: /admin rename-faction faction:Wolves name:Pack")
	s.Do("ann: /admin rename-faction faction:Pack name:Pack\nann: /admin delete-faction faction:Pack")
	equal(t, "renamings and losses", []int{s.noticesOfKind("bob", db.RenamedNotice), s.noticesOfKind("bob", db.FactionGoneNotice)}, []int{2, 1})
}

func TestARolePassesOverAMemberWhoHasLeftTheServerUntilTheyPlayAgain(t *testing.T) {
	s := wolves(t, "ann", "bob", "cat")
	s.InDB(func(tx *db.Tx) {
		bob := bottest.HeroOf(tx, "bob")
		bob.Absent = true
		tx.PutHero(&bob)
	})
	s.Do("ann: /faction leave Wolves")
	s.expectFounder("cat")
	s.Do("bob: /settings pings:off\ncat: /faction leave Wolves")
	s.expectFounder("bob")
}
