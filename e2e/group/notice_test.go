package group_test

import (
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/db"
)

// reaching lists the text of each message that notified a player, but for being added to a thread.
func reaching(seen bottest.Seen, player string) (texts []string) {
	for _, o := range seen.Outputs {
		direct := o.To == player && strings.Contains(o.Text, "`/settings` changes how you are told") && o.Private
		if o.AddedTo == "" && (direct || slices.Contains(o.Pings, player)) {
			texts = append(texts, o.Text)
		}
	}
	return texts
}

// happenings are what ann, or the clock, can do to bob. Only the last line of each brings the news.
var happenings = map[string]struct{ lines, told string }{
	"a won raid":     {"ann: /battle raid stage:1\nbob: /battle join\nann: /attack 1", "Victory"},
	"a forfeit":      {"ann: /battle arena stage:Pit\nbob: /battle join\nann: /battle start\nann: /battle leave", "bob wins"},
	"a halt":         {"bob: /battle raid stage:drill\nann: /admin end", "stopped"},
	"a last call":    {"bob: /battle raid stage:drill pace:1h\nwait 90m\nwait 1h", "away"},
	"a kick":         {"ann: /battle raid stage:drill\nbob: /battle join\nann: /battle kick player:@bob", "removed you"},
	"a new host":     {"ann: /battle raid stage:drill\nbob: /battle join\nann: /battle leave", "You now host"},
	"a gift":         {"ann: /item give item:longsword player:@bob", "has given you"},
	"being left out": {"ann: /battle raid stage:1\nbob: /battle join\nbob: /battle away\nann: /attack 1\nann: click \"Next stage\"", "without you"},
	"a new founder":  {"ann: /faction create name:Owls\nann: /faction manage open:true\nbob: /faction join faction:Owls\nann: /faction manage founder:@bob", "now the founder"},
}

func TestAPlayerIsToldOnceInTheWayTheyChose(t *testing.T) {
	for name, h := range happenings {
		for _, setting := range []string{"channel", "dm", "closed dm", "off"} {
			t.Run(name+" by "+setting, func(t *testing.T) {
				s := newServer(t, "ann", "bob").withoutPictures()
				s.Do("bob: /settings pings:%s", strings.TrimPrefix(setting, "closed "))
				if setting == "closed dm" {
					s.Do("bob: dms off")
				}
				seen := s.Do("%s", h.lines)
				if setting == "off" {
					equal(t, "messages", reaching(seen, "bob"), nil)
					s.Do("restart\nbob: /play").Says(h.told)
					lacks(t, s.Do("bob: /play"), "removed you")
					return
				}
				told := reaching(seen, "bob")
				if len(told) != 1 || !strings.Contains(told[0], h.told) {
					t.Fatalf("bob was told %q, of:\n%s", told, seen.Text())
				}
				equal(t, "a ping in public", slices.Contains(pings(seen), "bob"), setting != "dm")
				equal(t, "after a restart", reaching(s.Do("restart"), "bob"), nil)
			})
		}
	}
}

func TestNewsSurvivesAnOutageAndARestartAndThenIsNotRepeated(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Discord.FaultNext(1000, sandbox.ServerError, sandbox.CreateMessage)
	s.Do("ann: /item give item:longsword player:@bob")
	s.Do("restart")
	s.Discord.Heal()
	equal(t, "pings", len(reaching(s.Do("wait 10m"), "bob")), 1)
	equal(t, "pings after a restart", reaching(s.Do("restart\nwait 10m"), "bob"), nil)
}

func TestNewsThatCannotBeDeliveredWaitsInPlay(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Discord.FailNext(1, sandbox.MissingAccess, sandbox.CreateMessage)
	equal(t, "pings", reaching(s.Do("ann: /item give item:longsword player:@bob"), "bob"), nil)
	s.Do("bob: /play").Says("ann has given you")
	lacks(t, s.Do("bob: /play"), "has given you")
}

func TestGiftsCannotPester(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	pinged := 0
	for range 9 {
		s.Grant("ann", bottest.Potion("Tonic", 10))
		pinged += len(reaching(s.Do("ann: /item give item:tonic player:@bob"), "bob"))
		s.Do("wait 1h")
	}
	equal(t, "pings", pinged, 1)
	waiting := strings.Count(s.Do("bob: /play").Text(), "has given you")
	for range 2 {
		waiting += strings.Count(s.Do(`bob: click "More news"`).Text(), "has given you")
	}
	equal(t, "gifts that waited in /play", waiting, 9)
}

func TestPlayOpensOnAnUnseenResultWithItsDrop(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.raid("1", "ann", "bob")
	s.Do("bob: /guard\nann: /attack 1")
	reply := s.Do("bob: /play").Says("Victory", "🎁").Reply()
	equal(t, "buttons", reply.Buttons, []string{"Equip", "Choose drop", "Start stage 2", "Replay", "Log", "Menu"})
	lacks(t, s.Do("bob: /play"), "Victory")
	lacks(t, s.Do("ann: /play"), "Victory")
}

func TestAKickDoesNotReadAsLeaving(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("drill", "ann", "bob")
	lacks(t, s.Do("ann: /battle kick player:@bob").Says("bob is removed by the host"), "leaves")
}

func TestAThreadIsLinkedJoinedAndInTheEndArchived(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	added := func(seen bottest.Seen) (players []string) {
		for _, o := range seen.Outputs {
			if o.AddedTo != "" {
				players = append(players, o.To)
			}
		}
		return players
	}
	opened := s.Do("cat: /settings pings:off\nann: /battle raid stage:1")
	if !strings.Contains(opened.Reply().Text, "#Battle 1") {
		t.Errorf("no link in %q", opened.Reply().Text)
	}
	equal(t, "added at the opening", added(opened), []string{"ann"})
	equal(t, "added on joining", added(s.Do("bob: /battle join")), []string{"bob"})
	equal(t, "added with pings off", added(s.Do("cat: /battle join")), nil)
	archived := func() bool {
		thread, _ := s.Discord.Channel(sandbox.ID(s.battle(1).Place.Channel))
		return thread.Archived
	}
	s.Do("ann: /attack 1\nwait 23h")
	equal(t, "archived within the day", archived(), false)
	s.Do("wait 2h")
	equal(t, "archived", archived(), true)
}

func TestAfterDowntimeTheNewestPostHasTheRealDeadline(t *testing.T) {
	s := newServer(t, "ann").withoutPictures()
	s.Do("ann: /battle raid stage:drill pace:12h\nwait 2h")
	equal(t, "posts after a short restart", len(s.Do("down 20s").Posts()), 0)
	post := s.post(s.Do("down 2d"))
	if !strings.Contains(post.Text, "Deadline in 10 hours") || len(post.Pings) > 0 {
		t.Errorf("%+v", post)
	}
	equal(t, "posts later", len(s.Do("wait 1h").Posts()), 0)
}

func TestAnyReplayThatIsKeptCanBeReached(t *testing.T) {
	s := newServer(t, "ann").withoutPictures()
	s.Do("ann: /battle raid stage:1\nann: /attack 1\nann: go #general")
	s.InDB(func(tx *db.Tx) {
		b, _ := tx.Battle(1)
		for range 105 {
			b.ID, b.Place, b.DueAt, b.OwnThread = tx.NextBattleID(), db.Place{}, b.RemindAt, false
			tx.PutBattle(&b)
		}
	})
	s.Do("ann: /battle replay battle:1").Says("Battle 1 ·", "Victory")
	s.Do("ann: /play\nann: click \"Replays\"")
	for range 10 {
		s.Do(`ann: click "Older"`)
	}
	s.Do(`ann: select "Watch a replay" "Battle 1 ·"`).Says("Victory")
}
