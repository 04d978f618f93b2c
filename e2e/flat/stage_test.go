package flat_test

import (
	"context"
	"flag"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"troubadour/bot"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/sandbox/script"
	"troubadour/game/content"
)

var transcript = flag.Bool("transcript", false, "log each line that is played, with its reply")

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var library = sync.OnceValues(func() (*content.Library, error) { return content.Load("testdata/content") })

// stage is a bot on a database. Unlike a bottest game, it is not verified: the crowd's battles are copies.
type stage struct {
	*local.Bot
	t        testing.TB
	database string
	discord  *sandbox.Discord
	runner   *script.Runner
	log      *log
	// settling, if set, is told when a reply has come, before the timers and posts that follow it.
	settling func()
}

func newStage(t testing.TB, database string) *stage {
	s, clock := &stage{t: t, database: database, log: &log{t: t}}, &local.Clock{}
	s.discord = sandboxtest.New(t, sandbox.Options{NoRateLimits: true, NoLoginGap: true, Now: clock.Now, Seed: 1})
	stages, err := library()
	must(t, err)
	s.Bot = local.New(s.discord, clock, local.Options{Database: database, Content: stages, Seed: new(uint64(1)), Logger: slog.New(s.log), OpenBattles: 1_000_000})
	s.runner, err = script.Start(t.Context(), s.discord, s, script.Options{Dir: t.TempDir()})
	must(t, err)
	t.Cleanup(s.close)
	return s
}

func (s *stage) close() { must(s.t, s.runner.Close(context.Background())) }

func (s *stage) Settle(ctx context.Context) error {
	if s.settling != nil {
		s.settling()
	}
	return s.Bot.Settle(ctx)
}

// do plays lines that must not be refused.
func (s *stage) do(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		s.play(line)
	}
}

// play plays a line of the tour, and gives the route that answered it, if one did so without refusing.
func (s *stage) play(line string) (route string) {
	s.t.Helper()
	typed, mayBeRefused := strings.CutPrefix(line, "? ")
	name, action, _ := strings.Cut(typed, ": ")
	var shown string
	if verb, control, _ := strings.Cut(action, " "); verb == "press" || verb == "forge" {
		shown = s.press(s.runner.Player(name), control, verb == "forge")
	} else {
		outputs, err := s.runner.Line(s.t.Context(), typed)
		if err != nil {
			s.t.Fatalf("%s: %v", line, err)
		}
		for _, output := range outputs {
			shown += output.Text + "\n"
		}
	}
	if *transcript {
		s.t.Logf("%s\n%s", line, shown)
	}
	route, outcome := s.log.take()
	if outcome == bot.Done {
		return route
	}
	if !mayBeRefused && (outcome != "" || strings.HasPrefix(action, "/")) {
		s.t.Errorf("%s was refused:\n%s", line, shown)
	}
	return ""
}

// press uses the newest control that has the parts of an id or, if it is forged, one with that very id.
func (s *stage) press(p sandbox.Player, id string, forged bool) (shown string) {
	s.t.Helper()
	var press sandbox.Press
	if forged {
		press.Message, _ = p.Newest(func(m sandbox.Message) bool { return m.Private && !m.Direct })
		id = filledIn(p, id)
		press.Component = sandbox.Component{Kind: sandbox.Button, CustomID: id, Label: id}
	} else if m, found := p.Newest(func(m sandbox.Message) bool { _, has := controlIn(m, id); return has }); found {
		press, _ = controlIn(m, id)
	} else {
		last, _ := p.Newest(func(m sandbox.Message) bool { return m.Private })
		s.t.Errorf("%s has no control %s, and last saw:\n%s\n%s", p.Name(), id, last.Text(), idsIn(last))
		return ""
	}
	answer, err := p.Unchecked().Do(s.t.Context(), press)
	must(s.t, err)
	_, err = s.runner.Line(s.t.Context(), p.Name()+": dms on") // any line lets the bot settle
	must(s.t, err)
	return answer.Message.Text()
}

// filledIn gives each part of an id such as "b*" the value that it has in the newest control with such a part.
func filledIn(p sandbox.Player, id string) string {
	parts := strings.Split(id, "|")
	for i, part := range parts {
		if tag, open := strings.CutSuffix(part, "*"); open {
			pattern := regexp.MustCompile(`\|(` + tag + `[^| ]+)`)
			m, _ := p.Newest(func(m sandbox.Message) bool { return pattern.MatchString(idsIn(m)) })
			if found := pattern.FindStringSubmatch(idsIn(m)); found != nil {
				parts[i] = found[1]
			}
		}
	}
	return strings.Join(parts, "|")
}

func idsIn(m sandbox.Message) (ids string) {
	for _, button := range m.Buttons() {
		ids += button.CustomID + " "
	}
	for _, menu := range m.Menus() {
		for _, option := range menu.Options {
			ids += option.Value + " "
		}
	}
	return ids
}

func controlIn(m sandbox.Message, id string) (sandbox.Press, bool) {
	wanted := strings.Split(id, "|")
	fits := func(id string) bool {
		parts := strings.Split(id, "|")
		return parts[0] == wanted[0] && !slices.ContainsFunc(wanted[1:], func(part string) bool { return !slices.Contains(parts, part) })
	}
	for _, button := range m.Buttons() {
		if !button.Disabled && fits(button.CustomID) {
			return sandbox.Press{Message: m, Component: button}, true
		}
	}
	for _, menu := range m.Menus() {
		for _, option := range menu.Options {
			if fits(option.Value) {
				return sandbox.Press{Message: m, Component: menu, Values: []string{option.Value}}, true
			}
		}
	}
	return sandbox.Press{}, false
}

// log hears from the bot itself which route took an interaction, and fails the test on an error.
type log struct {
	t       testing.TB
	mu      sync.Mutex
	route   string
	outcome bot.Outcome
}

func (l *log) take() (route string, outcome bot.Outcome) {
	l.mu.Lock()
	defer l.mu.Unlock()
	route, outcome, l.route, l.outcome = l.route, l.outcome, "", ""
	return route, outcome
}

func (l *log) Handle(_ context.Context, r slog.Record) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	facts := map[string]string{}
	r.Attrs(func(a slog.Attr) bool {
		facts[a.Key] = a.Value.String()
		return true
	})
	if r.Level >= slog.LevelError {
		l.t.Errorf("the bot logged: %s %v", r.Message, facts)
	}
	if outcome, handled := facts["outcome"]; handled {
		l.route, l.outcome = facts["route"], bot.Outcome(outcome)
	}
	return nil
}

func (*log) Enabled(context.Context, slog.Level) bool { return true }
func (l *log) WithAttrs([]slog.Attr) slog.Handler     { return l }
func (l *log) WithGroup(string) slog.Handler          { return l }
