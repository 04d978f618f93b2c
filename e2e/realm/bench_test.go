package realm_test

import (
	"testing"
	"time"

	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
	"troubadour/internal/war"
)

// BenchmarkDusk times the whole of firing a dusk's timer, commit included, for 1,000 players who have
// each marched that day. It reports the slowest dusk too, which is a season's last, with its titles.
func BenchmarkDusk(b *testing.B) {
	const players = 1000
	now, ctx := time.Date(2030, time.January, 7, 12, 0, 0, 0, time.UTC), b.Context()
	database, err := db.Open(ctx, dbtest.Location(b), db.Options{Kind: db.Sandbox})
	must(b, err)
	defer database.Close()
	s := service.New(database, library(), service.Options{Now: func() time.Time { return now }, Seed: new(uint64(1))})
	must(b, s.Pulse(ctx, 0))
	for user := range db.UserID(players) {
		c, faction := service.Caller{Server: home, User: user + 1}, []string{ember, tide, oak}[user%3]
		enrol(b, s, c, faction)
		_, err := s.Pledge(ctx, c, faction)
		must(b, err)
	}
	marchAll := func(tx *db.Tx) error {
		season, last := tx.LastSeason(), lastDusk(tx.Reader)
		for user := db.UserID(1); user <= players && season.Muster == 0; user++ {
			pledge, _ := tx.PledgeOf(user)
			hero, _ := tx.HeroOf(user)
			side := war.Banner(pledge.Faction - season.Banners[0] + 1)
			reach, battle := last.Map.Reach(side), tx.SavedMarches(user)[0]
			m := war.March{Banner: side, Region: reach[int(user/3)%len(reach)], Stars: 1 + int(user/7)%3}
			tx.SpendMarch(user, battle)
			tx.PutMarch(db.March{March: m, Battle: battle, Season: season.Number, Hero: hero.ID, SetOut: last.Day + 1, Day: last.Day + 1})
			pledge.Hero, pledge.Stars = hero.ID, pledge.Stars+m.Stars+int(hero.ID%game.HeroID(5))
			tx.PutPledge(pledge)
		}
		return nil
	}
	dusk := func() time.Duration {
		standing, err := s.WarStanding(ctx, service.Caller{Server: home})
		must(b, err)
		now = standing.Next
		must(b, s.Pulse(ctx, 2*service.Day))
		start := time.Now()
		fired, err := s.FireDue(ctx)
		must(b, err)
		same(b, "timers fired", fired, 1)
		return time.Since(start)
	}
	var total, slowest time.Duration
	for b.Loop() {
		for read(b, database, (*db.Reader).LastSeason).Muster > 0 {
			dusk()
		}
		must(b, database.InServer(ctx, home, marchAll))
		took := dusk()
		total, slowest = total+took, max(slowest, took)
	}
	b.ReportMetric(float64(total.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
