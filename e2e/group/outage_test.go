package group_test

import (
	"strings"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
	"troubadour/db"
	"troubadour/game"
)

func duo(t *testing.T) server {
	t.Helper()
	s := newServer(t, "ann", "bob")
	s.raid("Drill", "ann", "bob")
	return s
}

// thread is the first battle's.
func (s server) thread() sandbox.ID { return sandbox.ID(s.battle(1).Place.Channel) }

func TestABattleHasItsOwnThreadOrSaysWhichPermissionItLacks(t *testing.T) {
	s := newServer(t, "ann")
	equal(t, "place", s.post(s.Do("ann: /battle raid stage:Drill")).Channel, "Battle 1 · Drill")

	s.Do("ann: go #general\nrevoke \"Create Public Threads\"")
	equal(t, "place", s.post(s.Do("ann: /battle raid").Says("Create Public Threads")).Channel, "general")

	s.Do(`revoke "Send Messages"`)
	s.Do("ann: /battle raid").Refused("Send Messages")
	equal(t, "battles", len(s.battlesOf("ann")), 2)
}

func TestPostingReopensAnArchivedThread(t *testing.T) {
	s := duo(t)
	equal(t, "place", s.post(s.Do("archive\nann: /pass")).Message.Channel, s.thread())
	s.Do("archive\nwait 1d")
	s.expectRound(1, 2)
	equal(t, "own thread", s.battle(1).OwnThread, true)
}

func TestABattleWhoseThreadIsLostMovesToWhereTheNextCommandIsTyped(t *testing.T) {
	for _, loss := range []string{"delete", "lock"} {
		t.Run(loss+", then an order", func(t *testing.T) {
			s := duo(t)
			lost := s.thread()
			post := s.post(s.Do("%s\nann: go #tavern\nann: /pass", loss))
			home, _ := s.Discord.Channel(post.Message.Channel)
			equal(t, "moved", home.ID != lost && home.Parent == s.Discord.Home().Channel("tavern"), true)
		})
		t.Run(loss+", then silence", func(t *testing.T) {
			s := duo(t)
			s.Do("%s\nwait 19h", loss)
			calls := s.Discord.Stats().Requests
			s.Do("wait 10d")
			equal(t, "tries", s.Discord.Stats().Requests, calls)

			revival := s.Do("restart\nbob: go #general\nbob: /hero sheet").Says("stopped because", "in 1 day")
			equal(t, "pings", pings(revival), []string{"ann"})
			s.expectRound(1, 1)
			s.Do("wait 1d")
			s.expectRound(1, 2)
		})
	}
}

func TestARevivedBattleWhoseRoundWasNeverPostedCallsItsPlayersOnce(t *testing.T) {
	s := duo(t)
	s.Do("ann: /pass\nwait 19h\ndelete\nwait 5h")
	equal(t, "stall", s.battle(1).Stall, db.ChannelGone)
	equal(t, "pings", pings(s.Do("bob: go #tavern\nbob: /board").Says("in 1 day")), []string{"ann"})
}

func TestABattleOutlivesItsChannel(t *testing.T) {
	s := newServer(t, "ann")
	s.Do("ann: go #tavern\nann: /battle raid stage:Drill\nann: go #general")
	s.Discord.Delete(s.Discord.Home().Channel("tavern"))
	s.Do("wait 3d")
	s.Do("ann: /play").Says("deleted", "goes on")
	s.expectRound(1, 1)
}

func TestAStalledBattleNamesThePermissionAndGoesOnWhenItIsBack(t *testing.T) {
	s := duo(t)
	s.Do(`revoke "Send Messages in Threads"` + "\nann: /pass\nwait 3d")
	s.Do("bob: /board").Says("Send Messages in Threads")
	thread := s.thread()
	s.Do(`grant "Send Messages in Threads"`+"\nbob: /board").Says("ann passes", "in 1 day")
	equal(t, "thread", s.thread(), thread)
	s.expectRound(1, 1)
}

func TestAStalledBattleTrapsNobody(t *testing.T) {
	for way, lines := range map[string]string{
		"its players leave":   "ann: /battle leave\nbob: /battle leave",
		"a moderator ends it": "ann: /admin end",
		"it is given up":      "wait 14d",
		"it is paused too":    "ann: /admin pause\nann: /admin resume\nann: /admin pause\nwait 14d",
	} {
		t.Run(way, func(t *testing.T) {
			s := duo(t)
			s.Do("revoke \"Send Messages in Threads\"\nwait 19h")
			equal(t, "stall", s.battle(1).Stall, db.NoPermission)
			s.Do("%s", lines)
			equal(t, "phase", s.battle(1).Phase, game.Over)
			s.InDB(func(tx *db.Tx) { equal(t, "unsent posts", len(tx.Posts(1)), 0) })
		})
	}
}

func TestAStalledBattleIsNotOfferedToNewcomers(t *testing.T) {
	s := duo(t)
	s.Do("ann: /battle raid stage:1\ncat: /hero create class:mage\ncat: go #general")
	s.Discord.Delete(s.thread())
	s.Do("wait 19h\ncat: /battle join")
	equal(t, "battles", s.battlesOf("cat"), []db.BattleID{2})
}

func TestAPausedBattleThatLosesItsThreadStaysPausedAndKeepsItsTime(t *testing.T) {
	s := duo(t)
	s.Do("wait 10h\ndelete\nann: /admin pause")
	lacks(t, s.Do("wait 2d\nbob: /board").Says("Paused"), "The battle goes on")
	s.Do("wait 2d\nann: /admin resume").Says("in 14 hours")
}

func TestWithoutAttachFilesTheBoardIsTextAndThePermissionIsNamed(t *testing.T) {
	s := duo(t)
	s.Do(`revoke "Attach Files"`)
	for _, output := range []script.Output{s.post(s.Do("ann: /pass")), s.Do("bob: /board").Reply(), s.Do("bob: /play").Reply()} {
		equal(t, "picture", output.Image, "")
		for _, phrase := range []string{"Attach Files", "Hexer 1 at A1", "bob at " + s.fighter(1, "bob").Cell.String()} {
			equal(t, phrase+" in "+output.Text, strings.Contains(output.Text, phrase), true)
		}
	}
	equal(t, "a picture again", s.post(s.Do("grant \"Attach Files\"\nbob: /pass")).Image != "", true)
}

func TestWithoutEmbedLinksEveryPostStillArrives(t *testing.T) {
	players := numbered(8)
	s := newServer(t, players...).withoutPictures()
	s.raid("Drill", players...)
	s.Do(`revoke "Embed Links"`)
	post := s.post(s.Do("heroa: /pass\nwait 19h\nwait 5h"))
	equal(t, "embeds", len(post.Message.Embeds), 0)
	equal(t, "buttons", post.Buttons[0], "Take turn")
}

func TestAFailedPostIsRetriedAndAppearsOnce(t *testing.T) {
	s := duo(t)
	for _, fault := range []sandbox.Fault{sandbox.RateLimited, sandbox.ServerError, sandbox.DroppedConnection, sandbox.LostReply} {
		s.Do("ann: /pass")
		s.Discord.FaultNext(3, fault, sandbox.CreateMessage)
		equal(t, string(fault), append(pings(s.Do("bob: /pass")), pings(s.Do("wait 10m"))...), []string{"ann"})
	}
}

func TestNobodyTimesOutOnARoundThatTheyWereNeverShown(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: /battle raid stage:Drill pace:1m\nbob: click Join\nann: /pass")
	s.Discord.FaultNext(100000, sandbox.ServerError, sandbox.CreateMessage)
	s.Do("bob: /pass\nwait 1h\nwait 1h")
	s.Discord.Heal()
	s.expectRound(1, 2)
	s.Do("wait 10m").Says("in 1 minute")
	s.expectRound(1, 2)
	s.Do("wait 1m")
	s.expectRound(1, 3)
}
