package cli_test

import (
	"net/http"
	"strings"
	"testing"

	"troubadour/bot"
	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
)

func TestDoctorPassesARunningBotAndSpendsNoLogin(t *testing.T) {
	h := newHost(t).onEitherDatabase()
	h.serve()
	h.raid()
	h.start("doctor").exits(0).says("belongs to "+sandbox.BotName, "commands are registered", "1 open battle", "logins are left").neverSays("FAULT").neverSays("note")
	if logins := h.discord.Logins(); len(logins) != 1 {
		t.Errorf("logins: %v", logins)
	}
}

func TestBeforeTheFirstStartDoctorSaysToStartAndCreatesNothing(t *testing.T) {
	h := newHost(t)
	h.start("doctor").exits(1).says("no database", "no commands are registered", "start `troubadour serve`", "found 1 fault")
	h.hasNo(h.db)
}

func (h *host) setCommands(server sandbox.ID, commands []discord.Command) *host {
	token, err := discord.ParseToken(sandbox.Token)
	h.must(err)
	client, err := discord.NewClient(discord.Config{Token: token, APIURL: h.discord.APIURL()})
	h.must(err)
	defer client.Close()
	h.must(client.SetCommands(h.Context(), discord.ID(sandbox.BotID), discord.ID(server), commands))
	return h
}

func TestDoctorNamesEachFaultAndItsRemedy(t *testing.T) {
	setting := func(variable string) func(*host) *host { return func(h *host) *host { return h.with(variable) } }
	tampering := func(statement string) func(*host) *host {
		return func(h *host) *host {
			h.tamper(statement)
			return h
		}
	}
	for _, c := range []struct {
		spoil       func(*host) *host
		cause, cure string
		status      int
	}{
		{setting("DISCORD_TOKEN="), "no token", "Reset Token", 1},
		{setting("DISCORD_TOKEN=MTIz.reset.yesterday"), "rejected", "Reset Token", 1},
		{setting("TROUBADOUR_DISCORD_PUBLIC_KEY=" + strings.Repeat("ab", 32)), "public_key is not", "leave it empty", 1},
		{setting("TROUBADOUR_DISCORD_GUILD_ID=12345678901234567"), "not in server", "correct discord.guild_id", 1},
		{setting("TROUBADOUR_CONTENT_DIR=no-such-folder"), "FAULT  content", "no-such-folder", 1},
		{(*host).overHTTP, "no endpoint URL", "put its public HTTPS address", 1},
		{(*host).asLive, "cannot share a database", "choose another", 1},
		{func(h *host) *host {
			h.must(h.discord.SetEndpoints(h.proxy(nil)))
			return h
		}, "sends every command to an endpoint", "clear Interactions Endpoint URL", 1},
		{func(h *host) *host {
			h.discord.SetLoginsLeft(15)
			return h
		}, "only 15 of", "any other program", 1},
		{func(h *host) *host { return h.behind(func(*http.Request) int { return http.StatusBadGateway }) }, "cannot reach Discord", "check the network", 1},
		{func(h *host) *host { return h.setCommands(sandbox.HomeID, bot.Commands()) }, "see them twice", "start `troubadour serve`", 1},
		{func(h *host) *host { return h.setCommands(0, bot.Commands()[1:]) }, "not this version's", "start `troubadour serve`", 1},
		{func(h *host) *host {
			return h.with("TROUBADOUR_DB=" + h.write("notes.txt", strings.Repeat("notes ", 50)))
		}, "damaged", "troubadour restore", 1},
		{tampering(`UPDATE battles SET due_at = 1; DELETE FROM uptime; INSERT INTO uptime VALUES (1, 86400000, 0)`), "1 deadline passed", "troubadour verify", 1},
		{tampering(`UPDATE battles SET stall = 'channel_gone'`), "1 battle with nowhere to post", "/play", 0},
		{tampering(`DELETE FROM uptime; INSERT INTO uptime VALUES (1, 1, 0)`), "no bot has been playing since 1970", "clocks stand still", 0},
	} {
		t.Run(c.cause, func(t *testing.T) {
			c.spoil(newHost(t).onEitherDatabase().played()).start("doctor").exits(c.status).says(c.cause, c.cure).neverSays("MTIz")
		})
	}
}

func TestDoctorNoticesAPostThatKeepsFailing(t *testing.T) {
	h := newHost(t).onEitherDatabase()
	running := h.serve()
	h.discord.SetChaos(sandbox.Chaos{Share: 1, Faults: []sandbox.Fault{sandbox.ServerError}, Routes: []sandbox.Route{sandbox.CreateMessage}})
	h.play("ann", "/hero create class:knight")
	h.play("ann", "/battle raid stage:1")
	running.stop()
	h.tamper(`UPDATE outbox SET failures = 5`)
	h.start("doctor").exits(1).says("failed again and again")
}
