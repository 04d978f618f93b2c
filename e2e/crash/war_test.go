package crash_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/internal/war"
)

const duskTimer db.TimerKind = "dusk"

const musterDusks = 2

// realms are servers at war, whose dusks are all brought forward to one moment in each life.
type realms struct {
	t        *testing.T
	discord  *sandbox.Discord
	location string
	servers  []*sandbox.Server
	// hasty ends a life as the first dusk is stored, and not at a map's post.
	hasty   bool
	falling atomic.Bool
	called  map[*sandbox.Server][]time.Time // when the life ended in which each dusk was brought forward
}

func newRealms(t *testing.T, d *sandbox.Discord, location string) *realms {
	rs := &realms{t: t, discord: d, location: location, called: map[*sandbox.Server][]time.Time{}}
	for i := range 4 {
		rs.servers = append(rs.servers, d.Server(fmt.Sprint("Realm ", i)))
	}
	return rs
}

func isMap(m sandbox.Message) bool {
	return !m.Private && len(m.Files) > 0 && m.Files[0].Name == "map.png"
}

func (rs *realms) advancedBy(m sandbox.Message) bool { return rs.falling.Load() && isMap(m) }

// play has the database open only while the bot does, so that it is still the bot that recovers it.
func (rs *realms) play(ctx context.Context) {
	defer rs.falling.Store(false)
	database, err := db.Open(rs.t.Context(), rs.location, db.Options{})
	if err != nil {
		rs.t.Error(err)
		return
	}
	var called []*sandbox.Server
	for ctx.Err() == nil && rs.prepare(ctx, database) {
		mapped := rs.read(database, rs.servers[0]).season.Muster < musterDusks
		rs.falling.Store(mapped)
		called = append(called, rs.call(database)...)
		if mapped {
			await(ctx, func() bool {
				return slices.ContainsFunc(rs.servers, func(s *sandbox.Server) bool { return !rs.read(database, s).due })
			})
			break
		}
	}
	if err := database.Close(); err != nil {
		rs.t.Error(err)
	}
	if rs.falling.Load() && !rs.hasty {
		<-ctx.Done()
	}
	for _, server := range called {
		rs.called[server] = append(rs.called[server], time.Time{})
	}
}

// killed dates the end of the life that has just been played.
func (rs *realms) killed(at time.Time) {
	for _, ends := range rs.called {
		for i := len(ends) - 1; i >= 0 && ends[i].IsZero(); i-- {
			ends[i] = at
		}
	}
}

func await(ctx context.Context, met func() bool) {
	for ctx.Err() == nil && !met() {
		time.Sleep(2 * time.Millisecond)
	}
}

// standing is how far a realm has come.
type standing struct {
	season               db.Season
	pledged, due, unsent bool
}

func (rs *realms) read(database *db.DB, server *sandbox.Server) (s standing) {
	if err := database.Read(rs.t.Context(), db.ServerID(server.ID()), func(r *db.Reader) error {
		s = standing{season: r.LastSeason(), unsent: len(r.Posts(0)) > 0}
		s.pledged = s.season.EndedAt.IsZero() && len(r.Pledged()) > 0
		s.due = slices.ContainsFunc(r.TimersOf(db.Subject{}), func(t db.Timer) bool { return t.Kind == duskTimer && time.Until(t.At) < 0 })
		return nil
	}); err != nil {
		rs.t.Error(err)
	}
	return s
}

// quiet reports whether every dusk that was brought forward has fallen and been told.
func (rs *realms) quiet(database *db.DB) bool {
	return !slices.ContainsFunc(rs.servers, func(server *sandbox.Server) bool {
		s := rs.read(database, server)
		return s.due || s.unsent
	})
}

// prepare lets the last dusks end, and raises a banner where there is none. It keeps the realms' own hour half a day off.
func (rs *realms) prepare(ctx context.Context, database *db.DB) (ready bool) {
	await(ctx, func() bool { return rs.quiet(database) })
	hour := time.Now().UTC().Add(12 * time.Hour).Format("15:04")
	for _, server := range rs.servers {
		if !rs.read(database, server).pledged && (&member{Player: server.Player("eve")}).try(ctx, "/admin herald channel:#general dusk:"+hour,
			"/hero create class:knight", "/faction join faction:Emberguard", "/war pledge faction:Emberguard") != nil {
			return false
		}
	}
	return ctx.Err() == nil
}

// call brings each realm's next dusk forward.
func (rs *realms) call(database *db.DB) (called []*sandbox.Server) {
	for _, server := range rs.servers {
		if err := database.InServer(rs.t.Context(), db.ServerID(server.ID()), func(tx *db.Tx) error {
			tx.PutTimer(db.Timer{Kind: duskTimer, At: time.Now().Add(-24 * time.Hour)}) // due however long the bot has been down
			return nil
		}); err != nil {
			rs.t.Error(err)
			continue
		}
		called = append(called, server)
	}
	return called
}

// audit wants each dusk that was called to have fallen once, and each one's map posted once, in order.
func (rs *realms) audit(t *testing.T, database *db.DB, total *tally) {
	t.Helper()
	for _, server := range rs.servers {
		var fallen []db.Dusk // the zero Dusk for a muster's first, which leaves no map
		must(t, database.Read(t.Context(), db.ServerID(server.ID()), func(r *db.Reader) error {
			for number := range r.LastSeason().Number {
				if season, _ := r.Season(number + 1); season.Muster < musterDusks {
					fallen = append(fallen, db.Dusk{})
				}
				for day := range war.Days + 1 {
					if dusk, found := r.Dusk(number+1, day); found {
						fallen = append(fallen, dusk)
					}
				}
			}
			return nil
		}))
		if len(fallen) != len(rs.called[server]) {
			t.Errorf("%d dusks were due, and %d fell", len(rs.called[server]), len(fallen))
			continue
		}
		maps := slices.DeleteFunc(rs.discord.Messages(), func(m sandbox.Message) bool { return !isMap(m) || m.Channel != server.General() })
		for i, dusk := range fallen {
			if dusk.Season == 0 {
				continue
			}
			if len(maps) == 0 || !strings.Contains(maps[0].Text(), heading(dusk)) {
				t.Fatalf("the map of %q is not the next of the %d that are left", heading(dusk), len(maps))
			}
			switch total.confirmed++; {
			case dusk.At.After(rs.called[server][i]):
				total.unanswered++
			case maps[0].Sent.After(rs.called[server][i]):
				total.unanswered++
				total.playedUnanswered++
			}
			maps = maps[1:]
		}
		if len(maps) > 0 {
			t.Errorf("%d maps have no dusk, such as:\n%s", len(maps), maps[0].Text())
		}
	}
}

func heading(dusk db.Dusk) string {
	switch dusk.Day {
	case 0:
		return fmt.Sprintf("Season %d begins", dusk.Season)
	case war.Days:
		return fmt.Sprintf("Season %d is over", dusk.Season)
	}
	return fmt.Sprintf("Season %d, dusk %d of", dusk.Season, dusk.Day)
}
