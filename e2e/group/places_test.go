package group_test

import (
	"strings"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/db"
)

func (s server) channelOf(id db.BattleID) sandbox.Channel {
	channel, _ := s.Discord.Channel(sandbox.ID(s.battle(id).Place.Channel))
	return channel
}

func TestWhereNoThreadCanOpenNoneIsPromised(t *testing.T) {
	for place, lines := range map[string]string{
		"news":  "channel #news announcement\nann: go #news",
		"voice": "channel #voice voice\nann: go #voice",
		"Plans": "channel #ideas forum\nann: thread \"Plans\" in #ideas",
	} {
		t.Run(place, func(t *testing.T) {
			s := newServer(t, "ann")
			s.Discord.FailNext(1, sandbox.MissingAccess, sandbox.StartThread)
			reply := s.Do("%s\nann: /battle raid stage:drill", lines).Reply().Text
			if strings.Contains(reply, "thread") || !strings.Contains(reply, "#"+place) {
				t.Errorf("the reply is %q", reply)
			}
			s.Do("ann: /guard").Says("ann guards")
			equal(t, "channel", s.channelOf(1).Name, place)
		})
	}
}

func TestWhatBeganInAPrivateThreadStaysThere(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.Do("ann: thread \"Secret\" private\nann: add bob\nann: /battle raid stage:1").Refused("Mention me here")
	s.Do("ann: add Troubadour\nann: /battle raid stage:1\nbob: go #Secret\nbob: /battle join")
	lacks(t, s.Do("cat: go #general\ncat: /battle list"), "First Step")
	s.Do("cat: /battle join battle:1").Refused("cannot find")
	equal(t, "a gift's ping, which would let cat in", pings(s.Do("ann: /item give item:longsword player:@cat")), nil)

	s.Do("bob: /guard\nann: /attack 1\nbob: go #general\nbob: /play\nbob: click \"Start stage 2\"")
	equal(t, "the next stage's channel", s.channelOf(2).Name, "Secret")
	s.Do("delete\nann: go #general\nann: /guard")
	s.Do("ann: /play").Refused("private thread")
}

func TestACategoryAllowsItsChannels(t *testing.T) {
	s := newServer(t, "ann").withoutPictures()
	s.Do("channel #tavern text in #games\nann: /admin channels allow:#games\nann: go #general")
	s.Do("ann: /battle raid stage:1").Refused("only in #games")
	s.Do("ann: go #tavern\nann: /battle raid stage:1")
	equal(t, "battles", s.battlesOf("ann"), []db.BattleID{1})
	s.Do("ann: go back\nann: /attack 1\nrestart")
	s.Do(`ann: click "Next stage"`).Says("#Battle 2")
}

func TestNeitherADirectMessageNorAThreadHoldsUpARoundsPost(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("bob: /settings pings:dm\nann: go #general")
	s.Discord.FaultNext(1, sandbox.LongLimited, sandbox.StartThread)
	s.post(s.Do("ann: /battle raid stage:drill"))
	equal(t, "channel", s.channelOf(1).Name, "general")
	s.Discord.Heal()
	s.Do("restart\nbob: /battle join\nbob: /guard")

	s.Discord.FailNext(1, sandbox.DMsTooFast, sandbox.OpenDM)
	s.post(s.Do("ann: /guard"))
	equal(t, "the battle has its thread", s.battle(1).OwnThread, true)
	equal(t, "direct messages once the limit has passed", len(reaching(s.Do("restart\nwait 1m"), "bob")), 1)

	s.Discord.FaultNext(100, sandbox.ServerError, sandbox.OpenDM)
	seen := s.Do("bob: /guard\nann: /guard")
	equal(t, "pings, the channel being known", pings(seen), []string{""})
	equal(t, "direct messages", len(reaching(seen, "bob")), 1)
}

func TestARefusedChoiceCanBeMadeAgain(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: /faction list\nann: /admin ban player:@ann")
	s.Do(`ann: select "Join a faction" "Emberguard"`).Refused("banned")
	s.Do("ann: /admin unban player:@ann")
	s.Do(`ann: select "Join a faction" "Emberguard"`).Says("You have joined")
}
