// Package realm_test plays a server's war.
package realm_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/internal/war"
)

const (
	ember, tide, oak = "Emberguard", "Tidecallers", "Oakwardens"
	home             = db.ServerID(sandbox.HomeID)
)

var library = sync.OnceValue(func() *content.Library {
	lib, err := content.Load("testdata")
	if err != nil {
		panic(err)
	}
	return lib
})

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// realm is a game that starts on a Monday at noon, eight hours before dusk.
type realm struct {
	*bottest.Game
	t  *testing.T
	db *db.DB
	// twin is a second service on the same database, as another replica would be.
	twin *service.Service
	// hear, if set, is told of each public post.
	hear func(script.Output)
}

func (r realm) Do(format string, args ...any) (seen bottest.Seen) {
	r.t.Helper()
	for line := range strings.Lines(fmt.Sprintf(format, args...)) {
		seen = r.Game.Do("%s", line)
		for _, post := range seen.Posts() {
			if r.hear != nil {
				r.hear(post)
			}
		}
	}
	return seen
}

// newRealm makes the test parallel. The first player owns the server.
func newRealm(t *testing.T, players ...string) realm {
	t.Helper()
	t.Parallel()
	return startRealm(t, players...)
}

// startRealm gives each player a hero, and pledges one who is named as in "ann:Emberguard".
func startRealm(t *testing.T, players ...string) realm {
	t.Helper()
	r := realm{Game: bottest.New(t, local.Options{Content: library()}), t: t}
	var err error
	r.db, err = db.Open(t.Context(), r.Database, db.Options{})
	must(t, err)
	t.Cleanup(func() { must(t, r.db.Close()) })
	r.twin = service.New(r.db, library(), service.Options{Now: r.Bot.Now, Seed: new(uint64(1))})
	for i, player := range players {
		name, faction, _ := strings.Cut(player, ":")
		r.Do("%s: /hero create class:%s", name, library().Classes()[i%len(library().Classes())].ID)
		if faction != "" {
			r.enlist(name, faction)
		}
	}
	return r
}

func (r realm) enlist(player, faction string) bottest.Seen {
	r.t.Helper()
	return r.Do("%s: /faction join faction:%s\n%[1]s: /war pledge faction:%[2]s", player, faction)
}

// withoutPictures spares a test the drawing, and has the map told in words.
func (r realm) withoutPictures() realm {
	r.Discord.Revoke(r.Discord.Home().General(), sandbox.AttachFiles)
	return r
}

func read[T any](t testing.TB, database *db.DB, query func(*db.Reader) T) (result T) {
	t.Helper()
	must(t, database.Read(t.Context(), home, func(r *db.Reader) error {
		result = query(r)
		return nil
	}))
	return result
}

func (r realm) caller(player string) service.Caller {
	return service.Caller{Server: home, User: db.UserID(r.Discord.Home().Player(player).ID())}
}

func (r realm) nextDusk() time.Time {
	r.t.Helper()
	s, err := r.twin.WarStanding(r.t.Context(), service.Caller{Server: home})
	must(r.t, err)
	return s.Next
}

// dusks waits until so many have fallen.
func (r realm) dusks(n int) realm {
	r.t.Helper()
	for range n {
		r.Do("wait %ds", int(r.nextDusk().Sub(r.Bot.Now()).Seconds()))
	}
	return r
}

func lastDusk(r *db.Reader) db.Dusk {
	dusk, _ := r.LastDusk(r.LastSeason().Number)
	return dusk
}

func (r realm) last() db.Dusk { return read(r.t, r.db, lastDusk) }

func (r realm) saved(player string) int {
	return len(read(r.t, r.db, func(in *db.Reader) []db.BattleID { return in.SavedMarches(r.caller(player).User) }))
}

// target is a region that the player's banner borders.
func (r realm) target(player string) string {
	r.t.Helper()
	s, err := r.twin.WarStanding(r.t.Context(), r.caller(player))
	must(r.t, err)
	m := s.Last.Map
	reach := s.Reach()
	return m.Regions[reach[max(0, slices.IndexFunc(reach, func(id war.RegionID) bool { return m.Holds[id].Owner != s.Side }))]].Name
}

// underWay is a player's unfinished march.
func underWay(ctx context.Context, s *service.Service, c service.Caller) (*service.Panel, error) {
	standing, err := s.WarStanding(ctx, c)
	if err != nil || standing.UnderWay == 0 {
		return nil, fmt.Errorf("no march is under way: %w", err)
	}
	return s.Panel(ctx, c, service.Draft{Battle: standing.UnderWay})
}

// fightWell plays a march out by the planner, straight through the service.
func fightWell(ctx context.Context, s *service.Service, c service.Caller) (*service.Table, error) {
	p, err := underWay(ctx, s, c)
	if err != nil {
		return nil, err
	}
	table, planner := p.Table, new(ai.Planner)
	for err == nil && table.State.Phase == game.Playing {
		a := planner.Next(table.State)
		var preview game.Preview
		if preview, err = table.State.Preview(a.Seat, a.Order); err == nil {
			table, err = s.Confirm(ctx, c, table.Promise(a.Seat, preview))
		}
	}
	return table, err
}

// finish wins the march that is under way, and gives the war's record of it.
func (r realm) finish(player string) db.March {
	r.t.Helper()
	table, err := fightWell(r.t.Context(), r.twin, r.caller(player))
	must(r.t, err)
	m := r.march(table.Battle.ID)
	if m.Stars == 0 {
		r.t.Fatalf("the planner lost %s's march on %s", player, table.Battle.Title)
	}
	return m
}

func (r realm) march(battle db.BattleID) db.March {
	return read(r.t, r.db, func(in *db.Reader) db.March {
		m, _ := in.March(battle)
		return m
	})
}

func (r realm) setOut(player string) {
	r.t.Helper()
	r.Do("%s: /war march region:%s", player, r.target(player)).Says("You march for")
}

func (r realm) win(player string) db.March {
	r.t.Helper()
	r.setOut(player)
	return r.finish(player)
}

// spend uses a march up for nothing.
func (r realm) spend(player string) {
	r.t.Helper()
	r.setOut(player)
	r.Do("%s: /battle leave", player)
}

// typeOut plays a march out by typed commands, as a companion would, and gives its last screen.
func (r realm) typeOut(player string) (seen bottest.Seen) {
	r.t.Helper()
	for {
		p, err := underWay(r.t.Context(), r.twin, r.caller(player))
		if err != nil {
			return seen
		}
		s, o := p.State, ai.Choose(p.State, p.Acting)
		from, at := " from:"+o.From.String(), o.At
		if target, aimed := s.Piece(o.Target); aimed && o.Target != p.Acting.Ref() {
			at = target.Cell
		}
		aim, command := from, "/guard"+from
		if !at.IsZero() {
			aim += " target:" + at.String()
		}
		if named, found := map[game.Verb]string{
			game.Attack: "/attack", game.Heal: "/heal", game.Cast: "/cast spell:" + string(o.Spell), game.Invoke: "/ability name:" + string(o.Ability),
		}[o.Verb]; found {
			command = named + aim
		}
		seen = r.Do("%s: %s", player, command)
		if after, err := underWay(r.t.Context(), r.twin, r.caller(player)); err == nil && after.Battle.Turn == p.Battle.Turn {
			r.t.Fatalf("%s played no turn:\n%s", command, seen.Text())
		}
	}
}

// winRaid has players win one together.
func (r realm) winRaid(players ...string) {
	r.t.Helper()
	r.Do("%s: /battle raid stage:Pushover", players[0])
	for _, player := range players[1:] {
		r.Do("%s: /battle join", player)
	}
	for range 3 {
		for _, player := range players {
			if strings.Contains(r.Do("%s: /guard", player).Text(), "Victory") {
				return
			}
		}
	}
	r.t.Fatal("the raid was not won")
}

func lacks(t *testing.T, seen bottest.Seen, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(seen.Text(), phrase) {
			t.Fatalf("%q is in:\n%s", phrase, seen.Text())
		}
	}
}

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	must(t, err)
	return string(text)
}
