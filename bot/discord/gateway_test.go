package discord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

func TestAnInterruptedSessionResumesAtItsOwnAddressAndSequence(t *testing.T) {
	for name, interrupt := range map[string]func(*peer){
		"a cut":            func(p *peer) { p.Close() },
		"op 7":             func(p *peer) { p.say(`{"op":7}`); equal(p.t, p.closeCode(), closeToResume) },
		"a resumable op 9": func(p *peer) { p.say(`{"op":9,"d":true}`) },
		"close 4000":       func(p *peer) { p.closeWith(4000) },
		"close 4008":       func(p *peer) { p.closeWith(4008) },
		"a second hello":   func(p *peer) { p.hello(day) },
	} {
		t.Run(name, func(t *testing.T) {
			rig := startGateway(t, GatewayConfig{})
			first := rig.login()
			first.event(2, "THREAD_CREATE", `{}`)
			equal(t, first.sync(), "2")
			equal(t, rig.Connected(), true)
			interrupt(first)

			second := rig.accept()
			equal(t, rig.Connected(), false)
			equal(t, second.uri, "/resume?encoding=json&v=10")
			second.hello(day)
			equalJSON(t, second.expect(opResume), `{"token":"`+botSecret+`","session_id":"s","seq":2}`)
			second.event(3, "RESUMED", `{}`)
			second.sync()
			equal(t, rig.Connected(), true)
		})
	}
}

func TestAnEndedSessionIsReplacedByAFreshLogin(t *testing.T) {
	for name, end := range map[string]func(*gatewayRig, *peer){
		"op 9":       func(_ *gatewayRig, p *peer) { p.say(`{"op":9,"d":false}`) },
		"close 4007": func(_ *gatewayRig, p *peer) { p.closeWith(4007) },
		"close 4009": func(_ *gatewayRig, p *peer) { p.closeWith(4009) },
		"a dead resume address": func(rig *gatewayRig, p *peer) {
			p.Close()
			for range maxResumeAttempts {
				rig.accept().Close()
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			rig := startGateway(t, GatewayConfig{})
			end(rig, rig.login())
			next := rig.accept()
			equal(t, next.uri, "/?encoding=json&v=10")
			next.hello(day)
			contains(t, string(next.expect(opIdentify)), `"intents":1,`)
			equal(t, next.sync(), "null")
		})
	}
}

func TestABrokenHandshakeIsAbandonedAndTriedAgain(t *testing.T) {
	for name, frame := range map[string]string{
		"op 7 in place of hello": `{"op":7}`,
		"op 9 in place of hello": `{"op":9,"d":false}`,
		"no heartbeat interval":  `{"op":10,"d":{"heartbeat_interval":0}}`,
	} {
		t.Run(name, func(t *testing.T) {
			rig := startGateway(t, GatewayConfig{HandshakeTimeout: time.Hour})
			rig.accept().say(frame)
			rig.login()
			equal(t, rig.Connected(), true)
		})
	}
}

func TestAGatewayThatNeverSaysHelloIsLeft(t *testing.T) {
	rig := startGateway(t, GatewayConfig{HandshakeTimeout: 200 * time.Millisecond})
	rig.accept()
	rig.accept()
	equal(t, rig.Connected(), false)
}

func TestOneMissedAcknowledgementEndsTheConnectionButNotTheSession(t *testing.T) {
	rig := startGateway(t, GatewayConfig{})
	rig.login().Close()
	silent := rig.accept()
	silent.hello(10 * time.Millisecond)
	silent.expect(opResume)
	silent.expect(opHeartbeat)
	_, _, err := silent.ReadMessage()
	equal(t, websocket.IsCloseError(err, closeToResume), true)

	next := rig.accept()
	next.hello(day)
	next.expect(opResume)
}

func TestAFatalCloseEndsRunWithAdvice(t *testing.T) {
	for code, advice := range map[int]string{4004: "Reset Token", 4010: "HTTP", 4011: "HTTP", 4012: "upgrade", 4013: "upgrade", 4014: "portal"} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			rig := startGateway(t, GatewayConfig{})
			rig.login().closeWith(code)
			err := receive(t, rig.ended)
			if fatal, ok := errors.AsType[*FatalError](err); !ok || fatal.Code != code {
				t.Fatalf("got %v", err)
			}
			contains(t, err.Error(), advice)
			equal(t, FaultOf(err) == FaultUnauthorized, code == 4004)
		})
	}
}

func TestOnlyRealJoinsAndRemovalsAreReportedAndInOrder(t *testing.T) {
	news := make(chan string, 10)
	rig := startGateway(t, GatewayConfig{
		OnReady:        func(_ context.Context, guilds []ID) { news <- fmt.Sprint("ready ", guilds); panic("boom") },
		OnGuildJoined:  func(_ context.Context, guild ID) { news <- fmt.Sprint("joined ", guild) },
		OnGuildRemoved: func(_ context.Context, guild ID) { news <- fmt.Sprint("removed ", guild) },
	})
	p := rig.login()
	p.event(2, "GUILD_CREATE", `{"id":"1"}`)
	p.event(3, "GUILD_DELETE", `{"id":"1","unavailable":true}`)
	p.event(4, "GUILD_CREATE", `{"id":"1"}`)
	p.event(5, "GUILD_CREATE", `{"id":"2"}`)
	p.event(6, "GUILD_DELETE", `{"id":"1"}`)
	p.event(7, "GUILD_CREATE", `{"id":"1"}`)
	for _, want := range []string{"ready [1]", "joined 2", "removed 1", "joined 1"} {
		equal(t, receive(t, news), want)
	}
}

func TestNeitherUnreadableFramesNorBlockedWorkHoldUpAnInteraction(t *testing.T) {
	commands, release := make(chan string, 2), make(chan struct{})
	defer close(release)
	rig := startGateway(t, GatewayConfig{
		OnReady: func(context.Context, []ID) { <-release },
		Handler: func(_ context.Context, in *Interaction, _ *Responder) { commands <- in.Command; <-release },
	})
	p := rig.login()
	p.say(`not JSON`)
	p.say(`{"op":99}`)
	p.event(2, "INTERACTION_CREATE", `{"type":2,"token":"`+interactionSecret+`"}`)
	p.event(3, "INTERACTION_CREATE", commandJSON)
	p.event(4, "INTERACTION_CREATE", commandJSON)
	equal(t, receive(t, commands)+", "+receive(t, commands), "hero create, hero create")
	equal(t, p.sync(), "4")
}

func TestCancellingRunEndsTheSession(t *testing.T) {
	rig := startGateway(t, GatewayConfig{})
	p := rig.login()
	rig.cancel()
	equal(t, p.closeCode(), websocket.CloseNormalClosure)
	must(t, receive(t, rig.ended))
	equal(t, rig.Connected(), false)
}

func TestCancellingEndsADialThatHangsInTheUpgrade(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		_, err := dial(ctx, "ws://"+listener.Addr().String(), time.Hour)
		ended <- err
	}()
	conn, err := listener.Accept()
	must(t, err)
	defer conn.Close()
	_, err = conn.Read(make([]byte, 1))
	must(t, err)
	cancel()
	contains(t, fmt.Sprint(receive(t, ended)), "dial the gateway")
}
