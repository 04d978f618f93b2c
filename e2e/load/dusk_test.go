package load_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/db/dbtest"
	"troubadour/e2e/crowd"
	"troubadour/e2e/process"
)

var dusks = flag.Int("dusks", 2000, "servers whose dusk falls at the same moment, in BenchmarkDusks")

// BenchmarkDusks plays five turns a second, and lets a deadline fall each second, while every server's
// map is posted under Discord's limits.
func BenchmarkDusks(b *testing.B) {
	const mapsASecond, turnsASecond = 35, 5
	seconds := *dusks/mapsASecond + 1
	for b.Loop() {
		s := scenario{servers: *dusks, battles: 100, turns: turnsASecond * seconds, players: 32, rate: turnsASecond, replicas: chosen.replicas}
		r, e := s.throughDusk(b, seconds)
		b.ReportMetric(0, "ns/op")
		fmt.Fprintf(os.Stdout, "\n%-16s%d, each posted once, in %.1f s\n%-16s%s\n%-16s%s\n%-16s%s\n", "maps", len(e.maps), e.lastMap.Sub(e.began).Seconds(),
			"to the reply", spread(r.replies), "to the post", spread(r.posts), "past a deadline", spread(e.overdue))
	}
}

func TestEveryMapIsPostedOnceWhenManyDusksFallAtOnce(t *testing.T) {
	t.Parallel()
	r, e := scenario{servers: 20, battles: 2, turns: 4, players: 2}.throughDusk(t, 1)
	if len(r.posts) != 4 || len(e.maps) != 20 || len(e.overdue) != 1 {
		t.Errorf("%d of 4 turns, %d of 20 maps and %d of 1 deadline were posted", len(r.posts), len(e.maps), len(e.overdue))
	}
}

// evening watches for each herald's map, and for the round that follows each deadline.
type evening struct {
	sync.Mutex
	began, lastMap time.Time
	maps           map[sandbox.ID]int
	deadlines      map[sandbox.ID]time.Time // those yet to be posted
	overdue        []time.Duration
}

func (e *evening) see(event sandbox.Event) {
	if event.Kind != sandbox.Posted || event.Message.Private || len(event.Message.Files) == 0 {
		return
	}
	e.Lock()
	defer e.Unlock()
	channel := event.Message.Channel
	if deadline, awaited := e.deadlines[channel]; awaited {
		e.overdue = append(e.overdue, time.Since(deadline))
		delete(e.deadlines, channel)
	} else if event.Message.Files[0].Name == "map.png" {
		e.maps[channel]++
		e.lastMap = time.Now()
	}
}

func (e *evening) over(maps int) bool {
	e.Lock()
	defer e.Unlock()
	return len(e.maps) == maps && len(e.deadlines) == 0
}

func (s scenario) throughDusk(t testing.TB, deadlines int) (report, *evening) {
	ctx, cancel := context.WithTimeout(t.Context(), timeLimit)
	defer cancel()
	d, location := sandboxtest.New(t, sandbox.Options{NoHistory: true}), dbtest.Location(t)
	host := process.Host{Discord: d, Database: location}
	host.Run(t, "--help") // builds the binary before any clock is set
	seeded := crowd.New(t, d, location, s.servers)
	heralds := seeded.Muster()
	turns := s.plan(ctx, t, seeded.Open(s.battles, time.Now()))
	e := &evening{maps: map[sandbox.ID]int{}, deadlines: map[sandbox.ID]time.Time{}}
	late := seeded.Open(deadlines, time.Now())
	seeded.SetDusk(time.Now())
	for i, raid := range late {
		deadline := time.Now().Add(time.Duration(i+1) * time.Second).Truncate(time.Millisecond)
		seeded.SetDeadline(raid, deadline)
		e.deadlines[raid.Player.Channel()] = deadline
	}
	if err := seeded.DB.Close(); err != nil {
		t.Fatal(err)
	}

	stage := newStage(d, turns, 0)
	d.Subscribe(e.see)
	e.began = time.Now()
	bots := s.start(t, host)
	r, err := stage.play(ctx, s.players, s.rate)
	if err != nil {
		t.Fatalf("%v\n%s", err, bots[0].Output())
	}
	bots[0].Await("every map and deadline", func() bool { return e.over(len(heralds)) })
	for _, bot := range bots {
		if bot.Terminate(); strings.Contains(bot.Output(), "level=ERROR") {
			t.Errorf("the bot logged errors:\n%s", bot.Output())
		}
	}
	e.Lock()
	defer e.Unlock()
	if i := slices.IndexFunc(heralds, func(herald sandbox.ID) bool { return e.maps[herald] != 1 }); i >= 0 {
		t.Errorf("server %d had %d maps", i, e.maps[heralds[i]])
	}
	if earliest := slices.Min(e.overdue); earliest < 0 {
		t.Errorf("a round closed %v before its deadline", -earliest)
	}
	return r, e
}
