// Package load_test measures the real binary under load, on loopback. docs/scaling.md has its figures.
//
// It runs for at most 8 minutes, on a temporary SQLite file or, with TROUBADOUR_TEST_POSTGRES, a temporary
// schema. Orders are worked out before the timing starts. Memory and processor time need Linux.
package load_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/e2e/crowd"
	"troubadour/e2e/process"
)

const timeLimit = 8 * time.Minute

// scenario is one run. Its database is SQLite, or PostgreSQL if TROUBADOUR_TEST_POSTGRES is set.
type scenario struct {
	battles, servers, copies, turns, players, rate, overdue, replicas int
	limited                                                           bool
}

var chosen scenario

func TestMain(m *testing.M) {
	flag.IntVar(&chosen.battles, "battles", 10000, "open battles, which take the turns in rotation")
	flag.IntVar(&chosen.servers, "servers", 1000, "servers that the battles are spread over")
	flag.IntVar(&chosen.copies, "copies", 1, "multiplies the servers and their battles, quickly; above 1 it needs SQLite and no -overdue")
	flag.IntVar(&chosen.turns, "turns", 2500, "turns to play, at most 29 for each battle")
	flag.IntVar(&chosen.players, "players", 4, "turns under way at once; each lasts until its reply and its post have arrived")
	flag.IntVar(&chosen.rate, "rate", 0, "the most turns to start a second; 0 for no limit")
	flag.IntVar(&chosen.overdue, "overdue", 0, "further battles whose deadlines fall at once; play stops when all have fired")
	flag.IntVar(&chosen.replicas, "replicas", 0, "processes on the HTTP transport; 0 for one on the gateway")
	flag.BoolVar(&chosen.limited, "limited", false, "keep Discord's rate limits")
	process.Main(m)
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		r := chosen.run(b)
		b.ReportMetric(0, "ns/op")
		fmt.Fprintf(os.Stdout, "\n%+v\n%s", chosen, r)
	}
}

func TestASmallLoadIsPlayedToTheEnd(t *testing.T) {
	small := scenario{battles: 4, servers: 2, copies: 1, turns: 12, players: 2}
	if !db.IsPostgres(dbtest.Location(t)) {
		small.copies = 2
	}
	r := small.run(t)
	if len(r.replies) != 12 || len(r.posts) != 12 {
		t.Errorf("12 turns were to be timed:\n%s", r)
	}
}

func (s scenario) run(t testing.TB) report {
	if min(s.battles, s.servers, s.copies, s.turns, s.players) < 1 || min(s.rate, s.overdue, s.replicas) < 0 || s.players > s.battles {
		t.Fatalf("%+v: battles, servers, copies, turns and players must be at least 1, the rest at least 0, and each player needs a battle", s)
	}
	ctx, cancel := context.WithTimeout(t.Context(), timeLimit)
	defer cancel()
	d, location := sandboxtest.New(t, sandbox.Options{NoRateLimits: !s.limited, NoHistory: true}), dbtest.Location(t)
	seeded := crowd.New(t, d, location, s.servers)
	seeded.Open(s.overdue, time.Now().Add(-48*time.Hour))
	raids := seeded.Open(s.battles, time.Now())
	if s.copies > 1 {
		if s.overdue > 0 || db.IsPostgres(location) {
			t.Fatal("-copies needs SQLite and no -overdue")
		}
		raids = seeded.Copy(raids, s.copies, s.turns)
	}
	turns := s.plan(ctx, t, raids)
	if err := seeded.DB.Close(); err != nil {
		t.Fatal(err)
	}

	host := process.Host{Discord: d, Database: location, Env: []string{"TROUBADOUR_LIMITS_COMMANDS_PER_MINUTE=1000000", "TROUBADOUR_LIMITS_COMMANDS_PER_MINUTE_PER_SERVER=1000000"}}
	if !s.limited {
		host.Env = append(host.Env, "TROUBADOUR_DISCORD_REQUESTS_PER_SECOND=1000000")
	}
	host.Run(t, "--help") // builds the binary, which is no part of starting it
	stage := newStage(d, turns, s.overdue)
	started := time.Now()
	bots := s.start(t, host)
	if _, err := turns[0].player.Run(ctx, "/hero sheet"); err != nil {
		t.Fatal(err)
	}
	ready, toReady := time.Since(started), usageOf(bots).cpu
	if !db.IsPostgres(location) && s.overdue == 0 { // it is no part of a turn's cost, but deadlines do not wait for it
		bots[0].Await("the daily backup", func() bool { return strings.Contains(bots[0].Output(), "made the daily backup") })
	}
	before := usageOf(bots)

	r, err := stage.play(ctx, s.players, s.rate)
	if err != nil {
		t.Fatalf("%v\n%s", err, bots[0].Output())
	}
	r.ready, r.toReady, r.toPlay, r.usage = ready, toReady, before.cpu, usageOf(bots)
	r.cpu -= before.cpu
	for _, bot := range bots {
		if bot.Kill(); strings.Contains(bot.Output(), "level=ERROR") {
			t.Errorf("the bot logged errors:\n%s", bot.Output())
		}
	}
	return r
}

// plan deals the turns out evenly, a round of every battle at a time.
func (s scenario) plan(ctx context.Context, t testing.TB, raids []*crowd.Raid) []turn {
	rounds := make([][]turn, (s.turns+len(raids)-1)/len(raids))
	playing := min(s.turns, len(raids))
	for i := range playing {
		raid := raids[i*len(raids)/playing]
		steps, err := raid.Plan(ctx, len(rounds))
		if err != nil || len(steps) < len(rounds) {
			t.Fatalf("a battle lasts %d turns of the %d needed; ask for more battles or fewer turns (%v)", len(steps), len(rounds), err)
		}
		for round, step := range steps {
			rounds[round] = append(rounds[round], turn{raid.Player, step.Command})
		}
	}
	return slices.Concat(rounds...)[:s.turns]
}

func (s scenario) start(t testing.TB, host process.Host) (bots []*process.Process) {
	if s.replicas == 0 {
		return []*process.Process{host.Serve(t)}
	}
	var endpoints []string
	for range s.replicas {
		bot, endpoint := host.Replica(t)
		bots, endpoints = append(bots, bot), append(endpoints, endpoint)
	}
	if err := host.Discord.SetEndpoints(endpoints...); err != nil {
		t.Fatal(err)
	}
	return bots
}
