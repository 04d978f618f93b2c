package cli_test

import (
	"testing"

	"troubadour/bot/sandbox"
)

func TestServePlaysOverTheGatewayAndKeepsTheGameAcrossARestart(t *testing.T) {
	h := newHost(t).with("TROUBADOUR_LOG_LEVEL=debug")
	bot := h.serve().says("oauth2/authorize", sandbox.BotID.String())
	h.play("ann", "/hero create class:knight name:Gwen")
	h.play("ann", "/battle raid stage:1")
	h.eventually("the raid is posted", func() bool { return len(h.discord.Player("bob").Messages()) > 0 })
	bot.stop().neverSays("level=ERROR").neverSays("level=WARN")
	h.serve()
	h.contains(h.play("ann", "/hero sheet"), "Gwen")
}

func TestServePlaysOverHTTPWithTheApplicationsKey(t *testing.T) {
	h := newHost(t).with("TROUBADOUR_DISCORD_TRANSPORT=http", "TROUBADOUR_DISCORD_LISTEN=127.0.0.1:0", "TROUBADOUR_LOG_LEVEL=debug")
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
