package realm_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"troubadour/bot/sandbox/script"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/internal/war"
)

func TestTwelvePlayersGoThroughTwoSeasons(t *testing.T) {
	if testing.Short() {
		t.Skip("two seasons take a while")
	}
	const mostPosts = 6
	r := newRealm(t).withoutPictures()
	berlin, err := time.LoadLocation("Europe/Berlin")
	must(t, err)
	r.Do("wait 45d") // so that the clocks go forward in the second season
	r.Do(`owner: /admin herald channel:#general dusk:"20:00 Europe/Berlin"`)
	var posted []time.Time
	told := map[string]int{}
	r.hear = func(post script.Output) {
		heading, _, _ := strings.Cut(post.Text, ".**")
		posted = append(posted, r.Bot.Now())
		told[heading]++
	}
	var players []string
	for i, faction := range []string{ember, tide, ember, oak, ember, tide, ember, oak, ember, tide, ember, tide} {
		players = append(players, fmt.Sprint("hero", string(rune('a'+i))))
		r.Do("%s: /hero create class:%s", players[i], library().Classes()[i%4].ID)
		r.enlist(players[i], faction)
	}

	turn, start, hours := 0, r.Bot.Now(), map[int]bool{}
	for season := 1; season <= 2; season++ {
		r.dusks(2)
		for day := 1; day <= war.Days; day++ {
			r.Do("%s: /war map", players[turn%12]).Says(fmt.Sprintf("season %d: day %d of", season, day))
			for range 2 {
				turn++
				r.Do("%s: /war march\n%[1]s: click Attack", players[turn%12]).Says("You march for")
				if turn%9 == 0 {
					r.Do("restart")
				}
				r.typeOut(players[turn%12]).Says("🚩")
			}
			if season == 1 && day == 10 {
				r.Do("down 2d")
			}
			r.dusks(1)
			same(t, "the hour in Berlin", r.Bot.Now().In(berlin).Format("15:04"), "20:00")
			hours[r.Bot.Now().Hour()] = true
			if day%7 == 0 {
				r.Do("restart")
			}
			r.Do("%s: /war history", players[0]).Says(fmt.Sprintf("Season %d, dusk %d", season, day))
		}
		r.Do("%s: /war history", players[1]).Says(fmt.Sprintf("**Season %d** went to **", season), "Warlord", "Champion")
	}
	for season := 1; season <= 2; season++ {
		same(t, "posts of a beginning", told[fmt.Sprintf("🚩 **Season %d begins", season)], 1)
		for day := 1; day < war.Days; day++ {
			same(t, fmt.Sprint("posts of dusk ", day), told[fmt.Sprintf("🌒 **Season %d, dusk %d of %d", season, day, war.Days)], 1)
		}
		same(t, "posts of an end", told[fmt.Sprintf("🏆 **Season %d is over", season)], 1)
	}
	for i := mostPosts; i < len(posted); i++ {
		if posted[i].Sub(posted[i-mostPosts]) < service.Day {
			t.Errorf("the herald posted over %d times in the day up to %v", mostPosts, posted[i])
		}
	}
	same(t, "hours of dusk in UTC", len(hours), 2)
	same(t, "days gone by", int(r.Bot.Now().Sub(start)/service.Day), 2*(2+war.Days)-1+2)
	same(t, "marches counted", read(t, r.db, func(in *db.Reader) (n int) {
		for day := range 2 * war.Days {
			n += len(in.MarchesOn(1+day/war.Days, 1+day%war.Days))
		}
		return n
	}), turn)
}

func TestVerifyRecomputesTheMapFromTheMarches(t *testing.T) {
	r := newRealm(t, "ann:"+ember).withoutPictures().dusks(2)
	m := r.win("ann")
	dusk := r.dusks(1).last()
	finds := func(want string, damage, mend func(*db.Tx)) {
		t.Helper()
		r.InDB(damage)
		audit, err := service.Verify(t.Context(), r.db)
		must(t, err)
		if !strings.Contains(fmt.Sprint(audit.Faults), want) {
			t.Errorf("%q is not among %v", want, audit.Faults)
		}
		r.InDB(mend)
	}
	moved, poorer, redrawn := m, m, r.last()
	moved.Region, poorer.Stars, redrawn.Map.Holds[war.Middle].Owner = war.Middle, m.Stars-1, 1
	putMarch := func(m db.March) func(*db.Tx) { return func(tx *db.Tx) { tx.PutMarch(m) } }
	finds("dusk 1 is not what its marches lead to", putMarch(moved), putMarch(m))
	finds("and it won", putMarch(poorer), putMarch(m))
	finds("dusk 1 is not what", func(tx *db.Tx) { tx.PutDusk(&redrawn) }, func(tx *db.Tx) { tx.PutDusk(&dusk) })
	timer := read(t, r.db, func(in *db.Reader) db.Timer { return in.TimersOf(db.Subject{})[0] })
	finds("no dusk is set", func(tx *db.Tx) { tx.PutTimer(db.Timer{Kind: timer.Kind}) }, func(tx *db.Tx) { tx.PutTimer(timer) })
}

// Each replica has connections of its own, and they race for every march and every dusk.
func TestTwoReplicasAtOnceSettleEachDuskOnce(t *testing.T) {
	t.Parallel()
	location, now, ctx := dbtest.Postgres(t), time.Date(2030, time.January, 7, 12, 0, 0, 0, time.UTC), t.Context()
	var replicas [2]*service.Service
	var database *db.DB
	for i := range replicas {
		opened, err := db.Open(ctx, location, db.Options{Kind: db.Sandbox})
		must(t, err)
		t.Cleanup(func() { must(t, opened.Close()) })
		database, replicas[i] = opened, service.New(opened, library(), service.Options{Now: func() time.Time { return now }, Seed: new(uint64(1))})
	}
	onBoth := func(do func(*service.Service) error) {
		var racers sync.WaitGroup
		for _, s := range replicas {
			racers.Go(func() {
				if err := do(s); err != nil {
					t.Error(err)
				}
			})
		}
		racers.Wait()
	}
	must(t, replicas[0].Pulse(ctx, 0))
	players := []service.Caller{{Server: home, User: 1}, {Server: home, User: 2}, {Server: home, User: 3}}
	for i, c := range players {
		faction := []string{ember, tide, oak}[i]
		enrol(t, replicas[i%2], c, faction)
		onBoth(func(s *service.Service) error { _, err := s.Pledge(ctx, c, faction); return err })
	}
	for day := -1; day <= war.Days; day++ {
		c := players[(day+1)%len(players)]
		before, err := replicas[0].WarStanding(ctx, c)
		must(t, err)
		if day > 0 {
			same(t, "today", before.Today(), day)
			onBoth(func(s *service.Service) error {
				_, _, err := s.March(ctx, c, before.Last.Map.Regions[before.Reach()[0]].Name)
				return err
			})
			_, err = fightWell(ctx, replicas[day%2], c)
			must(t, err)
			same(t, "marches", len(read(t, database, func(in *db.Reader) []db.March { return in.MarchesOn(1, day) })), 1)
		}
		now = before.Next
		must(t, replicas[0].Pulse(ctx, 2*service.Day))
		onBoth(func(s *service.Service) error { _, err := s.FireDue(ctx); return err })
	}
	season := read(t, database, (*db.Reader).LastSeason)
	same(t, "the season and its muster", [2]int{season.Number, season.Muster}, [2]int{2, 2})
	audit, err := service.Verify(ctx, database)
	must(t, err)
	same(t, "faults", fmt.Sprint(audit.Faults), "[]")
}

func enrol(t testing.TB, s *service.Service, c service.Caller, faction string) {
	t.Helper()
	_, err := s.CreateHero(t.Context(), c, service.NewHero{Class: "knight", Name: fmt.Sprint("Hero ", c.User)})
	must(t, err)
	_, err = s.JoinFaction(t.Context(), c, faction, 0)
	must(t, err)
}

func TestATransferredWarVerifiesAndGoesOn(t *testing.T) {
	t.Parallel()
	target := dbtest.Postgres(t)
	now, ctx, source, c := time.Date(2030, time.January, 7, 12, 0, 0, 0, time.UTC), t.Context(), dbtest.SQLite(t), service.Caller{Server: home, User: 1}
	playOn := func(location string, dusks int) {
		database, err := db.Open(ctx, location, db.Options{Kind: db.Sandbox})
		must(t, err)
		defer database.Close()
		s := service.New(database, library(), service.Options{Now: func() time.Time { return now }, Seed: new(uint64(1))})
		if must(t, s.Pulse(ctx, 0)); location == source {
			enrol(t, s, c, ember)
			_, err = s.Pledge(ctx, c, ember)
			must(t, err)
		}
		for range dusks {
			standing, err := s.WarStanding(ctx, c)
			must(t, err)
			if standing.CanMarch() {
				_, _, err = s.March(ctx, c, standing.Last.Map.Regions[standing.Reach()[0]].Name)
				must(t, err)
				_, err = fightWell(ctx, s, c)
				must(t, err)
			}
			now = standing.Next
			must(t, s.Pulse(ctx, 2*service.Day))
			_, err = s.FireDue(ctx)
			must(t, err)
		}
		audit, err := service.Verify(ctx, database)
		must(t, err)
		same(t, "faults", fmt.Sprint(audit.Faults), "[]")
		same(t, "dusks and marches", audit.Battles, read(t, database, lastDusk).Day)
	}
	playOn(source, 4)
	_, err := db.Transfer(ctx, source, target)
	must(t, err)
	playOn(target, 2)
}
