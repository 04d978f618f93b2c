package group_test

import (
	"testing"

	"troubadour/db"
)

// goneOnWithout has ann and bob win stage 1 and open stage 2 while cat and dan are away.
func goneOnWithout(t *testing.T) server {
	s := newServer(t, "ann", "bob", "cat", "dan").withoutPictures()
	s.raid("1", "ann", "bob", "cat", "dan")
	s.Do("cat: /battle away\ndan: /battle away\nbob: /guard\nann: /attack 1\nann: click \"Next stage\"")
	return s
}

// kickedAndGoneOn has ann remove cat from stage 1, win it with the others and open stage 2.
func kickedAndGoneOn(t *testing.T, others ...string) server {
	s := newServer(t, append([]string{"ann", "cat"}, others...)...).withoutPictures()
	s.raid("1", append([]string{"ann", "cat"}, others...)...)
	s.Do("ann: /battle kick player:@cat")
	s.each(others, "/guard")
	s.Do("ann: /attack 1\nann: click \"Next stage\"")
	return s
}

func TestFollowingAPartyThatHasFinishedAnotherStageKeepsItWhole(t *testing.T) {
	s := goneOnWithout(t)
	s.Do("bob: /guard\nann: /attack 1\ncat: click \"Follow the party\"\nann: /battle raid stage:3\ndan: click \"Follow the party\"")
	equal(t, "sequels", []db.BattleID{s.battle(1).Sequel, s.battle(2).Sequel}, []db.BattleID{2, 3})
	equal(t, "host", s.battle(3).Host, s.hero("ann").ID)
	for _, player := range []string{"bob", "cat", "dan"} {
		equal(t, player+"'s battles", s.battlesOf(player), []db.BattleID{3})
	}
}

func TestOneRemovedFromALaterStageCannotTakeThePartyOn(t *testing.T) {
	s := wonTogether(t, "ann", "bob", "cat")
	s.Do("ann: click \"Next stage\"\nann: /battle kick player:@cat\nbob: /guard\nann: /attack 1")
	s.Do("cat: /battle replay battle:1\ncat: click \"Log\"\ncat: click \"Back\"")
	s.Do(`cat: click "Next stage"`).Refused("removed you")
	equal(t, "a third battle", s.battle(3).ID, 0)
}

func TestOnlyTheHostChangesAPartysPaceOrWhoMayJoin(t *testing.T) {
	s := wonTogether(t, "ann", "bob")
	s.Do("bob: /battle raid stage:2 pace:1m").Refused("host, ann")
	s.Do("bob: /battle raid stage:2 who:allies").Refused("host, ann")
	s.Do("ann: /battle raid stage:2 who:allies").Refused("no faction")
	s.Do("ann: /faction join Emberguard\nann: /battle raid stage:2 who:allies pace:1m")
	equal(t, "who and pace", []any{s.battle(2).Who, s.battle(2).Pace.Minutes()}, []any{db.Allies, 1.0})
	equal(t, "bob's battles", s.battlesOf("bob"), []db.BattleID{2})
}

func TestAPublicPartyIsNotTakenIntoAPrivateThread(t *testing.T) {
	s := wonTogether(t, "ann", "bob")
	s.Do("ann: /play\nann: go #general\nann: thread \"Secret\" private\nann: add Troubadour")
	s.Do("ann: /play\nann: click \"Start stage 2\"").Refused("this thread is private")
	lacks(t, s.Do("ann: /battle raid stage:2"), "bob")
	equal(t, "ann's battles", s.battlesOf("ann"), []db.BattleID{2})
	equal(t, "bob's battles", s.battlesOf("bob"), nil)
	equal(t, "sequel", s.battle(1).Sequel, 0)
}

func TestAPartyAndItsKicksOutlastAnUnfinishedStage(t *testing.T) {
	s := kickedAndGoneOn(t, "bob")
	s.Do("ann: /admin end\nann: /battle raid stage:2")
	equal(t, "bob's battles", s.battlesOf("bob"), []db.BattleID{3})
	s.Do("cat: /battle join battle:3").Refused("removed you")
}

func TestAHostLeftAloneKeepsTheirKicks(t *testing.T) {
	s := kickedAndGoneOn(t)
	s.Do("ann: /admin end\nann: /battle raid stage:2")
	s.Do("cat: /battle join battle:3").Refused("removed you")
}

func TestAnOldPartyIsToldOfItsSequelAndFindsIt(t *testing.T) {
	s := wonTogether(t, "ann", "bob")
	s.Do("wait 8d\nann: go #general\nann: /battle replay battle:1\nann: click \"Log\"\nann: click \"Back\"")
	s.Do(`ann: click "Next stage"`).Says("Your party has gone on")
	equal(t, "bob's battles", s.battlesOf("bob"), nil)
	s.Do("bob: /battle raid stage:2")
	equal(t, "bob's battles", s.battlesOf("bob"), []db.BattleID{2})
}

func TestAHostLeftBehindAndTheirHeirAreBothTold(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("1", "ann", "bob")
	s.Do("ann: /battle away\nbob: /attack 1")
	s.Do("bob: click \"Next stage\"\nbob: /play").Says("You now host")
	s.Do("ann: /play\nann: click \"Follow the party\"\nann: /play").Says("took over as the host")
}

func TestAKickReachesSequelsThatWereStoredWithoutIt(t *testing.T) {
	s := kickedAndGoneOn(t, "bob")
	ended := s.battle(1).EndedAt
	s.InDB(func(tx *db.Tx) {
		tx.ExpireLimits(db.KickedLimit, 2, ended)
		tx.ForgetLimits(ended, 100)
		equal(t, "limits", len(tx.LimitsAbout(db.KickedLimit, 2)), 0)
	})
	s.Do("cat: /battle join battle:2").Refused("removed you")
	s.Do("bob: /guard\nann: /attack 1\nann: click \"Next stage\"")
	s.Do("cat: /battle join battle:3").Refused("removed you")
}

func TestAHostWhoLostTheRoleInOneStageHearsOfItInTheNext(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("drill", "ann", "bob")
	s.Do("ann: /battle away\nbob: /guard\nbob: /guard\nbob: /guard")
	equal(t, "host", s.battle(1).Host, s.hero("bob").ID)
	s.Do("ann: /admin end\nbob: /play\nbob: click \"Menu\"\nbob: click \"Try again\"")
	s.Do("ann: click \"Follow the party\"\nann: /play").Says("took over as the host")
}
