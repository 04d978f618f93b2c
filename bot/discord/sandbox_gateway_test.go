package discord_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
)

func TestAGatewayThatFailsEveryLoginGetsOneInFiveSecondsAtMost(t *testing.T) {
	faults := map[string]sandbox.GatewayFault{"op 9": sandbox.InvalidSession, "op 7": sandbox.Reconnect, "silence": sandbox.Silence}
	t.Parallel()
	// All start before any is awaited, so that their five seconds overlap whatever the number of cores.
	rigs, gateways := map[string]*rig{}, map[string]*discord.Gateway{}
	for name, fault := range faults {
		rigs[name] = startRig(t, sandbox.Options{})
		rigs[name].FailLogins(sandbox.LoginFault{Fault: fault})
		gateways[name] = rigs[name].connect(discord.GatewayConfig{HandshakeTimeout: time.Second})
	}
	for name, r := range rigs {
		r.waitFor("a second login after "+name, func() bool { return len(r.Logins()) >= 2 })
		if logins := r.Logins(); logins[1].At.Sub(logins[0].At) < 5*time.Second {
			t.Errorf("after %s, logins came at %v", name, logins)
		}
		equal(t, gateways[name].Connected(), false)
	}
}

func TestARejectedLoginEndsRunWithAdvice(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	r.FailLogins(sandbox.LoginFault{Fault: sandbox.CloseWith(4004)})
	fatal, ok := errors.AsType[*discord.FatalError](discord.NewGateway(r.client, discord.GatewayConfig{}).Run(r.ctx))
	if !ok || !strings.Contains(fatal.Advice, "Reset Token") {
		t.Fatalf("got %v", fatal)
	}
	equal(t, len(r.Logins()), 1)
}

func TestCommandsSentDuringCutsAreAnsweredOnOneLogin(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	gateway := r.connect(discord.GatewayConfig{Handler: r.panelHandler})
	faults := []sandbox.GatewayFault{sandbox.Cut, sandbox.Reconnect, sandbox.ResumableSession, sandbox.CloseWith(4000)}
	for i := range 12 {
		r.waitFor("a connection", func() bool { return r.Online() && gateway.Connected() })
		equal(t, r.Disrupt(faults[i%len(faults)]), true)
		_, err := r.Player("ann").Run(r.ctx, "/panel open")
		must(t, err)
	}
	equal(t, len(r.Messages()), 12)
	for i, login := range r.Logins() {
		equal(t, login.Resume, i > 0)
	}
}

func TestASilentLinkIsFoundByHeartbeatAndResumed(t *testing.T) {
	r := newRig(t, sandbox.Options{Heartbeat: 300 * time.Millisecond})
	r.waitFor("a connection", r.connect(discord.GatewayConfig{}).Connected)
	r.waitFor("a link to silence", func() bool { return r.Disrupt(sandbox.Silence) })
	r.waitFor("a resume", func() bool { return len(r.Logins()) > 1 && r.Online() })
	equal(t, r.Logins()[1].Resume, true)
}

func TestAnOutageIsNotARemoval(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	news := make(chan string, 10)
	r.connect(discord.GatewayConfig{
		OnReady:        func(_ context.Context, guilds []discord.ID) { news <- "ready " + guilds[0].String() },
		OnGuildJoined:  func(_ context.Context, guild discord.ID) { news <- "joined " + guild.String() },
		OnGuildRemoved: func(_ context.Context, guild discord.ID) { news <- "removed " + guild.String() },
	})
	must(t, r.WaitReady(r.ctx))
	r.Home().Outage()
	r.Home().AddBot()
	other := r.Server("other")
	other.RemoveBot()
	r.waitFor("three events", func() bool { return len(news) >= 3 })
	equal(t, []string{<-news, <-news, <-news}, []string{"ready " + home.String(), "joined " + other.ID().String(), "removed " + other.ID().String()})
}
