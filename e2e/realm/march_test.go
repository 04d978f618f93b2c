package realm_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox/script"
	"troubadour/db"
	"troubadour/internal/war"
)

func TestANewcomerTapsFromTheMenuToAPledgeAndThenToAMarch(t *testing.T) {
	r := newRealm(t, "ann")
	r.Do("ann: /play\nann: click Skip").Says("waits for someone to raise a banner")
	r.Do(`ann: click "War map"`).Says("join a faction")
	r.Do(`ann: click "Join Tidecallers"`).Says("Choose a banner")
	muster := r.Do(`ann: click "Pledge to Tidecallers"`).Says("the muster", "at 20:00 UTC (in 1 day 8 hours)")
	if !strings.Contains(muster.Reply().Alt, "Tidecallers") {
		t.Errorf("the muster's picture shows %q", muster.Reply().Alt)
	}
	r.dusks(1).Do("ann: /war march").Refused("still mustering", "in 1 day")

	menu := r.dusks(1).Do("ann: /play").Says("A march is waiting")
	same(t, "the first button", menu.Reply().Buttons[0], "March")
	r.Do("ann: click March\nann: click Attack").Says("You march for Tidecallers")
	lacks(t, r.Do("ann: /play").Says("round 1 of", "👉"), "No order is suggested")
	r.typeOut("ann").Says("🚩", "no march left")
	lacks(t, r.Do("ann: /play"), "is waiting** for")
	for _, m := range r.Discord.Messages() {
		if !m.Private {
			t.Errorf("the war posted in public: %s", m.Text())
		}
	}
}

func TestAWaitingMarchComesBeforeTheTutorial(t *testing.T) {
	r := newRealm(t, "ann:"+ember).withoutPictures().dusks(2)
	r.Do("ann: /play\nann: click March\nann: click Attack").Says("You march for")
}

func TestAMarchIsRefusedWithTheWayOn(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob:"+tide, "cat").withoutPictures().dusks(2)
	m, near := r.last().Map, r.target("ann")
	r.Do("cat: /war march").Refused("no banner", "/war pledge")
	r.Do("dan: /war march").Refused("hero")
	r.Do("dan: /war map").Says("You need a hero", ember)
	r.Do("ann: /war march region:%s", m.Regions[war.Middle].Name).Refused("out of reach", near)
	r.Do("ann: /war march region:%s", m.Regions[m.Camp(2)].Name).Refused("is a camp", near)
	r.Do("ann: /war march region:@everyone").Refused("cannot find the region", near)
	r.Do(`ann: click "Choose a region"`).Says("Where will you march?")
	same(t, "marches after refusals", r.saved("ann"), 1)

	choices := r.Do("ann: complete /war march region:").Reply().Choices
	same(t, "suggestions", len(choices), len(m.Reach(1)))
	r.Do("ann: /war march region:%q", choices[0].Name).Says("You march for", choices[0].Value)
	r.Do("ann: /war march region:%s", near).Says("a march under way")
	r.Do("ann: /battle leave\nann: /war march").Refused("no march left", "in 1 day", "Win a raid")
	theirs := r.target("bob")
	r.Do("bob: /war march region:%q", " "+strings.ToUpper(theirs[:len(theirs)-1])).Says("You march for", theirs)
}

func TestThreeMarchesAreSavedAndARaidWithAnotherPlayerBringsOneMoreADay(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob").withoutPictures().dusks(2 + 4)
	same(t, "saved", r.saved("ann"), 3)
	r.winRaid("ann")
	same(t, "after a raid alone", r.saved("ann"), 3)
	r.winRaid("ann", "bob")
	same(t, "after a raid together", r.saved("ann"), 4)
	r.dusks(1).winRaid("ann", "bob")
	same(t, "the most", r.saved("ann"), 4)
	r.dusks(1).spend("ann")
	r.spend("ann")
	r.winRaid("ann", "bob")
	r.winRaid("ann", "bob")
	same(t, "after two raids in a day", r.saved("ann"), 3)
	r.enlist("bob", ember)
	same(t, "a newcomer's", r.saved("bob"), 1)
}

func TestAMarchChangesNoHeroAndIsNoneOfTheirThreeBattles(t *testing.T) {
	r := newRealm(t, "ann:"+ember).withoutPictures().dusks(3)
	sheet := func() string {
		return read(t, r.db, func(in *db.Reader) string {
			hero, _ := in.HeroOf(r.caller("ann").User)
			return fmt.Sprint(hero.Level, hero.Survived, hero.Cleared, hero.StarTotal(), len(in.Pack(hero.ID)))
		})
	}
	before := sheet()
	m := r.win("ann")
	same(t, "the hero", sheet(), before)
	r.Do("ann: /battle replay battle:%d", m.Battle).Says("Victory")
	r.Do(`ann: click "Replays"`).Says("march")

	r.setOut("ann")
	for range 3 {
		r.Do("ann: /battle raid stage:1 who:me").Says("round 1 of")
	}
	r.finish("ann")
	r.dusks(1).setOut("ann")
}

func TestARegionHasOneBoardADay(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob:"+ember).withoutPictures().dusks(2)
	region := r.target("ann")
	board := func(player string) string {
		r.Do("%s: /war march region:%s", player, region)
		p, err := underWay(t.Context(), r.twin, r.caller(player))
		must(t, err)
		same(t, "the first stand-in's class", p.State.Hero(1).Class, p.Players[p.Viewer].Class)
		r.Do("%s: /battle leave", player)
		return asJSON(t, p.State.Setup.Stage)
	}
	today := board("ann")
	same(t, "a friend's board", board("bob"), today)
	if r.dusks(1); board("ann") == today {
		t.Error("the next day has the same board")
	}
}

func TestDuskCountsTheStarsAndTheHistoryNamesWhoWonThem(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob:"+ember, "cat:"+tide).dusks(2)
	region, m := r.target("ann"), r.win("ann")
	r.Do("bob: /war march").Says("your banner has sent " + strings.Repeat("★", m.Stars))
	r.win("bob")
	r.Do("cat: /war history").Says("Season 1** began", ember+" and "+tide)
	same(t, "the owner", r.dusks(1).last().Map.Holds[m.Region].Owner, m.Banner)
	r.Do("cat: /war history").Says("dusk 1", "**"+region+"** fell to "+ember, "ann", "bob")
	r.Do(`cat: click "As text"`).Says("Changed hands at the last dusk: " + region)
	r.Do("cat: click Earlier").Says("began")
	r.Do("cat: click Later").Says("dusk 1")
	r.Do(`cat: click "Hall of fame"`).Says("No season has ended")
	if words := r.Do("cat: /war map text:true").Says("It holds " + region); words.Reply().Image != "" {
		t.Error("the text form has a picture")
	}
}

func TestAMarchThatStraddlesDuskCountsAtTheNextAndIsCalledOffAtTheSecond(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob:"+ember).withoutPictures().dusks(2)
	r.setOut("ann")
	r.setOut("bob")
	same(t, "clashes", len(r.dusks(1).last().Report.Clashes), 0)
	m := r.finish("ann")
	same(t, "its day", m.Day, 2)
	r.Do("bob: /play")
	if !slices.ContainsFunc(r.dusks(1).last().Report.Clashes, func(c war.Clash) bool { return c.Region == m.Region }) {
		t.Error("the second dusk did not count it")
	}
	r.Do(`bob: click "As text"`).Says("called off")
	same(t, "bob's marches", r.saved("bob"), 2)
	r.setOut("bob")
}

// looks are all the screens that a player could ask for.
func (r realm) looks(player string) (transcript []string) {
	r.t.Helper()
	note := func(seen bottest.Seen) {
		for _, output := range seen.Outputs {
			output.Line = 0
			for _, file := range output.Message.Files {
				output.File += fmt.Sprintf(" %x", sha256.Sum256(file.Data))
			}
			output.Image = ""
			transcript = append(transcript, asJSON(r.t, output))
		}
	}
	for _, line := range []string{
		"/play", "/war map", "/war map text:true", "/war march", "/war history", `click "Hall of fame"`, "complete /war march region:", "complete /war pledge faction:",
		"/hero sheet player:@bob", "/hero card player:@bob", "/faction info faction:" + tide, "/faction list", "/admin herald", "/hero deeds player:@bob", "/battle list", "complete /battle replay battle:",
		"/leaderboard of:heroes", "/leaderboard of:factions", "/play", "click Arena", "/war march region:" + r.target(player),
	} {
		note(r.Do("%s: %s", player, line))
	}
	note(r.Do("%s: go #tavern", player))
	note(r.typeOut(player))
	for number := range 12 {
		for _, command := range []string{"/battle log", "/battle replay", "/battle join", "/board", "/admin pause"} {
			note(r.Do("%s: %s battle:%d", player, command, number))
		}
	}
	note(r.Do("%s: /war map", player))
	note(r.Do("%s: /battle raid stage:1 who:me", player))
	note(r.Do("%s: /battle raid stage:1", player))
	return transcript
}

func TestNothingBeforeDuskDependsOnARivalsMarches(t *testing.T) {
	t.Parallel()
	world := func(rivalsMarch bool) (before []string, after string) {
		r := startRealm(t, "ann:"+ember, "bob:"+tide, "cat:"+tide).dusks(2 + 2)
		r.Do("ann: /admin herald channel:#general")
		r.winRaid("bob", "cat")
		r.dusks(1)
		if r.hear = func(post script.Output) { before = append(before, post.Text) }; rivalsMarch {
			r.win("cat")
			r.spend("cat")
			r.win("bob")
		}
		r.winRaid("bob", "cat")
		if r.Do("wait 2h"); rivalsMarch {
			r.setOut("bob")
		}
		r.Do("wait 21h")
		looks := r.looks("ann")
		r.hear = nil
		return append(before, looks...), r.dusks(1).Do("ann: /war history").Text()
	}
	quiet, quietDusk := world(false)
	busy, busyDusk := world(true)
	same(t, "screens", len(busy), len(quiet))
	for i := range quiet {
		same(t, "a screen", busy[i], quiet[i])
	}
	if quietDusk == busyDusk {
		t.Error("the worlds do not differ after dusk either")
	}
}

func TestARaidsMarchIsAnnouncedAndIsPromisedOnlyIfThereIsRoom(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob").withoutPictures().dusks(2 + 2)
	var posts string
	r.hear = func(post script.Output) { posts += post.Text }
	r.Do("ann: /war map").Says("Win a raid")
	r.winRaid("ann", "bob")
	r.winRaid("ann", "bob")
	same(t, "times told", strings.Count(posts, "extra march"), 1)
	lacks(t, r.dusks(1).Do("ann: /war map").Says("4 marches"), "Win a raid")
}

func TestAMarchUnderWayComesBeforeARaidThatHasNoClock(t *testing.T) {
	r := newRealm(t, "ann:"+ember).withoutPictures()
	r.Do("ann: /battle raid stage:1 who:me")
	region := r.dusks(2).target("ann")
	r.setOut("ann")
	r.Do("ann: /play").Says(region)
}

func TestAMarchsEndAndTheHistorySayHowStarsBecameForce(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob:"+tide).withoutPictures().dusks(3)
	r.Do("ann: /war march").Says("A smaller banner")
	region := r.target("ann")
	r.win("ann")
	r.setOut("ann")
	r.typeOut("ann").Says("-# " + region + " · held by the Silence")
	percent := r.dusks(1).last().Report.Multipliers[1]
	told := r.Do("bob: /war history").Says(fmt.Sprintf("A star counted %g for %s.", float64(percent)/100, ember), "Force: "+ember)
	lacks(t, told, " for "+tide)
}
