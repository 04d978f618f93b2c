package crowd

import (
	"context"
	"math"
	"time"

	"golang.org/x/sync/errgroup"

	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/db"
)

// Muster takes every server, with a player under each of three banners, through its muster. It
// gives the channels of their heralds. The first day's dusk falls when SetDusk says. No bot may be running.
func (c *Crowd) Muster() (heralds []sandbox.ID) {
	c.t.Helper()
	const noGap = 7 * service.Day
	ctx, now := c.t.Context(), time.Now().Add(-4*service.Day)
	s := service.New(c.DB, c.library, service.Options{Now: func() time.Time { return now }, Seed: new(uint64(1))})
	c.must(s.Pulse(ctx, noGap))
	c.inEachServer(func(ctx context.Context, server *sandbox.Server) error { return pledge(ctx, s, server) })
	for range 2 {
		standing, err := s.WarStanding(ctx, service.Caller{Server: db.ServerID(c.server(0).ID())})
		c.must(err)
		now = standing.Next
		c.must(s.Pulse(ctx, noGap))
		for fired := 1; fired > 0; {
			fired, err = s.FireDue(ctx)
			c.must(err)
		}
	}
	now = time.Now()
	c.must(s.Pulse(ctx, noGap)) // or raids that open next would count from the last dusk
	c.inEachServer(func(ctx context.Context, server *sandbox.Server) error {
		return c.DB.InServerUnflushed(ctx, db.ServerID(server.ID()), func(tx *db.Tx) error {
			tx.PutHerald(&db.Herald{Channel: db.ChannelID(server.General()), PlayedAt: now})
			return nil
		})
	})
	for i := range c.servers {
		heralds = append(heralds, c.server(i).General())
	}
	return heralds
}

func pledge(ctx context.Context, s *service.Service, server *sandbox.Server) error {
	for _, faction := range []string{"Emberguard", "Tidecallers", "Oakwardens"} {
		player := server.Player("of" + faction)
		caller := service.Caller{Server: db.ServerID(server.ID()), User: db.UserID(player.ID())}
		_, err := s.CreateHero(ctx, caller, service.NewHero{Class: "knight", Name: player.Name()})
		if err == nil {
			_, err = s.JoinFaction(ctx, caller, faction, 0)
		}
		if err == nil {
			_, err = s.Pledge(ctx, caller, faction)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// SetDusk moves the next dusk of every server to one moment, and counts none of the time until now as time down.
func (c *Crowd) SetDusk(at time.Time) {
	c.t.Helper()
	c.inEachServer(func(ctx context.Context, server *sandbox.Server) error {
		return c.DB.InServerUnflushed(ctx, db.ServerID(server.ID()), func(tx *db.Tx) error {
			tx.PutTimer(db.Timer{Kind: "dusk", At: at})
			return nil
		})
	})
	c.must(c.DB.Pulse(c.t.Context(), time.Now(), 7*service.Day))
}

// SetDeadline moves the end of a raid's round, with no reminder before it. No time may have been down.
func (c *Crowd) SetDeadline(r *Raid, at time.Time) {
	c.t.Helper()
	c.must(c.DB.InServerUnflushed(c.t.Context(), r.Server, func(tx *db.Tx) error {
		battle, _ := tx.Battle(r.ID)
		battle.Deadline, battle.DueAt, battle.RemindAt = at, at, time.Time{}
		tx.PutBattle(&battle)
		return nil
	}))
}

// Scatter gives each raid that is opened from now on a server to itself.
func (c *Crowd) Scatter() { c.servers = math.MaxInt }

func (c *Crowd) inEachServer(do func(context.Context, *sandbox.Server) error) {
	c.t.Helper()
	tasks, ctx := errgroup.WithContext(c.t.Context())
	tasks.SetLimit(4)
	for i := range c.servers {
		server := c.server(i)
		tasks.Go(func() error { return do(ctx, server) })
	}
	c.must(tasks.Wait())
}
