// Package flat_test holds every interaction to the same work in a server of any size.
package flat_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/bot/local"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game/content"
)

// small is just large enough to fill every page and list, so that a larger server has no more to show.
var small = size{heroes: 300, factions: 150, offers: 300, openBattles: 250}

// times is how much larger the other server is.
const times = 4

// visit is a line of the tour as one server took it.
type visit struct {
	line, route string
	bill        bill
}

// takeTour bills each line with the timers and posts that follow it. It draws no pictures, which read nothing.
func takeTour(t *testing.T, database string) (visits []visit) {
	st := newStage(t, database)
	st.do(`revoke "Attach Files"`)
	for _, line := range tour(t) {
		v := visit{line: line}
		v.bill = measure(func() { v.route = st.play(line) })
		visits = append(visits, v)
	}
	st.close()
	return visits
}

// growing matches the statements whose work is that of the rows which they have to touch.
var growing = regexp.MustCompile(strings.Join([]string{
	`^SELECT user_id FROM listeners`,            // the herald's call, at most twice a day
	`^SELECT 1 FROM battles .* OFFSET \$2 - 1$`, // counts no further than the limit on open battles, which is lifted here
	`^(INSERT INTO|DELETE FROM) (main|temp)\.`,  // the scrub after an erasure
}, "|"))

func mayGrow(statement string) bool { return growing.MatchString(statement) }

// ofDusk matches those that settle a dusk or a season, which is one transaction over all who have pledged.
var ofDusk = regexp.MustCompile(`\b(FROM|INTO|UPDATE) (marches|saved_marches|pledges)\b`)

// beyond allows for rows that differ between two servers, and not for a scan of one that is several times the size.
func beyond(small, large int) bool { return large > small*3/2+200 }

// grown is the test of an interaction, whose work must not depend on the server's size.
func grown(_ string, small, large work) bool {
	return beyond(small.steps, large.steps) || large.runs > small.runs*3/2+10
}

// outgrown is the test of an upgrade, whose work may grow as fast as the server.
func outgrown(_ string, small, large work) bool { return beyond(small.steps*times, large.steps) }

// unbatched is the test of background work, which may grow so too, but only by having more batches.
func unbatched(statement string, small, large work) bool {
	return outgrown(statement, small, large) || !ofDusk.MatchString(statement) && beyond(small.longestSteps, large.longestSteps)
}

// compare fails each statement of the larger server that a test finds fault with, and shows its plan in that server's database.
func compare(t *testing.T, what string, few, many bill, faulty func(string, work, work) bool, database string) {
	t.Helper()
	for _, statement := range slices.Sorted(maps.Keys(many)) {
		if before, after := few[statement], many[statement]; faulty(statement, before, after) && !mayGrow(statement) {
			t.Errorf("%s\ntook %v, and in a larger server %v, of\n%s\n%s", what, before, after, statement, planOf(t, database, after.longest))
		}
	}
}

func TestEveryInteractionDoesTheSameWorkInALargeServer(t *testing.T) {
	installMeter(t)
	large := small.times(times).build(t)
	few, many := takeTour(t, small.build(t)), takeTour(t, copyTo(t, dbtest.SQLite(t), large))
	missed := routes(t)
	for i, visit := range many {
		if len(visit.bill) == 0 {
			t.Errorf("nothing was measured of %s", visit.line)
		}
		if visit.route == few[i].route {
			missed = slices.DeleteFunc(missed, func(route string) bool { return route == visit.route })
		}
		if isWait(visit.line) {
			compare(t, visit.line, few[i].bill, visit.bill, unbatched, large)
		} else {
			compare(t, visit.line, few[i].bill, visit.bill, grown, large)
		}
	}
	if len(missed) > 0 {
		t.Errorf("testdata/tour.txt has no line that is answered by: %s", strings.Join(missed, ", "))
	}
	t.Run("on PostgreSQL", func(t *testing.T) { checkPostgres(t, large, many) })
}

// upgradeAndUpkeep bills a server's upgrade, and then the timers that it sets and the upkeep of a year later.
func upgradeAndUpkeep(t *testing.T, s size) (database string, upgrade, upkeep bill) {
	database = s.released(t)
	upgrade = measure(func() { inServer(t, database, func(*db.Tx) {}) })
	s.grow(t, database, "expiring.sql", "{now}", fmt.Sprint(local.Epoch.UnixMilli()))
	return database, upgrade, measure(func() {
		st := newStage(t, database)
		st.do("wait 1m")
		st.close()
		d, err := db.Open(t.Context(), database, db.Options{})
		must(t, err)
		defer d.Close()
		game := service.New(d, content.Builtin(), service.Options{Now: func() time.Time { return local.Epoch.AddDate(1, 0, 0) }})
		must(t, game.Tidy(t.Context(), service.Retention{TurnLogs: time.Hour}))
	})
}

func TestAnUpgradeGrowsNoFasterThanAServerAndUpkeepHoldsItsLockNoLonger(t *testing.T) {
	installMeter(t)
	small := small.times(2) // to fill every batch
	_, smallUpgrade, smallUpkeep := upgradeAndUpkeep(t, small)
	large, upgrade, upkeep := upgradeAndUpkeep(t, small.times(times))
	compare(t, "the upgrade", smallUpgrade, upgrade, outgrown, large)
	compare(t, "upkeep", smallUpkeep, upkeep, unbatched, large)
	if len(upgrade) == 0 || len(upkeep) == 0 {
		t.Error("nothing was measured")
	}
}

func planOf(t *testing.T, database, statement string) (plan string) {
	pool := connect(t, database)
	defer pool.Close()
	rows, err := pool.QueryContext(t.Context(), "EXPLAIN QUERY PLAN "+statement)
	if err != nil { // as for a table that only a migration has
		return "no plan: " + err.Error()
	}
	defer rows.Close()
	for rows.Next() {
		var step string
		must(t, rows.Scan(new(int), new(int), new(int), &step))
		plan += "- " + step + "\n"
	}
	must(t, rows.Err())
	return plan
}
