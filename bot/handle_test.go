package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game/content"
)

// desk is a bot that answers commands, and does no background work.
type desk struct {
	*testing.T
	*sandbox.Discord
	bot     *Bot
	logFile string
	handled chan Handled
}

// newDesk has each of routes replace the handler of the command with its name.
func newDesk(t *testing.T, c Config, routes map[string]route) *desk {
	t.Parallel()
	d := &desk{T: t, Discord: sandboxtest.New(t, sandbox.Options{NoRateLimits: true}), logFile: filepath.Join(t.TempDir(), "log"), handled: make(chan Handled, 1024)}
	log, err := os.Create(d.logFile)
	d.must(err)
	database, err := db.Open(t.Context(), dbtest.Location(t), db.Options{Kind: db.Sandbox})
	d.must(err)
	token, err := discord.ParseToken(sandbox.Token)
	d.must(err)
	c.Logger = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	c.Client, err = discord.NewClient(discord.Config{Token: token, APIURL: d.APIURL(), Logger: c.Logger, RetryDelay: time.Millisecond})
	d.must(err)
	c.Service, c.Observe = service.New(database, content.Builtin(), service.Options{}), func(h Handled) { d.handled <- h }
	d.bot = New(c)
	for name, r := range routes {
		d.bot.routes[name] = r
	}
	stopped := make(chan error)
	go func() { stopped <- discord.NewGateway(c.Client, d.bot.GatewayConfig()).Run(t.Context()) }()
	t.Cleanup(func() {
		d.must(errors.Join(<-stopped, database.Close(), log.Close()))
		if text := d.log(); strings.Contains(text, sandbox.Token) || strings.Contains(text, sandbox.InteractionTokenPrefix) {
			t.Errorf("a token is in the log:\n%s", text)
		}
	})
	d.must(d.bot.Register(t.Context(), discord.ID(sandbox.BotID), 0))
	d.must(d.WaitReady(t.Context()))
	return d
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) log() string {
	text, err := os.ReadFile(d.logFile)
	d.must(err)
	return string(text)
}

func (d *desk) expect(p sandbox.Player, command string, want Outcome, words string) {
	d.Helper()
	answer, err := p.Run(d.Context(), command)
	d.must(err)
	if got := <-d.handled; got.Outcome != want || !strings.Contains(answer.Message.Text(), words) {
		d.Errorf("%s: %s, %q; want %s, %q", command, got.Outcome, answer.Message.Text(), want, words)
	}
}

func (d *desk) expectSuggestions(p sandbox.Player, command string, want Outcome) {
	d.Helper()
	choices, err := p.Complete(d.Context(), command)
	d.must(err)
	if got := <-d.handled; got.Outcome != want || (want != Done && len(choices) > 0) {
		d.Errorf("%s: %s, %v; want %s", command, got.Outcome, choices, want)
	}
}

func TestAPanicIsLoggedAndAnsweredAndTheBotLivesOn(t *testing.T) {
	const panics = workingPerServer + 1 // enough to jam the gate, if a panic kept its place
	d := newDesk(t, Config{}, map[string]route{"help": {
		run:     func(*request) (view.Screen, error) { panic("the lute broke") },
		options: []option{textOption("topic", func(*request) ([]view.Suggestion, error) { panic("a string snapped") })},
	}})
	for range panics {
		d.expect(d.Player("ann"), "/help", Failed, "went wrong")
	}
	d.expectSuggestions(d.Player("ann"), "/help topic:a", Failed)
	d.expect(d.Player("ann"), "/hero create class:knight name:Gwen", Done, "Gwen")
	for _, words := range []string{"the lute broke", "a string snapped", "handle_test.go", "route=/help"} {
		if !strings.Contains(d.log(), words) {
			t.Errorf("the log lacks %q", words)
		}
	}
}

func TestAFaultOfTheStorageIsNamedToThePlayerAndDetailedOnlyToTheHost(t *testing.T) {
	faults := map[string]error{"disk is full": db.ErrFull, "read-only": db.ErrReadOnly, "damaged": db.ErrCorrupt, "cannot reach": db.ErrUnreachable}
	d := newDesk(t, Config{}, map[string]route{"help": {run: func(r *request) (view.Screen, error) {
		return view.Screen{}, fmt.Errorf("/srv/game.db: %w", faults[r.text("topic")])
	}}})
	for words, fault := range faults {
		if d.expect(d.Player("ann"), "/help topic:"+words, Failed, words); !strings.Contains(d.log(), "/srv/game.db: "+fault.Error()) {
			t.Errorf("the log lacks %q", fault)
		}
	}
	for _, m := range d.Messages() {
		if strings.Contains(m.Text(), "game.db") {
			t.Errorf("a player saw %q", m.Text())
		}
	}
}

func TestAnAnswerThatDiscordRefusesIsLoggedWithoutItsToken(t *testing.T) {
	d := newDesk(t, Config{}, nil)
	d.SetChaos(sandbox.Chaos{Share: 1, Faults: []sandbox.Fault{sandbox.DroppedConnection}})
	command, err := sandbox.ParseCommand("/help")
	d.must(err)
	_, err = d.Player("ann").Send(command)
	d.must(err)
	if got := <-d.handled; got.Outcome != Unanswered || !strings.Contains(d.log(), "could not answer") {
		t.Errorf("%+v, and the log:\n%s", got, d.log())
	}
}

func TestABannedPlayerKeepsOnlyHelpAndPrivacy(t *testing.T) {
	d := newDesk(t, Config{}, nil)
	ann, bob := d.Player("ann"), d.Player("bob")
	d.expect(bob, "/hero create class:knight", Done, "")
	d.expect(ann, "/admin ban player:@bob", Done, "")
	for _, command := range []string{"/play", "/hero sheet", "/battle raid stage:1", "/faction list", "/pass"} {
		d.expect(bob, command, Refused, "banned")
	}
	d.expectSuggestions(bob, "/battle raid stage:", Refused)
	d.expect(bob, "/help", Done, "")
	d.expect(bob, "/privacy export", Done, "")
	d.expect(d.Server("other").Player("bob"), "/hero create class:knight", Done, "")
}

func TestAPlayerPastTheLimitIsRefusedAndNobodyElseIs(t *testing.T) {
	d := newDesk(t, Config{PlayerRate: 1}, nil)
	for range keystrokes {
		d.expectSuggestions(d.Player("ann"), "/help topic:", Done)
	}
	d.expectSuggestions(d.Player("ann"), "/help topic:", Limited)
	d.expect(d.Player("ann"), "/help", Done, "")
	d.expect(d.Player("ann"), "/hero create class:knight name:Gwen", Limited, "You are")
	d.expect(d.Player("bob"), "/hero create class:knight name:Gwen", Done, "Gwen")
}

func TestAServerPastTheLimitStopsNeitherItsModeratorsNorOtherServers(t *testing.T) {
	d := newDesk(t, Config{ServerRate: 1}, nil)
	ann := d.Player("ann")
	d.expect(d.Player("bob"), "/hero create class:knight", Done, "")
	d.expect(d.Player("cat"), "/hero create class:knight", Limited, "This server")
	d.expect(ann, "/admin ban player:@bob", Done, "")
	d.expect(d.Server("other").Player("cat"), "/hero create class:knight", Done, "")
}

func TestAFaultThatLastsIsNotLoggedEverySecond(t *testing.T) {
	d := newDesk(t, Config{}, nil)
	for range 100 {
		d.bot.log.Report(context.Background(), "sing", db.ErrFull)
		d.bot.log.Report(context.Background(), "dance", db.ErrFull)
	}
	if sing, dance := strings.Count(d.log(), "could not sing"), strings.Count(d.log(), "could not dance"); sing != 1 || dance != 1 {
		t.Errorf("logged %d and %d times", sing, dance)
	}
}
