package cli_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/db"
	"troubadour/db/dbtest"
)

func TestServePlaysOverTheGatewayAndKeepsTheGameAcrossARestart(t *testing.T) {
	h := newHost(t).onEitherDatabase().with("TROUBADOUR_LOG_LEVEL=debug")
	bot := h.serve().says("oauth2/authorize", sandbox.BotID.String())
	h.raid()
	bot.stop().says("handled an interaction").neverSays("level=ERROR").neverSays("level=WARN")
	h.serve()
	h.contains(h.play("ann", "/hero sheet"), "Gwen")
}

func TestServePlaysOverHTTPWithTheApplicationsKey(t *testing.T) {
	h := newHost(t).overHTTP().with("TROUBADOUR_LOG_LEVEL=debug")
	bot := h.start("serve").awaits("registered the commands").says("has no endpoint URL")
	h.must(h.discord.Probe(t.Context(), bot.address("discord.listen")))
	h.must(h.discord.SetEndpoints(bot.address("discord.listen")))
	h.contains(h.play("ann", "/hero create class:knight name:Gwen"), "Gwen")
	if bot.stop(); len(h.discord.Logins()) > 0 {
		t.Error("it logged in to the gateway")
	}
}

func TestASecondServeOnOneFileIsRefusedUntilTheFirstHasEnded(t *testing.T) {
	h := newHost(t)
	first := h.serve()
	h.start("serve").exits(1).says("another `troubadour serve`", "stop it first")
	first.stop()
	h.serve()
}

func TestASecondGatewayOnPostgreSQLIsWarnedAbout(t *testing.T) {
	h := newHost(t)
	h.db = dbtest.Postgres(t)
	h.serve().neverSays("replicas need")
	elsewhere := sandboxtest.New(t, sandbox.Options{NoRateLimits: true})
	h.with("TROUBADOUR_DISCORD_API_URL=" + elsewhere.APIURL()).start("serve").awaits("registered the commands").says("replicas need")
	h.overHTTP().serve().neverSays("replicas need")
}

func TestLoginsAreCountedAndSpacedAcrossRestarts(t *testing.T) {
	h := newHost(t)
	// The sandbox fails the test for a login within its gap.
	h.discord = sandboxtest.New(t, sandbox.Options{NoRateLimits: true, LoginGap: time.Second})
	h = h.with("TROUBADOUR_DISCORD_API_URL=" + h.discord.APIURL())
	h.serve().stop()
	h.serve().stop()
	logins, err := h.open().Logins(t.Context(), time.Now().Add(-time.Hour))
	if err != nil || len(logins) != 2 || len(h.discord.Logins()) != 2 {
		t.Errorf("the database has logins %v (%v), and Discord %v; want 2 each", logins, err, h.discord.Logins())
	}
}

func TestTheGatewayWarnsThatThePortalSendsCommandsElsewhere(t *testing.T) {
	h := newHost(t)
	h.must(h.discord.SetEndpoints(h.proxy(nil)))
	h.serve().says("level=WARN", "clear Interactions Endpoint URL")
}

func TestTheConfiguredPublicKeyIsTheOneThatCounts(t *testing.T) {
	h := newHost(t).overHTTP()
	right := h.with("TROUBADOUR_DISCORD_PUBLIC_KEY=" + strings.ToUpper(sandbox.PublicKey())).start("serve")
	h.must(h.discord.Probe(t.Context(), right.address("discord.listen")))
	right.stop().neverSays("public_key")

	wrong := h.with("TROUBADOUR_DISCORD_PUBLIC_KEY=" + strings.Repeat("ab", 32)).start("serve")
	if h.discord.Probe(t.Context(), wrong.address("discord.listen")) == nil {
		t.Error("a ping signed with another key was accepted")
	}
	h.discord.TakeViolations()
	wrong.says("discord.public_key is not this application's")
}

func TestOverHTTPTheBotFindsOutWhichServersRemovedIt(t *testing.T) {
	h := newHost(t).onEitherDatabase()
	bot := h.serve()
	h.play("ann", "/hero create class:knight")
	bot.stop()
	h.discord.Home().RemoveBot()
	h.overHTTP().start("serve")
	database := h.open()
	h.eventually("the removal is noted", func() bool {
		removed, err := database.RemovedServers(t.Context())
		return err == nil && len(removed) == 1 && removed[0] == db.ServerID(sandbox.HomeID)
	})
}

func TestAPortInUseNamesTheSettingToChange(t *testing.T) {
	h := newHost(t)
	taken := strings.TrimPrefix(h.proxy(nil), "http://")
	h.overHTTP().with("TROUBADOUR_DISCORD_LISTEN=" + taken).start("serve").exits(1).says("change discord.listen")
	h.with("TROUBADOUR_MONITOR_LISTEN=" + taken).start("serve").exits(1).says("change monitor.listen")
	if logins := h.discord.Logins(); len(logins) > 0 {
		t.Errorf("a start that could not succeed spent logins: %v", logins)
	}
}

func TestTheConfiguredLimitsAreInForce(t *testing.T) {
	for variable, player := range map[string]func(int) string{
		"TROUBADOUR_LIMITS_COMMANDS_PER_MINUTE=1":            func(int) string { return "ann" },
		"TROUBADOUR_LIMITS_COMMANDS_PER_MINUTE_PER_SERVER=1": func(n int) string { return fmt.Sprint("player", n) },
	} {
		t.Run(variable, func(t *testing.T) {
			h := newHost(t).with(variable)
			h.serve()
			h.contains(h.play(player(1), "/hero create class:knight name:Gwen"), "Gwen")
			h.contains(h.play(player(2), "/hero sheet"), "faster than")
		})
	}
	t.Run("open battles", func(t *testing.T) {
		h := newHost(t).with("TROUBADOUR_LIMITS_OPEN_BATTLES=1")
		h.serve()
		h.raid()
		h.play("bob", "/hero create class:mage")
		h.play("bob", "/battle raid stage:1")
		if census, err := h.open().Census(t.Context()); err != nil || census.OpenBattles != 1 {
			t.Errorf("%+v, %v; want 1 open battle", census, err)
		}
	})
}

func TestServeMakesADailyBackupThatVerifies(t *testing.T) {
	h := newHost(t)
	old := h.write("backups/game.daily.2001-01-01.db", "long expired")
	h.with("TROUBADOUR_BACKUP_KEEP=3", "TROUBADOUR_BACKUP_DIR="+h.path("backups")).serve().awaits("made the daily backup")
	files, _ := filepath.Glob(h.path("backups/*"))
	if len(files) != 1 || files[0] == old {
		t.Fatalf("the backups are %v", files)
	}
	h.start("verify", "--db", files[0]).exits(0)
}

func TestAFailedBackupIsLoggedAndPlayGoesOn(t *testing.T) {
	h := newHost(t)
	h.with("TROUBADOUR_BACKUP_KEEP=3", "TROUBADOUR_BACKUP_DIR="+h.write("a file", "")).serve().awaits("could not make the daily backup")
	h.contains(h.play("ann", "/hero create class:knight name:Gwen"), "Gwen")
}

func (h *host) get(address string) (status int, body string) {
	h.Helper()
	response, err := http.Get(address)
	h.must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	h.must(err)
	return response.StatusCode, string(text)
}

func TestTheMonitorFollowsPlayAndTheGateway(t *testing.T) {
	h := newHost(t).onEitherDatabase().with("TROUBADOUR_MONITOR_LISTEN=127.0.0.1:0")
	address := h.serve().address("monitor.listen")
	shows := func(path string, want int, lines ...string) {
		t.Helper()
		for _, line := range lines {
			h.eventually(path+" shows "+line, func() bool {
				status, body := h.get(address + path)
				return status == want && strings.Contains(body, line)
			})
		}
	}
	h.raid()
	h.play("ann", "/hero create class:knight name:@")
	shows("/healthz", http.StatusOK, "ok")
	shows("/metrics", http.StatusOK,
		`troubadour_interactions_total{outcome="done",route="/battle raid"} 1`,
		`troubadour_interactions_total{outcome="refused",route="/hero create"} 1`,
		`troubadour_interaction_seconds_count{route="/hero create"} 2`,
		`troubadour_discord_requests_total{route="GET /applications/@me",status="200"} 1`,
		"\ntroubadour_posts_total 1", "\ntroubadour_open_battles 1", "\ntroubadour_unsent_posts 0", "\ntroubadour_connected 1", "\ngo_goroutines ")
	if _, body := h.get(address + "/metrics"); strings.Contains(body, sandbox.BotID.String()) || strings.Contains(body, sandbox.InteractionTokenPrefix) {
		t.Errorf("an id or a token is in:\n%s", body)
	}

	h.discord.FailLogins(sandbox.LoginFault{Fault: sandbox.Cut})
	h.discord.Disrupt(sandbox.Cut)
	shows("/healthz", http.StatusServiceUnavailable, "not connected")
	shows("/metrics", http.StatusOK, "\ntroubadour_connected 0")
}

func TestNothingListensUnlessItIsConfigured(t *testing.T) {
	h := newHost(t)
	h.serve().stop().neverSays("listening")
	if _, err := os.Stat(h.db + "-wal"); err == nil {
		t.Error("a clean stop left the write-ahead log behind")
	}
}
