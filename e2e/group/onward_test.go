package group_test

import (
	"strings"
	"testing"

	"troubadour/db"
	"troubadour/game"
)

// wonTogether has the players win stage 1, each with an order of their own.
func wonTogether(t *testing.T, players ...string) server {
	s := newServer(t, players...).withoutPictures()
	s.raid("1", players...)
	s.each(players[1:], "/guard")
	s.Do("%s: /attack 1", players[0])
	return s
}

func TestEveryWayForwardLeadsAPartyToOneBattle(t *testing.T) {
	ways := []string{"/play\n@: click \"Start stage 2\"", "click \"Next stage\"", "/battle raid", "/battle raid stage:2 pace:1h"}
	for _, first := range ways {
		t.Run(first, func(t *testing.T) {
			s := wonTogether(t, "ann", "bob", "cat")
			s.Do("cat: /play\ncat: /play")
			s.Do("ann: %s", strings.ReplaceAll(first, "@", "ann")).Says("#Battle 2")
			for player, way := range map[string]string{"bob": "Next stage", "cat": "Start stage 2"} {
				s.Do("%s: go #Battle 1\n%[1]s: click %[2]q", player, way).Says("#Battle 2")
				equal(t, player+"'s battles", s.battlesOf(player), []db.BattleID{2})
			}
		})
	}
}

func TestAnOldButtonFindsThePartyWhereItNowIs(t *testing.T) {
	s := wonTogether(t, "ann", "bob")
	s.Do("ann: click \"Next stage\"\nbob: /battle away\nann: /attack 1\nann: click \"Next stage\"")
	s.Do("bob: /battle replay battle:1\nbob: click \"Log\"\nbob: click \"Back\"\nbob: click \"Next stage\"")
	equal(t, "bob's battles", s.battlesOf("bob"), []db.BattleID{3})
}

func TestFriendsTakeTheLastSeatsAfterRoundOne(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat", "dan", "eve").withoutPictures()
	s.raid("drill", "ann")
	s.Do("ann: /guard")
	s.each([]string{"bob", "cat", "dan"}, "/battle join")
	s.Do(`eve: click "Join"`).Says("eve joins", "Rat 2")
	equal(t, "seats", len(s.state(1).Heroes), 5)
}

func TestAJoinerWhoNeverHadATurnIsToldWhyAndCanFollow(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: /battle raid stage:1\nann: /attack 1\nann: /battle raid stage:2\nbob: /battle join")
	s.Do("ann: /attack 1").Says("won before a first order")
	s.Do(`bob: click "Next stage"`).Says("Third Step")
	equal(t, "ann's battles", s.battlesOf("ann"), []db.BattleID{3})
}

func TestJoiningJustBeforeADeadlineCostsNothing(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: /battle raid stage:drill pace:1h\nwait 59m\nbob: /battle join\nann: /guard")
	lacks(t, s.Do("wait 2m"), "missed the deadline")
	s.expectRound(1, 2)
	bob := s.fighter(1, "bob")
	equal(t, "away, and rounds missed", []any{bob.Away, bob.Missed}, []any{false, 0})
	s.Do("ann: /guard\nwait 1h").Says("bob missed the deadline")
}

func TestTheKickAndTheHostCarryOn(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.raid("1", "ann", "bob", "cat")
	s.Do("ann: /battle kick player:@cat\nbob: /guard\nann: /attack 1")
	for id := db.BattleID(2); id <= 3; id++ {
		s.Do(`bob: click "Next stage"`)
		equal(t, "host", s.battle(id).Host, s.hero("ann").ID)
		s.Do(`cat: click "Join"`).Refused("removed you")
		s.Do("bob: /guard\nann: /attack 1")
	}
}

func TestDeletingOnesDataUndoesNoKickOrDeparture(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.raid("drill", "ann", "bob", "cat")
	s.Do("ann: /battle kick player:@bob\ncat: /battle leave")
	for player, reason := range map[string]string{"bob": "removed you", "cat": "You left"} {
		s.Do("%s: /privacy delete\n%[1]s: click \"Delete\"\n%[1]s: /hero create class:mage\n%[1]s: /battle join", player).Refused(reason)
	}
	s.Do("ann: /admin end\nwait 8d")
	s.InDB(func(tx *db.Tx) {
		equal(t, "limits kept", len(tx.LimitsAbout(db.KickedLimit, 1))+len(tx.LimitsAbout(db.LeftLimit, 1)), 0)
	})
}

func TestAHostWhoIsGoneOrLongIdlePassesTheRoleOn(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.lobby("ann", "bob")
	s.Do("bob: /battle start").Refused("Only the host")
	s.Do("ann: leave\nbob: /battle start")
	equal(t, "phase", s.battle(1).Phase, game.Playing)

	s.raid("drill", "cat", "bob")
	s.Do("bob: /guard\nwait 25h\nbob: go #Battle 2\nbob: /guard")
	equal(t, "host after two rounds", s.battle(2).Host, s.hero("cat").ID)
	s.Do("bob: /guard")
	equal(t, "host after three", s.battle(2).Host, s.hero("bob").ID)
	s.Do("cat: /play").Says("took over as the host")
}

func TestAdviceCanBeFollowed(t *testing.T) {
	s := newServer(t, "ann").withoutPictures()
	for _, command := range []string{"end", "pause", "resume"} {
		s.Do("ann: /admin %s", command).Refused("No public battle is open")
	}
	lacks(t, s.Do("ann: /item give item:longsword player:@Troubadour").Refused("is a bot"), "`/play`")
	equal(t, "buttons after Cancel", s.Do("ann: /hero retire\nann: click \"Cancel\"").Reply().Buttons, []string{"Play"})
}
