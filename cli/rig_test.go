package cli_test

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/cli"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/internal/outputtest"
)

// host is a folder and an environment that points at a sandbox.
type host struct {
	*testing.T
	discord *sandbox.Discord
	folder  string
	db      string
	environ []string
}

func newHost(t *testing.T) *host {
	t.Helper()
	t.Parallel()
	h := &host{T: t, discord: sandboxtest.New(t, sandbox.Options{NoRateLimits: true, NoLoginGap: true}), folder: t.TempDir()}
	h.db = h.path("game.db")
	return h.with("DISCORD_TOKEN="+sandbox.Token, "TROUBADOUR_DISCORD_API_URL="+h.discord.APIURL(), "TROUBADOUR_BACKUP_KEEP=0")
}

// with returns the host with more variables, which win over the earlier ones.
func (h *host) with(variables ...string) *host {
	changed := *h
	changed.environ = slices.Concat(h.environ, variables)
	return &changed
}

func (h *host) overHTTP() *host {
	return h.with("TROUBADOUR_DISCORD_TRANSPORT=http", "TROUBADOUR_DISCORD_LISTEN=127.0.0.1:0")
}

// onEitherDatabase moves the host to PostgreSQL, if the tests have one.
func (h *host) onEitherDatabase() *host {
	h.db = dbtest.Location(h.T)
	return h
}

// open looks into the database from outside.
func (h *host) open() *db.DB {
	h.Helper()
	database, err := db.Open(h.Context(), h.db, db.Options{})
	h.must(err)
	h.Cleanup(func() { database.Close() })
	return database
}

// raid has ann open a raid, and waits until it is posted.
func (h *host) raid() {
	h.Helper()
	h.play("ann", "/hero create class:knight name:Gwen")
	h.play("ann", "/battle raid stage:1")
	h.eventually("the raid is posted", func() bool { return len(h.discord.Player("bob").Messages()) > 0 })
}

func (h *host) path(name string) string { return filepath.Join(h.folder, name) }

func (h *host) write(name, text string) string {
	h.Helper()
	h.must(os.MkdirAll(filepath.Dir(h.path(name)), 0o700))
	h.must(os.WriteFile(h.path(name), []byte(text), 0o600))
	return h.path(name)
}

func (h *host) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *host) eventually(what string, holds func() bool) {
	h.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			h.Fatalf("gave up waiting until %s", what)
		}
	}
}

// process is a command that runs beside the test.
type process struct {
	*host
	stdout, stderr outputtest.Buffer
	interrupt      func()
	ended          chan struct{}
	status         int
}

func (h *host) start(args ...string) *process { return h.startWith(cli.Process{Args: args}) }

func (h *host) startWith(given cli.Process) *process {
	ctx, interrupt := context.WithCancel(h.Context())
	p := &process{host: h, interrupt: interrupt, ended: make(chan struct{})}
	given.Environ, given.Stdout, given.Stderr = append([]string{"TROUBADOUR_DB=" + h.db}, h.environ...), &p.stdout, &p.stderr
	go func() {
		defer close(p.ended)
		p.status = cli.Run(ctx, given)
	}()
	h.Cleanup(func() {
		<-p.ended
		for _, secret := range []string{sandbox.Token, sandbox.InteractionTokenPrefix} {
			p.neverSays(secret)
		}
		if h.Failed() {
			h.Logf("troubadour %s:\n%s", strings.Join(given.Args, " "), p.said())
		}
	})
	return p
}

// serve starts the bot, and returns once players can use it.
func (h *host) serve(args ...string) *process {
	h.Helper()
	p := h.start(append([]string{"serve"}, args...)...).awaits("registered the commands")
	h.must(h.discord.WaitReady(h.Context()))
	return p
}

// play types a command and returns the text of the answer.
func (h *host) play(player, command string) string {
	h.Helper()
	answer, err := h.discord.Player(player).Run(h.Context(), command)
	h.must(err)
	return answer.Message.Text()
}

func (p *process) said() string { return p.stdout.String() + p.stderr.String() }

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

func (p *process) awaits(text string) *process {
	p.Helper()
	p.eventually("it says "+text, func() bool { return p.hasEnded() || strings.Contains(p.said(), text) })
	return p.says(text)
}

// address waits for the listener of a setting.
func (p *process) address(setting string) string {
	p.Helper()
	p.awaits("setting=" + setting)
	return "http://" + regexp.MustCompile(setting + ` address=(\S+)`).FindStringSubmatch(p.said())[1]
}

func (p *process) exits(status int) *process {
	p.Helper()
	p.eventually("it exits", p.hasEnded)
	if p.status != status {
		p.Fatalf("exit status %d, want %d", p.status, status)
	}
	return p
}

func (p *process) stop() *process {
	p.Helper()
	p.interrupt()
	p.exits(0)
	p.eventually("the bot is offline", func() bool { return !p.discord.Online() })
	return p
}

func (p *process) says(texts ...string) *process {
	p.Helper()
	p.contains(p.said(), texts...)
	return p
}

func (p *process) neverSays(text string) *process {
	p.Helper()
	if strings.Contains(p.said(), text) {
		p.Errorf("it said %q", text)
	}
	return p
}

func (h *host) contains(text string, parts ...string) {
	h.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			h.Fatalf("%q is not in:\n%s", part, text)
		}
	}
}
