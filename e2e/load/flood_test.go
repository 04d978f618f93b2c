package load_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/db/dbtest"
	"troubadour/e2e/crowd"
	"troubadour/e2e/process"
)

// BenchmarkFlood plays five turns a second in quiet servers, under the default limits, while one
// server's players ask for their boards as fast as they are answered.
func BenchmarkFlood(b *testing.B) {
	for _, flooders := range []int{1, 100} {
		b.Run(fmt.Sprint(flooders, "_flooding"), func(b *testing.B) {
			for b.Loop() {
				r, f := scenario{battles: 20, turns: 150, players: 16, rate: 5}.throughFlood(b, flooders, 100)
				b.ReportMetric(0, "ns/op")
				fmt.Fprintf(os.Stdout, "\n%-16s%d commands, of which %d were slowed\n%-16s%s\n%-16s%s\n", "flood", f.sent.Load(), f.slowed.Load(),
					"to the reply", spread(r.replies), "to the post", spread(r.posts))
			}
		})
	}
}

type flood struct{ sent, slowed atomic.Int64 }

func (f *flood) pour(ctx context.Context, player sandbox.Player) {
	for ctx.Err() == nil {
		answer, err := player.Run(context.WithoutCancel(ctx), "/board")
		if f.sent.Add(1); err == nil && len(answer.Message.Files) == 0 {
			f.slowed.Add(1)
		}
	}
}

func (s scenario) throughFlood(t testing.TB, flooders, atOnce int) (report, *flood) {
	ctx, cancel := context.WithTimeout(t.Context(), timeLimit)
	defer cancel()
	d, location := sandboxtest.New(t, sandbox.Options{NoHistory: true}), dbtest.Location(t)
	seeded := crowd.New(t, d, location, 1)
	raids := seeded.Open(flooders, time.Now())
	seeded.Scatter()
	turns := s.plan(ctx, t, seeded.Open(s.battles, time.Now()))
	if err := seeded.DB.Close(); err != nil {
		t.Fatal(err)
	}
	stage, bot := newStage(d, turns, 0), process.Host{Discord: d, Database: location}.Serve(t)

	var f flood
	var pouring sync.WaitGroup
	flooding, stop := context.WithCancel(ctx)
	for i := range atOnce {
		pouring.Go(func() { f.pour(flooding, raids[i%flooders].Player) })
	}
	r, err := stage.play(ctx, s.players, s.rate)
	stop()
	pouring.Wait()
	if bot.Kill(); err != nil || strings.Contains(bot.Output(), "level=ERROR") {
		t.Fatalf("%v\n%s", err, bot.Output())
	}
	return r, &f
}
