// Package crowd fills a database with open raids, and works out what their
// players will type, for tests and benchmarks of the bot under load.
package crowd

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
)

//go:embed content
var files embed.FS

// Crowd opens raids straight through the service, which is far quicker than typing.
type Crowd struct {
	DB *db.DB

	t        testing.TB
	discord  *sandbox.Discord
	library  *content.Library
	location string
	servers  int
	opened   int
}

// New makes a sandbox database, whose raids will be spread over a number of servers.
func New(t testing.TB, discord *sandbox.Discord, location string, servers int) *Crowd {
	t.Helper()
	c, dir := &Crowd{t: t, discord: discord, location: location, servers: servers}, t.TempDir()
	stages, err := fs.Sub(files, "content")
	c.must(err)
	c.must(os.CopyFS(dir, stages))
	c.library, err = content.Load(dir)
	c.must(err)
	c.DB, err = db.Open(t.Context(), location, db.Options{Kind: db.Sandbox})
	c.must(err)
	t.Cleanup(func() { c.DB.Close() })
	return c
}

func (c *Crowd) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *Crowd) server(n int) *sandbox.Server { return c.discord.Server(fmt.Sprint("server", n)) }

// Raid has one player, three companions and a channel to itself, so each order
// plays a whole round and brings one post.
type Raid struct {
	Player sandbox.Player
	Server db.ServerID
	ID     db.BattleID

	db *db.DB
}

// Open starts raids whose first post went out at a time, with a day for each round.
// No bot may be running, or it would send that post.
func (c *Crowd) Open(n int, at time.Time) []*Raid {
	c.t.Helper()
	return c.OpenAs(n, at, "knight")
}

// OpenAs is Open for players who take some classes in turn.
func (c *Crowd) OpenAs(n int, at time.Time, classes ...game.ClassID) []*Raid {
	c.t.Helper()
	s := service.New(c.DB, c.library, service.Options{Now: func() time.Time { return at }, Seed: new(uint64(1))})
	raids := make([]*Raid, n)
	tasks, ctx := errgroup.WithContext(c.t.Context())
	tasks.SetLimit(4)
	for i := range raids {
		server, name := c.server(c.opened%c.servers), fmt.Sprint("hero", c.opened)
		raids[i] = &Raid{Player: server.Player(name).In(server.Channel(name)), Server: db.ServerID(server.ID()), db: c.DB}
		class := classes[c.opened%len(classes)]
		tasks.Go(func() error { return raids[i].open(ctx, s, class) })
		c.opened++
	}
	c.must(tasks.Wait())
	return raids
}

func (r *Raid) open(ctx context.Context, s *service.Service, class game.ClassID) error {
	caller := service.Caller{Server: r.Server, User: db.UserID(r.Player.ID()), Channel: db.ChannelID(r.Player.Channel()), CanPost: true}
	if _, err := s.CreateHero(ctx, caller, service.NewHero{Class: string(class), Name: r.Player.Name()}); err != nil {
		return err
	}
	table, err := s.OpenRaid(ctx, caller, service.Opening{Stage: "siege", Pace: "1d"})
	if err != nil {
		return err
	}
	r.ID = table.Battle.ID
	var letter service.Letter
	if err := r.db.Read(ctx, r.Server, func(read *db.Reader) error {
		letter = service.Letter{Post: read.Posts(r.ID)[0], Table: table}
		return nil
	}); err != nil {
		return err
	}
	return s.Delivered(ctx, &letter)
}

// State is the raid as it is stored now, dice and all.
func (r *Raid) State(ctx context.Context) (state *game.State, err error) {
	err = r.db.Read(ctx, r.Server, func(read *db.Reader) error {
		battle, _ := read.Battle(r.ID)
		position, err := read.Position(r.ID, battle.Turn)
		state = position.State
		return err
	})
	return state, err
}

// Step is a command to type, and the state that it leads to.
type Step struct {
	Command string
	State   *game.State
}

// Plan plays up to n rounds ahead on a copy, so that choosing an order costs
// nothing while the bot is timed. Each is the attack that the AI ranks highest.
// It stops short of the raid's end.
func (r *Raid) Plan(ctx context.Context, n int) (steps []Step, err error) {
	const seat game.Seat = 1
	state, err := r.State(ctx)
	for err == nil && len(steps) < n {
		ranked := ai.Rank(state, seat)
		best := slices.IndexFunc(ranked, func(p game.Preview) bool { return p.Order.Verb == game.Attack })
		if best < 0 {
			break
		}
		order := ranked[best].Order
		if state, _, err = game.Apply(state, game.Action{Kind: game.DoOrder, Seat: seat, Order: order}); err != nil {
			break
		}
		if state, _, _, err = ai.Attend(state); err != nil || state.Phase == game.Over {
			break
		}
		steps = append(steps, Step{fmt.Sprintf("/attack target:%s from:%s", service.Key(order.Target), order.From), state})
	}
	return steps, err
}
