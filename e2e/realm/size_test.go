package realm_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/sandbox/script"
	"troubadour/db"
	"troubadour/internal/war"
)

// crowd has six banners of so many players each, all with the longest names, and a map.
func crowd(t *testing.T, each int) (r realm, players []string) {
	t.Helper()
	r = newRealm(t, "ann").withoutPictures()
	for i := range war.MaxBanners * each {
		player, faction := fmt.Sprint("p", i), fmt.Sprintf("%s%d", strings.Repeat("F_", 11), i/each)
		players = append(players, player)
		r.Do("%s: /hero create class:mage name:%s%d", player, strings.Repeat("n_", 11), i)
		if i%each == 0 {
			r.Do("%s: /faction create name:%s\n%[1]s: /faction manage open:true", player, faction)
		}
		r.enlist(player, faction)
	}
	return r.dusks(2), players
}

// marchEverywhere stores for each player a march on every region within reach, with no battle behind it.
func (r realm) marchEverywhere(players []string) {
	r.t.Helper()
	for _, player := range players {
		s, err := r.twin.WarStanding(r.t.Context(), r.caller(player))
		must(r.t, err)
		must(r.t, r.db.InServer(r.t.Context(), home, func(tx *db.Tx) error {
			for _, region := range s.Reach() {
				m := war.March{Banner: s.Side, Region: region, Stars: 1 + (int(s.Side)*int(region)+s.Today())%war.MaxStars}
				tx.PutMarch(db.March{March: m, Battle: tx.NextBattleID(), Season: s.Number, Hero: s.Hero.ID, SetOut: s.Today(), Day: s.Today()})
			}
			s.Pledge.Hero, s.Pledge.Stars = s.Hero.ID, 1
			tx.PutPledge(s.Pledge)
			return nil
		}))
	}
}

func TestTheScreensOfACrowdedWarAreWhole(t *testing.T) {
	r, players := crowd(t, 4)
	r.Do("ann: /admin herald channel:#general")
	r.hear = func(post script.Output) {
		if strings.Contains(post.Text, "…") {
			t.Errorf("a post is cut:\n%s", post.Text)
		}
	}
	// whole reads every page of a screen.
	whole := func(line string) (text string) {
		t.Helper()
		for more := true; more; line = `click "More regions"` {
			page := r.Do("p0: %s", line).Reply()
			if text, more = text+page.Text, slices.Contains(page.Buttons, "More regions"); strings.Contains(page.Text, "…") {
				t.Errorf("%s is cut:\n%.200s", line, page.Text)
			}
		}
		return text
	}
	for range 4 {
		r.marchEverywhere(players)
		r.dusks(1)
	}
	r.marchEverywhere(players)
	whole("/war map")
	whole("/war march")
	told, dusk := whole("/war history"), r.last()
	for _, clash := range dusk.Report.Clashes {
		same(t, "lines for a region", strings.Count(told, "- **"+dusk.Map.Regions[clash.Region].Name+"**"), 1)
	}
	r.dusks(war.Days - 5).marchEverywhere(players)
	r.dusks(1)
	whole("/war history")
	whole(`click "Hall of fame"`)
}
