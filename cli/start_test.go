package cli_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/cli"
	"troubadour/db"
	"troubadour/internal/outputtest"
)

// proxy passes requests to the sandbox, but for those to which intercept gives a status.
func (h *host) proxy(intercept func(*http.Request) int) string {
	target, err := url.Parse(strings.TrimSuffix(h.discord.APIURL(), "/api/v10"))
	h.must(err)
	forward := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) }}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept != nil {
			if status := intercept(r); status != 0 {
				w.WriteHeader(status)
				return
			}
		}
		forward.ServeHTTP(w, r)
	}))
	h.Cleanup(server.Close)
	return server.URL
}

func (h *host) behind(intercept func(*http.Request) int) *host {
	return h.with("TROUBADOUR_DISCORD_API_URL=" + h.proxy(intercept))
}

// asLive hides that the sandbox is one.
func (h *host) asLive() *host {
	return h.behind(func(r *http.Request) int {
		if strings.HasSuffix(r.URL.Path, "/sandbox") {
			return http.StatusNotFound
		}
		return 0
	})
}

func (h *host) hasNo(file string) {
	h.Helper()
	if _, err := os.Stat(file); !errors.Is(err, fs.ErrNotExist) {
		h.Errorf("%s exists (%v)", file, err)
	}
}

func TestWithNoTokenServeSaysHowToGetOne(t *testing.T) {
	h := newHost(t)
	h.with("DISCORD_TOKEN=").start("serve").exits(2).says("developers/applications", "Reset Token", "DISCORD_TOKEN", "troubadour demo")
	h.hasNo(h.db)
}

func TestATokenWorksHoweverItWasPasted(t *testing.T) {
	h := newHost(t)
	for _, form := range []string{"%s", "Bot %s", " %s ", `"%s"`, "%s\r"} {
		h.with("DISCORD_TOKEN=" + fmt.Sprintf(form, sandbox.Token)).serve().stop()
	}
}

func TestARejectedTokenGetsAdviceAndIsNeverPrinted(t *testing.T) {
	const token = "MTIz.reset.yesterday"
	h := newHost(t).with("DISCORD_TOKEN="+token, "TROUBADOUR_LOG_LEVEL=debug")
	h.start("serve").exits(2).says("rejected", "Reset Token").neverSays(token)
	if requests := h.discord.Stats().Requests; requests > 1 {
		t.Errorf("it sent the token %d times", requests)
	}
}

func TestATokenThatIsResetDuringPlayEndsServe(t *testing.T) {
	var reset atomic.Bool
	h := newHost(t).behind(func(r *http.Request) int {
		if reset.Load() && strings.Contains(r.URL.Path, "/channels/") {
			return http.StatusUnauthorized
		}
		return 0
	})
	bot := h.serve()
	h.play("ann", "/hero create class:knight")
	reset.Store(true)
	h.play("ann", "/battle raid stage:1")
	bot.exits(2).says("Reset Token")
}

func TestAFatalCloseEndsServeWithAdviceAfterOneLogin(t *testing.T) {
	for code, advice := range map[sandbox.CloseCode]string{4004: "Reset Token", 4011: "HTTP endpoint", 4014: "intents"} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			h := newHost(t)
			h.discord.FailLogins(sandbox.LoginFault{Fault: sandbox.CloseWith(code)})
			if h.start("serve").exits(2).says(advice); len(h.discord.Logins()) != 1 {
				t.Errorf("logins: %v", h.discord.Logins())
			}
		})
	}
}

func TestServeWaitsOutAnOutageAtEachStepOfItsStart(t *testing.T) {
	for path, complaint := range map[string]string{
		"/sandbox": "could not reach discord.api_url", "/applications/@me": "could not reach Discord", "/commands": "could not register the commands",
	} {
		t.Run(path, func(t *testing.T) {
			var mended atomic.Bool
			h := newHost(t).behind(func(r *http.Request) int {
				if !mended.Load() && strings.HasSuffix(r.URL.Path, path) {
					return http.StatusBadGateway
				}
				return 0
			})
			bot := h.start("serve").awaits(complaint)
			mended.Store(true)
			bot.awaits("registered the commands").says("sandbox=true")
		})
	}
}

func TestServeWaitsForPostgreSQLAndStopsCleanlyMeanwhile(t *testing.T) {
	h := newHost(t)
	h.db = "postgres://bot:hunter2@/game?host=" + url.QueryEscape(h.path("no socket here"))
	if runtime.GOOS == "windows" {
		t.Skip("this needs a unix socket's path")
	}
	h.start("serve").awaits("could not open the database").stop().says("retry_in").neverSays("hunter2")
}

func TestServeRefusesADatabaseThatItCannotUseAndLeavesItAlone(t *testing.T) {
	h := newHost(t)
	const prose = "These are somebody's notes, and not a database at all."
	h.start("serve", "--db", h.write("notes.txt", prose)).exits(1).says("not a database")
	if text, _ := os.ReadFile(h.path("notes.txt")); string(text) != prose {
		t.Errorf("the file now holds %q", text)
	}
	h.start("serve", "--db", h.path("nowhere/game.db")).exits(1).says("check that the folder exists")
	h.start("serve", "--db", h.folder).exits(2).says("is a folder")
}

func TestLiveAndSandboxGamesNeverShareADatabase(t *testing.T) {
	h := newHost(t)
	h.asLive().serve().says("sandbox=false").stop()
	if kind := h.open().Kind(); kind != db.Live {
		t.Errorf("the database is of kind %s", kind)
	}
	h.start("serve").exits(2).says("cannot share a database")
	h.start("script", h.write("empty.txt", ""), "--db", h.db).exits(2).says("cannot share a database")
	h.hasNo(h.db + ".discord")

	h.db = h.path("other.db")
	h.serve().stop()
	h.asLive().start("serve").exits(2).says("cannot share a database")
}

func TestASeedFixesTheDiceAndOnlyInTheSandbox(t *testing.T) {
	h := newHost(t)
	h.asLive().start("serve", "--seed", "1").exits(2).says("only against the sandbox")
	h.start("serve", "--help").exits(0).neverSays("seed")
	var dice []string
	for i, seed := range []string{"1", "1", "2"} {
		h.db = h.path(fmt.Sprint(i, ".db"))
		bot := h.serve("--seed", seed)
		h.raid()
		bot.stop()
		h.must(h.open().Read(t.Context(), db.ServerID(sandbox.HomeID), func(r *db.Reader) error {
			opening, _ := r.Opening(1)
			dice = append(dice, fmt.Sprint(opening.Dice))
			return nil
		}))
	}
	if dice[0] != dice[1] || dice[0] == dice[2] {
		t.Errorf("seeds 1, 1 and 2 gave the dice %v", dice)
	}
}

func TestJSONLogsAreOneObjectToALine(t *testing.T) {
	h := newHost(t).with("TROUBADOUR_LOG_FORMAT=json", "TROUBADOUR_LOG_LEVEL=debug")
	bot := h.serve()
	h.discord.FaultNext(2, sandbox.DroppedConnection, sandbox.Callback)
	h.discord.FaultNext(2, sandbox.ServerError, sandbox.CreateMessage)
	h.raid()
	for line := range strings.Lines(bot.stop().stderr.String()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
}

func TestSIGTERMEndsTheRealProcessCleanly(t *testing.T) {
	const child = "RUN_SERVE_AS_MAIN"
	if os.Getenv(child) != "" {
		os.Args = []string{"troubadour", "serve"}
		cli.Main()
	}
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	h := newHost(t)
	var said outputtest.Buffer
	bot := exec.CommandContext(t.Context(), os.Args[0], "-test.run", "^"+t.Name()+"$")
	bot.Env, bot.Stdout, bot.Stderr = h.with(child+"=1", "TROUBADOUR_DB="+h.db).environ, &said, &said
	h.must(bot.Start())
	h.eventually("it is ready", func() bool { return strings.Contains(said.String(), "registered the commands") && h.discord.Online() })
	h.raid()
	h.must(bot.Process.Signal(syscall.SIGTERM))
	h.must(bot.Wait())
	h.contains(said.String(), "msg=stopped")
	h.hasNo(h.db + "-wal")
	h.start("verify").exits(0).says("1 battle")
}
