package heroes_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
)

// ratStage has one rat, which dies of any blow. Its feat is to win in the first round.
const ratStage = `
name = "Rat Run %[1]d"
number = %[1]d
theme = "meadow"
goal = "defeat"
rounds = 2
map = """
r . . . .
. . . . .
. . . . .
. . . . .
@ @ @ @ .
"""
[mobs]
r = { kind = "rat", health = 1, damage = [1, 1] }
[feat]
kind = "round"
count = 1
`

// ratCampaign has rat stages for the first two and the last, and a Knight for each player.
func ratCampaign(t *testing.T, players ...string) *bottest.Game {
	t.Helper()
	stages := map[string]string{}
	for id, number := range map[string]int{"first": 1, "second": 2, "last": 12} {
		stages[id] = fmt.Sprintf(ratStage, number)
	}
	g := gameWith(t, stages)
	g.Do(`revoke "Attach Files"`)
	for _, player := range players {
		g.Do("%s: /hero create class:knight", player)
	}
	return g
}

func hasCleared(g *bottest.Game, player string, depth int) {
	changeHero(g, player, func(h *db.Hero) {
		for h.Depth < depth {
			h.Depth++
			h.Cleared = append(h.Cleared, h.Depth)
		}
	})
}

func rewardOf(g *bottest.Game, id db.BattleID) (reward db.Reward) {
	g.InDB(func(tx *db.Tx) {
		entries := tx.EntriesOf(bottest.HeroOf(tx, "ann").ID)
		reward = entries[slices.IndexFunc(entries, func(e db.Entry) bool { return e.Battle == id })].Reward
	})
	return reward
}

func TestStarsAddUpOverBattlesAndTheSummarySaysWhatIsMissing(t *testing.T) {
	g := ratCampaign(t, "ann")
	g.Do("ann: /battle raid stage:1 who:me\nann: click \"Lead all\"")
	g.Do("%sann: /attack 1", strings.Repeat("ann: /pass\n", 4)).Says("★ Nobody fell", "☆ Feat: win by round 1", "2 new stars (victory, nobody fell)")
	g.Do("ann: /battle raid stage:1").Says("Feat: win by round 1", "Your best here: ★★☆")
	g.Do("ann: /attack 1").Says("★ Feat done", "1 new star (feat)")
	lacks(t, g.Do("ann: go #general\nann: /battle raid stage:1 who:me\nann: /attack 1").Says("Victory"), "new star")

	g.Do("restart\nann: /play").Says("★ 3 of 72")
	g.Do(`ann: click "Stages"`).Says("Rat Run 1 · ★★★ · Heroic ☆☆☆", "Rat Run 2 · ☆☆☆")
	g.Do("ann: /hero sheet").Says("★ 3 of 72")
	if choices := fmt.Sprint(g.Do("ann: complete /battle raid stage:1").Reply().Choices); !strings.Contains(choices, "★★★") {
		t.Errorf("the suggestions are %s", choices)
	}
	g.Do(`ann: /battle raid who:me stage:"Rat Run 1 · stage 1 · defeat · cleared · ★★★ · Heroic ☆☆☆"`).Says("Rat Run 1")
}

func TestOneWhoEarnsNoDropEarnsNoStar(t *testing.T) {
	g := ratCampaign(t, "ann", "bob")
	g.Do("ann: /battle raid stage:1\nbob: /battle join\nann: /attack 1").Says("Victory", "no drop")
	g.Do("bob: /hero sheet").Says("★ 0 of 72")
	lacks(t, g.Do("bob: /leaderboard of:stars").Says("**1.** ann · ★ 3 of 72"), "bob")
}

// Two games have the same dice for their first battle, so only the bonus differs.
func TestANewStarAndHeroicEachRaiseTheDropByARarity(t *testing.T) {
	t.Parallel()
	rarities := []game.Rarity{game.Common, game.Uncommon, game.Rare, game.Epic, game.Legendary}
	all := game.Stars{Won: true, NoneFell: true, Feat: true}
	cases := []struct {
		difficulty game.Difficulty
		had        bool
		got        int
	}{{game.Normal, true, 0}, {game.Normal, false, 0}, {game.Heroic, true, 0}, {game.Heroic, false, 0}}
	t.Run("play", func(t *testing.T) {
		for i, c := range cases {
			t.Run(fmt.Sprint(c.difficulty, c.had), func(t *testing.T) {
				g := ratCampaign(t, "ann")
				if hasCleared(g, "ann", 1); c.had {
					changeHero(g, "ann", func(h *db.Hero) {
						h.Stars = []db.Best{{Venue: db.Venue{Number: 1, Heroic: c.difficulty == game.Heroic}, Stars: all}}
					})
				}
				g.Do("ann: /battle raid stage:1 who:me difficulty:%s\nann: /attack 1", c.difficulty)
				cases[i].got = slices.Index(rarities, rewardOf(g, 1).Drops[0].Item.Rarity)
			})
		}
	})
	for i, steps := range []int{0, 1, 1, 2} {
		if cases[i].got != cases[0].got+steps {
			t.Errorf("%+v should be %d above %d", cases[i], steps, cases[0].got)
		}
	}
}

func TestAHostsStageKeepsStarsThatDoNotCountInTheTotal(t *testing.T) {
	g := newGame(t, "ann")
	g.Do("ann: /battle raid stage:pushover who:me\nann: /attack 1").Says("3 new stars")
	g.Do("ann: /hero sheet\nann: click \"Stages\"").Says("★ 0 of 72", "Pushover · ★★★")
	lacks(t, g.Do("ann: /battle raid stage:pushover who:me\nann: /attack 1").Says("Victory"), "new star")
}

func TestClearingTheLastStageTellsTheEndingOnceAndGivesATitle(t *testing.T) {
	const passage, title = "The last blow falls", "Hero of the Song"
	g := ratCampaign(t, "ann", "bob")
	hasCleared(g, "ann", 11)
	lacks(t, g.Do("ann: /hero sheet"), title)
	g.Do("ann: /battle raid who:me\nann: /attack 1").Says(passage, "ann has earned the title", title)
	g.Do("bob: /hero sheet player:@ann").Says(title)
	lacks(t, g.Do("ann: /battle raid stage:12 who:me\nann: /attack 1").Says("Victory"), passage)

	hasCleared(g, "bob", 12) // as one who did so before there was an ending
	g.Do("bob: /hero sheet").Says(title, "★ 12 of 72")
	g.Do("bob: click \"Stages\"\nbob: select \"Choose a stage\" \"Stage 12\"").Says(passage)
}

func TestStagesClearedWithTheFirstReleaseKeepTheirFirstStar(t *testing.T) {
	t.Parallel()
	fixture, err := os.ReadFile("../unattended/testdata/society/1.db")
	location := dbtest.SQLite(t)
	if err != nil || os.WriteFile(location, fixture, 0o600) != nil {
		t.Fatal("cannot copy the fixture: ", err)
	}
	g := bottest.New(t, local.Options{Database: location})
	g.Do("ann: /leaderboard of:stars").Says("**1.** ann · ★ 2 of 72", "**2.** bob · ★ 1 of 72")
	g.Do("ann: /hero sheet\nann: click \"Stages\"").Says("★☆☆ · Heroic ☆☆☆")

	const underOldRules = 4
	g.Do("promote ann\nann: /admin resume battle:%d", underOldRules)
	for round := 0; len(rewardOf(g, underOldRules).Drops) == 0; round++ {
		if lacks(t, g.Do("ann: /guard"), "★"); round > 40 {
			t.Fatal("the raid was not won")
		}
	}
	g.InDB(func(tx *db.Tx) {
		if stars := bottest.HeroOf(tx, "ann").Stars; len(stars) != 1 || stars[0].Stars != (game.Stars{Won: true}) {
			t.Errorf("a win under the first rules gave %+v", stars)
		}
	})
	g.Do("bob: go #general\nbob: /battle raid stage:2 difficulty:heroic who:me").Says("No order is suggested")
}

func TestStarsTalentsTipsAndCommandAreExportedAndErased(t *testing.T) {
	g := ratCampaign(t, "ann")
	changeHero(g, "ann", func(h *db.Hero) { h.Level = 2 })
	g.Do(`
		grant "Attach Files"
		ann: /hero talents
		ann: select "Level 2 talent" "Whirlwind"
		ann: /battle raid stage:1 who:me
		ann: click "Attack"
		ann: /hero class mage
		ann: /battle raid difficulty:heroic who:me
		ann: click "Automatic"`)
	export := func() (d service.Dossier) {
		if err := json.Unmarshal(g.Do("ann: /privacy export").Reply().Message.Files[0].Data, &d); err != nil {
			t.Fatal(err)
		}
		return d
	}
	hero := export().Heroes[0]
	heroic := hero.Battles[1]
	if len(hero.Stars) != 1 || hero.Stars[0].Count() != 3 || len(hero.Talents) != 1 || len(hero.FormerClasses) != 1 || len(hero.Taught) == 0 ||
		heroic.Difficulty != game.Heroic || heroic.Commanded == nil || *heroic.Commanded {
		t.Errorf("the export has %+v", hero)
	}
	var id game.HeroID
	g.InDB(func(tx *db.Tx) { id = bottest.HeroOf(tx, "ann").ID })
	g.Do("ann: /privacy delete\nann: click \"Delete\"")
	g.InDB(func(tx *db.Tx) {
		if _, kept := tx.Hero(id); kept || len(tx.TaughtTo(id)) > 0 {
			t.Error("the hero, or what they were taught, is kept")
		}
	})
}

func TestVerifyFindsStarsOnAStageThatWasNeverWon(t *testing.T) {
	t.Parallel()
	location := dbtest.Location(t)
	g := bottest.New(t, local.Options{Database: location})
	g.Do("ann: /hero create class:knight")
	changeHero(g, "ann", func(h *db.Hero) { h.Stars = []db.Best{{Venue: db.Venue{Number: 3}, Stars: game.Stars{Won: true}}} })
	database, err := db.Open(t.Context(), location, db.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	if audit, err := service.Verify(t.Context(), database); err != nil || !strings.Contains(fmt.Sprint(audit.Faults), "have not won") {
		t.Errorf("verify gave %+v, %v", audit, err)
	}
	changeHero(g, "ann", func(h *db.Hero) { h.Stars = nil })
}
