package crash_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/e2e/process"
)

// A pursuit is what a server's players do while the process lives.
type pursuit interface {
	// play returns when ctx ends, or when there is no more to wait for.
	play(ctx context.Context)
	// advancedBy reports whether a message is a step of it.
	advancedBy(sandbox.Message) bool
	// audit compares what the players were told with what is stored and posted.
	audit(t *testing.T, database *db.DB, total *tally)
}

// tally counts the orders, deals or dusks that an audit has looked at. Of those that a
// process left unanswered, or of dusks unposted, playedUnanswered had been stored.
type tally struct{ confirmed, unanswered, playedUnanswered int }

// activity is pursuits of one kind.
type activity struct {
	name     string
	pursuits []pursuit
	lives    int
}

// world is a host with players, whose process comes and goes.
type world struct {
	process.Host
	t                            *testing.T
	realms                       *realms
	raids, arenas, dusks, trades *activity
}

func newWorld(t *testing.T) *world {
	w := &world{Host: newHost(t, sandbox.Options{NoLoginGap: true}), t: t}
	d := w.Discord
	w.realms = newRealms(t, d, w.Database)
	w.raids = &activity{name: "raids", pursuits: []pursuit{newParty(d, "North", raid), newParty(d, "South", raid), newParty(d, "West", raid)}}
	w.arenas = &activity{name: "arenas", pursuits: []pursuit{newParty(d, "East", arena), newParty(d, "Isle", arena)}}
	w.dusks = &activity{name: "dusks", pursuits: []pursuit{w.realms}}
	w.trades = &activity{name: "trades", pursuits: []pursuit{newFair(d)}}
	return w
}

func (w *world) activities() []*activity { return []*activity{w.raids, w.arenas, w.dusks, w.trades} }

// live plays an activity until Discord has taken some of its threads, posts and confirmations,
// and then calls end. With hold, the answer to the last is kept from the bot until then.
func (w *world) live(a *activity, messages int, hold bool, end func(*process.Process)) {
	w.t.Helper()
	p := w.Serve(w.t)
	ctx, stop := context.WithCancel(w.t.Context())
	var playing sync.WaitGroup
	var left, active atomic.Int64
	left.Store(int64(messages))
	defer w.Discord.Subscribe(func(e sandbox.Event) {
		counts := slices.ContainsFunc(a.pursuits, func(p pursuit) bool { return p.advancedBy(e.Message) })
		if counts && left.Add(-1) == 0 && hold {
			<-ctx.Done()
		}
	})()
	defer playing.Wait()
	defer stop()
	active.Store(int64(len(a.pursuits)))
	for _, pursuit := range a.pursuits {
		playing.Go(func() {
			pursuit.play(ctx)
			active.Add(-1)
		})
	}
	// On a machine too busy to answer in time, the players give up first.
	p.Await("some play", func() bool { return left.Load() <= 0 || active.Load() == 0 })
	end(p)
	ended := time.Now()
	stop()
	playing.Wait()
	w.realms.killed(ended)
	a.lives++
	w.checkLog(p)
	w.Discord.Disrupt(sandbox.Cut)
}

func (w *world) checkLog(p *process.Process) {
	w.t.Helper()
	for _, unwanted := range []string{"level=ERROR", "panic", sandbox.Token, sandbox.InteractionTokenPrefix} {
		if strings.Contains(p.Output(), unwanted) {
			w.t.Fatalf("the log has %q:\n%s", unwanted, p.Output())
		}
	}
}

// audit runs the bot once more, until it has sent all its posts. Only then does
// the test open the database, as that would have spared the bot its recovery.
func (w *world) audit(activities ...*activity) map[*activity]tally {
	w.t.Helper()
	p := w.Serve(w.t)
	database, err := db.Open(w.t.Context(), w.Database, db.Options{})
	must(w.t, err)
	defer database.Close()
	p.Await("the last dusks and posts", func() bool {
		quiet := w.realms.quiet(database)
		census, err := database.Census(w.t.Context())
		return quiet && err == nil && census.UnsentPosts == 0
	})
	p.Kill()
	w.checkLog(p)
	w.Run(w.t, "verify")
	totals := map[*activity]tally{}
	for _, a := range activities {
		var total tally
		for _, pursuit := range a.pursuits {
			pursuit.audit(w.t, database, &total)
		}
		if w.t.Logf("%s, in %d lives: %+v", a.name, a.lives, total); total.confirmed == 0 {
			w.t.Errorf("none of the %s was confirmed, so nothing has been shown", a.name)
		}
		totals[a] = total
	}
	return totals
}
