package herald_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
)

func TestAServerThatChoosesNoChannelGetsNoNewPost(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("bob: /settings calls:true").Says("no herald at present")
	s.Do("ann: /admin herald").Refused("no channel", "20:00")
	s.Do("ann: /admin herald dusk:9pm Europe/Berlin").Refused("no channel", "21:00", "Europe/Berlin")
	s.Do("ann: /admin herald off:false").Refused("no channel")
	s.count(s.win("ann", "stage:1"), 0)
	if len(s.timers()) > 0 {
		t.Errorf("timers: %v", s.timers())
	}
	s.pledge(ember, "ann")
	if posts := s.Do("wait 9d").Posts(); len(posts) > 0 {
		t.Errorf("posted: %v", posts)
	}
}

func TestAChannelThatWouldTakeNoPostIsRefusedAndNothingChanges(t *testing.T) {
	s := newServer(t, "ann")
	s.Do("channel #ideas forum\nchannel #hall category\n" + `revoke "Send Messages" in #news`)
	s.Do("ann: /admin herald channel:#news dusk:7am").Refused("Give me Send Messages there", "nothing has changed")
	s.Do("ann: /admin herald channel:#ideas").Refused("Choose a text")
	s.Do("ann: /admin herald channel:#hall").Refused("Choose a text")
	s.Do("ann: thread \"Plans\" private\nann: /admin herald channel:Plans").Refused("Choose a text")
	s.Do("ann: go #general\n" + `grant "Send Messages" in #news`)
	s.Do("ann: /admin herald channel:#news dusk:teatime").Refused("cannot read")
	s.Do("ann: /admin herald").Refused("no channel", "20:00")
	s.inWords().Do("ann: /admin herald channel:#news").Says("posts in #news", "I lack Attach Files", "Good people")
	s.Do("ann: /admin herald channel:#news").Refused("posts in #news")
}

func TestAHeraldThatIsOffCostsNoTimerAndComesBackWithNoOldNews(t *testing.T) {
	s := withHerald(t, "ann")
	s.Do("ann: /admin herald off:true").Refused("It is off")
	s.count(s.win("ann", "stage:1"), 0)
	if len(s.timers()) > 0 {
		t.Errorf("timers: %v", s.timers())
	}
	s.count(s.hear("wait 2d"), 0)
	s.one(s.hear("ann: /admin herald off:false"), "Good people")
	s.lacks(s.one(s.hear("wait 1d"), puzzle).Text, "Rat King")
}

func TestADeletedChannelStopsTheHeraldAndNotTheWar(t *testing.T) {
	s := withHerald(t, "ann")
	s.pledge(ember, "ann")
	s.Do("delete")
	s.count(s.dusks(4), 0)
	s.Do("ann: /war map").Says("day 3 of")
	s.Do("ann: /admin herald").Says("found its channel deleted", "The war goes on")
	s.Do("ann: /admin settings").Says("found its channel deleted")
	if timers := s.timers(); len(timers) != 1 {
		t.Errorf("timers: %v", timers)
	}
	s.lacks(s.Do("channel #inn text\nann: /admin herald channel:#inn").Says("Good people").Text(), "deleted")
	s.Do("wait 1d").Says("dusk 3 of")
}

func TestAClosedChannelIsReportedAndTriedAgainWithTheNextNews(t *testing.T) {
	s := withHerald(t, "ann")
	s.Do(`revoke "Send Messages" in #news`)
	s.count(s.hear("wait 2d"), 0)
	s.Do("ann: /admin herald").Says("not allowed to post in #news", "Send Messages")
	s.one(s.hear(`grant "Send Messages" in #news`+"\nwait 1d"), puzzle)
	s.lacks(s.Do("ann: /admin herald").Text(), "not allowed")
}

func TestADuskOutwaitsAnOutageOfDiscordAndHoldsUpNoBattle(t *testing.T) {
	const requestsInATry = 6
	s := withHerald(t, "ann").inWords()
	s.pledge(ember, "ann")
	s.dusks(2)
	s.Do("wait 23h")
	s.Discord.FaultNext(14*requestsInATry, sandbox.ServerError, sandbox.CreateMessage)
	s.one(s.hear("wait 1h%s", strings.Repeat("\nwait 5m", 15)), "dusk 1 of")

	s.Do("wait %ds", int((s.untilDusk() - time.Second).Seconds()))
	s.Discord.FaultNext(4*requestsInATry, sandbox.ServerError, sandbox.CreateMessage)
	s.count(s.hear("wait 1s"), 0)
	if seen := s.Do("ann: /battle raid stage:hoard"); len(seen.Posts()) == 0 || len(heralded(seen)) > 0 {
		t.Fatalf("while the dusk waits:\n%s", seen.Text())
	}
	s.one(s.hear("wait 1h").with(dusk), "dusk 2 of")
}

func TestTheHeraldFallsSilentAfterAnIdleWeekAndWakesWhenSomebodyPlays(t *testing.T) {
	s := withHerald(t, "ann")
	s.count(s.hear("wait 20d").with(puzzle), 6)
	if len(s.timers()) > 0 {
		t.Errorf("timers: %v", s.timers())
	}
	s.Do("ann: /admin herald").Says("silent for now")
	s.count(s.hear("ann: /hero sheet\nwait 1d"), 0)
	s.count(s.win("ann", "stage:hoard who:me"), 0)
	s.one(s.hear("wait 1d"), puzzle)
}

func TestAfterDowntimeOnlyTodaysNewsIsTold(t *testing.T) {
	s := withHerald(t, "ann")
	s.unheard("ann")
	s.count(s.hear("down 3d"), 0)
	post := s.one(s.hear("wait 13h"), puzzle)
	if !slices.Contains(post.Buttons, "Today's puzzle") {
		t.Errorf("buttons: %v", post.Buttons)
	}
	s.count(s.hear("restart\nwait 22h"), 0)
}

func TestAPostThatAutoModBlocksKeepsItsButtons(t *testing.T) {
	const blockedByAutoMod = 200000
	s := withHerald(t, "ann")
	s.Discord.FailNext(1, blockedByAutoMod, sandbox.CreateMessage)
	if post := s.one(s.hear("wait 1d"), "AutoMod did not care"); !slices.Contains(post.Buttons, "Today's puzzle") {
		t.Errorf("buttons: %v", post.Buttons)
	}
}
