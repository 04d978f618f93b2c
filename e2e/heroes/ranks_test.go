package heroes_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
)

var rankMark = regexp.MustCompile(`(?m)^\*\*(\d+)\.\*\*`)

func hasRanks(t *testing.T, seen bottest.Seen, want string) {
	t.Helper()
	var ranks []string
	for _, match := range rankMark.FindAllStringSubmatch(seen.Text(), -1) {
		ranks = append(ranks, match[1])
	}
	if got := strings.Join(ranks, " "); got != want {
		t.Errorf("the ranks are %q, and should be %q:\n%s", got, want, seen.Text())
	}
}

func lacks(t *testing.T, seen bottest.Seen, phrase string) {
	t.Helper()
	if strings.Contains(seen.Text(), phrase) {
		t.Errorf("%q is in:\n%s", phrase, seen.Text())
	}
}

func changeHero(g *bottest.Game, player string, change func(*db.Hero)) {
	g.InDB(func(tx *db.Tx) {
		hero := bottest.HeroOf(tx, player)
		change(&hero)
		tx.PutHero(&hero)
	})
}

func crowd(n int) (players []string) {
	for i := range n {
		players = append(players, fmt.Sprintf("hero%c", 'a'+i))
	}
	return players
}

func TestEqualHeroesShareARankAcrossPages(t *testing.T) {
	players := crowd(13)
	g := newGame(t, players...)
	for i, player := range players {
		worth := map[int]int{0: 2, 1: 2, 12: 0}[i]
		if i > 1 && i < 12 {
			worth = 1
		}
		changeHero(g, player, func(h *db.Hero) { h.Level, h.Survived, h.Rating, h.Arenas = 1+worth, i, 1000+worth, 1 })
	}
	for _, of := range []string{"heroes", "arena"} {
		hasRanks(t, g.Do("heroa: /leaderboard of:%s", of), "1 1 3 3 3 3 3 3 3 3")
		hasRanks(t, g.Do("heroa: click Next"), "3 3 13")
	}
}

func TestNextOnARankingThatHasShrunkShowsItsLastPage(t *testing.T) {
	g := newGame(t, crowd(11)...)
	g.Do("heroa: /leaderboard\nherok: /hero retire\nherok: click Retire\nheroa: click Next").Says("heroa", "heroj")
}

func TestABannedPlayerIsInNoRankingUntilTheBanIsLifted(t *testing.T) {
	g := newGame(t, "ann", "bob", "cyd")
	g.Do("ann: /faction join Emberguard\nbob: /faction join Oakwardens\nbob: /faction join Tidecallers\ncyd: /faction join Oakwardens")
	changeHero(g, "bob", func(h *db.Hero) { h.Cleared, h.Depth, h.Arenas = []int{1}, 1, 1 })
	g.Do("ann: /admin ban player:@bob")
	lacks(t, g.Do("ann: /leaderboard"), "bob")
	lacks(t, g.Do("ann: /leaderboard of:arena"), "bob")
	hasRanks(t, g.Do("ann: /leaderboard of:factions"), "1 1")

	g.Do("ann: /admin unban player:@bob")
	g.Do("ann: /leaderboard").Says("**1.** bob")
	g.Do("ann: /leaderboard of:arena").Says("**1.** bob")
	hasRanks(t, g.Do("ann: /leaderboard of:factions").Says("**1.** Oakwardens"), "1 2 3")
}

func TestBansLeaveAPageFull(t *testing.T) {
	g := newGame(t, crowd(13)...)
	g.Do("heroa: /admin ban player:@herob\nheroa: /admin ban player:@heroc\nheroa: /leaderboard").Says("herol")
	hasRanks(t, g.Do("heroa: click Next").Says("herom"), "1")
}

func TestAnEmptyArenaBoardSaysWhetherAnyWasFought(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Do("ann: /leaderboard of:arena").Says("No arena has been fought")
	g.Do("ann: /faction join Emberguard\nann: /battle arena\nbob: /battle join\nann: /battle start")
	g.Do("bob: /faction join Emberguard\nann: click \"Agree\"\nbob: /faction join Emberguard\nann: /pass")
	g.Do("ann: /leaderboard of:arena").Says("Arenas have been fought")
}

// winWeekly arms the player so that nothing withstands them, and takes each offered order.
func winWeekly(t *testing.T, g *bottest.Game) {
	t.Helper()
	blade := sword("Doom", 5000)
	blade.Item.AC = 1000
	g.Grant("ann", blade)
	g.Do("ann: /item equip item:doom\nann: /battle raid stage:weekly who:me")
	for range 30 {
		if strings.Contains(g.Do("ann: /play\nann: click \"Attack\"").Text(), "Victory") {
			return
		}
	}
	t.Fatal("the weekly stage was not won")
}

func TestAWeeklyRaidNamesTheFactionsThatItDidScoreFor(t *testing.T) {
	g := newGame(t, "ann")
	g.Do("ann: /faction join Emberguard\nann: /faction join Tidecallers")
	winWeekly(t, g)
	hasRanks(t, g.Do("ann: /leaderboard of:weekly"), "1 1")
	g.Do("ann: /faction leave Emberguard\nann: /faction join Oakwardens")
	lacks(t, g.Do("ann: /battle replay").Says("scores for Emberguard and Tidecallers"), "Oakwardens")

	g.InDB(func(tx *db.Tx) {
		entry := tx.Entries(1)[0]
		entry.Reward.Weekly, entry.Reward.ScoredFor = false, nil
		tx.PutEntry(&entry)
	})
	lacks(t, g.Do("ann: /battle replay").Says("no record of which"), "Oakwardens")
}

func TestAWeeklyWinForNoFactionStaysSo(t *testing.T) {
	g := newGame(t, "ann")
	winWeekly(t, g)
	g.Do("ann: /faction join Emberguard\nann: /battle replay").Says("scores for no faction")
	g.Do("ann: /leaderboard of:weekly").Says("It has been won")
}

func TestTheWeeklyStageComesWithAWarningUntilAHeroIsReady(t *testing.T) {
	g := newGame(t, "ann")
	g.Do("ann: /leaderboard of:weekly").Says("is as hard as stage", "your next is stage 1")
	changeHero(g, "ann", func(h *db.Hero) { h.Cleared, h.Depth = []int{1, 2, 3, 4, 5, 6, 7, 8}, 8 })
	lacks(t, g.Do("ann: /leaderboard of:weekly"), "is as hard as stage")
}
