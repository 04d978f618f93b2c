package deeds_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
)

func TestADeedIsToldOnceAndItsTitleIsWornUntilAnotherIsChosen(t *testing.T) {
	t.Parallel()
	g := newGame(t, "", "ann", "bob")
	g.Do("ann: /hero sheet\nann: click \"Deeds\"").Says("Deeds done: 0 of", "Still to do", "**Star Catcher**: Earn all three stars", "Warlord")
	winAlone(g, 1).Says("new titles: Adventurer, Star Catcher and Untouchable")
	lacks(t, winAlone(g, 1).Says("Victory"), "new title")
	g.Do("restart\nbob: /hero sheet player:@ann").Says("🎖️ Untouchable")

	g.Do("ann: /play\nann: click Hero\nann: click \"Deeds\"\nann: select \"Choose your title\" \"Star Catcher\"").Says("You now wear the title **Star Catcher**")
	g.Do("bob: /leaderboard of:stars").Says("🎖️ Star Catcher")
	lacks(t, g.Do("bob: /hero sheet player:@ann\nbob: click \"Deeds\"").Says("Deeds done: 3 of"), "Still to do", "Choose your title")
	g.Do("ann: /hero deeds\nann: select \"Choose your title\" \"No title\"").Says("no title")
	lacks(t, g.Do("bob: /hero card player:@ann"), "🎖️")
}

func TestAPartysDeedsGoToThoseWhoEarnTheDrop(t *testing.T) {
	t.Parallel()
	g := newGame(t, "", "ann", "bob", "cat", "dan")
	changeAnn(g, func(h *db.Hero) { h.Level = 4 })
	g.Do("ann: /battle raid stage:1\nbob: /battle join\ncat: /battle join\ndan: /battle join\nbob: /guard\ncat: /guard")
	g.Do("ann: /attack 1").Says("Victory", "Boon Companion, Mentor")
	expectTitles(t, g, "ann", "Adventurer", "Star Catcher", "Boon Companion", "Mentor", "Untouchable")
	expectTitles(t, g, "bob", "Adventurer", "Star Catcher", "Boon Companion", "Untouchable")
	expectTitles(t, g, "dan")
}

func TestTheEndingTellsOfItsOwnTitleWhichIsThenWorn(t *testing.T) {
	t.Parallel()
	g := newGame(t, "", "ann")
	changeAnn(g, func(h *db.Hero) { h.Cleared, h.Depth = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, 11 })
	if told := winAlone(g, 12).Says("Giant Slayer").Text(); strings.Count(told, "Hero of the Song") != 1 {
		t.Errorf("the title should be told once:\n%s", told)
	}
	g.Do("ann: /battle raid stage:1 who:me difficulty:heroic\nann: /attack 1").Says("new title: Living Legend")
	g.Do("ann: /hero card").Says("🎖️ Hero of the Song")
}

func TestASeasonsHonourIsATitleToWear(t *testing.T) {
	t.Parallel()
	g := newGame(t, "", "ann")
	g.Do("ann: /faction create name:Larks\nann: /war pledge faction:Larks")
	g.InDB(func(tx *db.Tx) {
		tx.PutHonour(db.Honour{Season: 1, Title: "champion", Hero: bottest.HeroOf(tx, "ann").ID, Banner: 1, Stars: 1})
	})
	g.Do("ann: /hero deeds\nann: select \"Choose your title\" \"Champion of the Realm\"")
	g.Do("ann: /hero card\nann: click \"As text\"").Says("Title: Champion of the Realm.", "Banner: Larks (")
}

func TestANewHeroCannotWearTheTitleOfARetiredOne(t *testing.T) {
	t.Parallel()
	g := newGame(t, "", "ann")
	winAlone(g, 1)
	g.Do("ann: /hero deeds\nann: /hero retire\nann: click \"Retire\"\nann: /hero create class:mage")
	g.Do(`ann: select "Choose your title" "Star Catcher"`).Says("has not earned", "Deeds done: 0 of")
}

func TestHeroesOfTheFirstReleaseHaveTheDeedsThatTheirRecordsProve(t *testing.T) {
	t.Parallel()
	for _, move := range []string{"in place", "transferred"} {
		t.Run(move, func(t *testing.T) {
			location := copyOf(t, "society")
			if file := location; move == "transferred" {
				location = dbtest.Postgres(t)
				_, err := db.Transfer(t.Context(), file, location)
				must(t, err)
			}
			g := bottest.New(t, local.Options{Database: location})
			g.Do("fay: /hero card player:@ann\nfay: click \"As text\"").Says("Deeds: 1 of")
			expectTitles(t, g, "ann", "Adventurer")
			expectTitles(t, g, "bob", "Adventurer")
			expectTitles(t, g, "cat", "Duellist")
			expectTitles(t, g, "dan")
		})
	}
}

func TestAnOldWinWithADamagedShrineProvesNoDeed(t *testing.T) {
	t.Parallel()
	g := bottest.New(t, local.Options{Database: copyOf(t, "fixtures")})
	g.Do("ann: /hero card\nann: click \"As text\"").Says("Åsa 勇者, a level 1 Ranger.", "Deeds: 0 of")
}

func TestBattlesFromBeforeThereWereDeedsAreSearchedOnce(t *testing.T) {
	t.Parallel()
	g := newGame(t, "", "ann", "bob")
	winAlone(g, 1)
	changeAnn(g, func(h *db.Hero) { h.Deeds, h.Unsung = nil, true })
	g.Do("bob: /hero deeds player:@ann").Says("Deeds done: 3 of")
	g.InDB(func(tx *db.Tx) {
		if hero := bottest.HeroOf(tx, "ann"); hero.Unsung || len(hero.Deeds) != 3 {
			t.Errorf("the search left %+v", hero)
		}
	})
	lacks(t, winAlone(g, 1), "new title")
	g.Do("wait 100d")
	expectTitles(t, g, "ann", "Adventurer", "Star Catcher", "Untouchable")
}

func copyOf(t *testing.T, fixture string) string {
	t.Helper()
	data, err := os.ReadFile("../unattended/testdata/" + fixture + "/1.db")
	must(t, err)
	location := dbtest.SQLite(t)
	must(t, os.WriteFile(location, data, 0o600))
	return location
}

func TestDeedsAndAChosenTitleOutlastATransfer(t *testing.T) {
	t.Parallel()
	file, target := dbtest.SQLite(t), dbtest.Postgres(t)
	t.Run("play", func(t *testing.T) {
		g := newGame(t, file, "ann")
		winAlone(g, 1)
		g.Do("ann: /hero deeds\nann: select \"Choose your title\" \"Star Catcher\"")
	})
	_, err := db.Transfer(t.Context(), file, target)
	must(t, err)
	newGame(t, target).Do("ann: /hero deeds").Says("🎖️ Star Catcher", "Deeds done: 3 of")
}

func TestDeedsAreExportedAndErasedButTheLimitOnPostsStays(t *testing.T) {
	t.Parallel()
	g := newGame(t, "", "ann")
	winAlone(g, 1)
	g.Do("ann: /hero deeds\nann: select \"Choose your title\" \"Adventurer\"\nann: /hero card share:true")
	export := func() (d service.Dossier) {
		must(t, json.Unmarshal(g.Do("ann: /privacy export").Reply().Message.Files[0].Data, &d))
		return d
	}
	if d := export(); len(d.Heroes[0].Deeds) != 3 || d.Heroes[0].Title != "adventurer" || d.Servers[0].Limits[0].Kind != db.CardLimit {
		t.Errorf("the export has %+v", d)
	}
	g.Do("ann: /privacy delete\nann: click \"Delete\"\nann: /hero create class:mage")
	if d := export(); len(d.Heroes) != 1 || len(d.Heroes[0].Deeds) > 0 || d.Heroes[0].Title != "" {
		t.Errorf("after a deletion the export has %+v", d)
	}
	g.Do("ann: /hero card share:true").Says("posted your card lately")
}

func TestVerifyFindsADeedOrATitleThatWasNotEarned(t *testing.T) {
	t.Parallel()
	location := dbtest.Location(t)
	g := newGame(t, location, "ann")
	winAlone(g, 1)
	database, err := db.Open(t.Context(), location, db.Options{})
	must(t, err)
	defer database.Close()
	claims := func(deed db.Deed) func(*db.Hero) { return func(h *db.Hero) { h.Deeds = append(h.Deeds, deed) } }
	for fault, forge := range map[string]func(*db.Hero){
		`proves their deed "slayer"`:   claims(db.Deed{ID: "slayer", Battle: 1}),
		`proves their deed "duellist"`: claims(db.Deed{ID: "duellist"}),
		"recorded twice":               claims(db.Deed{ID: "flawless", Battle: 1}),
		"does not know":                claims(db.Deed{ID: "juggler"}),
		"have not earned":              func(h *db.Hero) { h.Title = "warlord" },
	} {
		var honest db.Hero
		changeAnn(g, func(h *db.Hero) { honest = *h; forge(h) })
		if audit, err := service.Verify(t.Context(), database); err != nil || !strings.Contains(fmt.Sprint(audit.Faults), fault) {
			t.Errorf("%s: verify gave %+v, %v", fault, audit, err)
		}
		changeAnn(g, func(h *db.Hero) { *h = honest })
	}
}
