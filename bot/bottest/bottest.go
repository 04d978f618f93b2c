// Package bottest plays the real bot in tests: real database, sandbox, pictures and script runner.
package bottest

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/sandbox/script"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/internal/outputtest"
)

// Game is a running bot with a sandbox to play in. Its test fails if the bot
// breaks Discord's rules, logs an error, or leaves a database that does not verify.
type Game struct {
	Discord  *sandbox.Discord
	Bot      *local.Bot
	Runner   *script.Runner
	Database string

	t      testing.TB
	log    outputtest.Buffer
	proofs *proofreader // nil in English
}

// New starts a game. By default it has a new database, the built-in content and seed 1.
// With TROUBADOUR_TEST_LANGUAGE=marked it is [NewMarked], but for a benchmark or a game with Words of its own.
func New(t testing.TB, options local.Options) *Game {
	t.Helper()
	if _, timed := t.(*testing.B); wantsMarked(t) && options.Words == nil && !timed {
		return NewMarked(t, options)
	}
	return start(t, options, false)
}

func start(t testing.TB, options local.Options, marked bool) *Game {
	t.Helper()
	if options.Database == "" {
		options.Database = blankDatabase(t)
	}
	g, clock := &Game{t: t, Database: options.Database}, &local.Clock{}
	options.Seed = cmp.Or(options.Seed, new(uint64(1)))
	options.Logger = slog.New(slog.NewTextHandler(&g.log, &slog.HandlerOptions{Level: slog.LevelError}))
	stage := sandbox.Options{NoRateLimits: true, NoLoginGap: true, Now: clock.Now, Seed: *options.Seed}
	if marked {
		g.Discord, g.proofs = proofread(t, stage, &options)
	} else {
		g.Discord = sandboxtest.New(t, stage)
	}
	g.Bot = local.New(g.Discord, clock, options)
	var err error
	if g.Runner, err = script.Start(t.Context(), g.Discord, g.Bot, script.Options{}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.finish)
	return g
}

func (g *Game) finish() {
	ctx := context.Background() // the test's own has ended
	if err := g.Runner.Close(ctx); err != nil {
		g.t.Error(err)
	}
	if logged := g.TakeErrors(); logged != "" {
		g.t.Errorf("the bot logged errors:\n%s", logged)
	}
	g.withDB(func(d *db.DB) error {
		audit, err := service.Verify(ctx, d)
		if err == nil && len(audit.Faults) > 0 {
			err = fmt.Errorf("the database does not verify: %v", audit.Faults)
		}
		return err
	})
}

// TakeErrors returns the errors that the bot has logged, which then no longer fail the test.
func (g *Game) TakeErrors() string { return g.log.Take() }

func (g *Game) withDB(use func(*db.DB) error) {
	g.t.Helper()
	d, err := db.Open(context.Background(), g.Database, db.Options{})
	if err != nil {
		g.t.Fatal(err)
	}
	defer d.Close()
	if err := use(d); err != nil {
		g.t.Fatal(err)
	}
}

// InDB reads or arranges the home server's data directly.
func (g *Game) InDB(use func(*db.Tx)) {
	g.t.Helper()
	g.withDB(func(d *db.DB) error {
		return d.InServer(g.t.Context(), db.ServerID(sandbox.HomeID), func(tx *db.Tx) error {
			if use(tx); g.proofs != nil {
				g.proofs.arranged(tx.Reader)
			}
			return nil
		})
	})
}

// Do plays lines of script, formatted as by fmt.Sprintf, and returns what the last one brought.
func (g *Game) Do(format string, args ...any) (seen Seen) {
	g.t.Helper()
	for line := range strings.Lines(strings.TrimSpace(fmt.Sprintf(format, args...))) {
		line = strings.TrimSpace(line)
		outputs, err := g.Runner.Line(g.t.Context(), line)
		if err != nil {
			g.t.Fatalf("%s: %v", line, err)
		}
		seen = Seen{Outputs: outputs, t: g.t, line: line}
	}
	return seen
}

// Seen is what the bot sent for one line.
type Seen struct {
	Outputs []script.Output

	t    testing.TB
	line string
}

// Reply is the first private output. The test stops if there is none.
func (s Seen) Reply() script.Output {
	s.t.Helper()
	for _, output := range s.Outputs {
		if output.Private {
			return output
		}
	}
	s.t.Fatalf("%s: no private reply among:\n%s", s.line, s.Text())
	return script.Output{}
}

// Posts lists the public outputs.
func (s Seen) Posts() (posts []script.Output) {
	for _, output := range s.Outputs {
		if !output.Private {
			posts = append(posts, output)
		}
	}
	return posts
}

// Text is the text of every output.
func (s Seen) Text() string {
	var text strings.Builder
	for _, output := range s.Outputs {
		text.WriteString(output.Text + "\n")
	}
	return text.String()
}

// Says stops the test unless each phrase is in some output.
func (s Seen) Says(phrases ...string) Seen {
	s.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(s.Text(), phrase) {
			s.t.Fatalf("%s: %q is not in:\n%s", s.line, phrase, s.Text())
		}
	}
	return s
}

// Refused is Says for a line that must bring a private reply and no post.
func (s Seen) Refused(phrases ...string) Seen {
	s.t.Helper()
	if s.Reply(); len(s.Posts()) > 0 {
		s.t.Fatalf("%s: a refusal was posted in public:\n%s", s.line, s.Text())
	}
	return s.Says(phrases...)
}
