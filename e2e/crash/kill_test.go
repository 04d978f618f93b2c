package crash_test

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/e2e/process"
)

func kills(t *testing.T) int {
	const variable, most = "TROUBADOUR_TEST_KILLS", 380 // after 400 logins in a day, the bot spaces them by minutes
	text := os.Getenv(variable)
	switch n, err := strconv.Atoi(text); {
	case text == "" && testing.Short():
		return 2
	case text == "":
		return 6
	case err == nil && n > 1 && n <= most:
		return n
	}
	t.Fatalf("%s must be from 2 to %d", variable, most)
	return 0
}

// world is a host with players, whose process comes and goes.
type world struct {
	process.Host
	t       *testing.T
	parties []*party
	fair    *fair // if set, it trades while the parties raid
}

func newWorld(t *testing.T) *world {
	w := &world{Host: newHost(t, sandbox.Options{NoLoginGap: true}), t: t}
	for _, name := range []string{"North", "South", "West"} {
		w.parties = append(w.parties, newParty(w.Discord, name))
	}
	return w
}

// live lets the parties play until Discord has taken some threads, posts and confirmations,
// and then calls end. With hold, the answer to the last is kept from the bot until then.
func (w *world) live(messages int, hold bool, end func(*process.Process)) {
	w.t.Helper()
	p := w.Serve(w.t)
	ctx, stop := context.WithCancel(w.t.Context())
	var playing sync.WaitGroup
	var left atomic.Int64
	left.Store(int64(messages))
	defer w.Discord.Subscribe(func(e sandbox.Event) {
		counts := !e.Message.Private || slices.ContainsFunc(w.parties, func(p *party) bool { return p.advancedBy(e.Message) })
		if counts && left.Add(-1) == 0 && hold {
			<-ctx.Done()
		}
	})()
	defer playing.Wait()
	defer stop()
	var active atomic.Int64
	active.Store(int64(len(w.parties)))
	for _, party := range w.parties {
		playing.Go(func() {
			party.play(ctx)
			active.Add(-1)
		})
	}
	traded := w.trade(ctx, &playing)
	// On a machine too busy to answer in time, the players give up first.
	p.Await("some play", func() bool { return (left.Load() <= 0 || active.Load() == 0) && (hold || traded()) })
	end(p)
	w.checkLog(p)
	w.Discord.Disrupt(sandbox.Cut)
}

// trade starts the fair, and gives a test of whether it has made another purchase or given up.
func (w *world) trade(ctx context.Context, playing *sync.WaitGroup) (traded func() bool) {
	if w.fair == nil {
		return func() bool { return true }
	}
	var stopped atomic.Bool
	before := w.fair.purchases.Load()
	playing.Go(func() {
		w.fair.play(ctx)
		stopped.Store(true)
	})
	return func() bool { return stopped.Load() || w.fair.purchases.Load() > before }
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
func (w *world) audit() (total tally) {
	w.t.Helper()
	p := w.Serve(w.t)
	database, err := db.Open(w.t.Context(), w.Database, db.Options{})
	must(w.t, err)
	defer database.Close()
	p.Await("the last posts", func() bool {
		census, err := database.Census(w.t.Context())
		return err == nil && census.UnsentPosts == 0
	})
	p.Kill()
	w.checkLog(p)
	w.Run(w.t, "verify")
	for _, party := range w.parties {
		party.audit(w.t, database, &total)
	}
	if w.fair != nil {
		w.fair.audit(w.t, database)
	}
	w.t.Logf("%+v", total)
	if total.confirmed == 0 {
		w.t.Error("no order was confirmed, so nothing has been shown")
	}
	return total
}

// opening is enough messages for some orders to have been confirmed.
const opening = 20

func TestNoConfirmedTurnIsLostAndNoPostDoubledWhenTheProcessIsKilled(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.fair = newFair(w.Discord)
	kill := func(p *process.Process) {
		time.Sleep(rand.N(10 * time.Millisecond))
		p.Kill()
	}
	for i := range kills(t) {
		switch {
		case i%10 == 0: // as it starts: the first time, while it creates the database
			p := w.Start(t, "serve")
			time.Sleep(rand.N(100 * time.Millisecond))
			p.Kill()
			w.checkLog(p)
			w.Discord.Disrupt(sandbox.Cut)
		case i == 1:
			w.live(opening, false, kill)
		default:
			w.live(1+rand.N(12), i%2 == 0, kill)
		}
	}
	w.audit()
}

func TestSIGTERMConfirmsEveryTurnThatWasStored(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, messages := range []int{opening, 5, 8} {
		w.live(messages, false, func(p *process.Process) {
			if status := p.Terminate(); status != 0 {
				t.Errorf("exit status %d:\n%s", status, p.Output())
			}
		})
	}
	if _, err := os.Stat(w.Database + "-wal"); err == nil {
		t.Error("the database was not closed")
	}
	if total := w.audit(); total.playedUnanswered > 0 {
		t.Errorf("%d orders were played and never confirmed", total.playedUnanswered)
	}
}
