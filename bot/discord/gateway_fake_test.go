package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// hangLimit only turns a hang into a failure; no test waits it out.
const hangLimit = time.Minute

// gatewayRig runs a Gateway against a socket that the test speaks on, frame by frame.
type gatewayRig struct {
	*Gateway
	t      *testing.T
	api    *fakeAPI
	url    string
	peers  chan *peer
	cancel context.CancelFunc
	ended  chan error
}

type peer struct {
	*websocket.Conn
	t   *testing.T
	uri string
}

func startGateway(t *testing.T, cfg GatewayConfig) *gatewayRig {
	t.Parallel()
	rig := &gatewayRig{t: t, peers: make(chan *peer, 100), ended: make(chan error, 1)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			rig.peers <- &peer{conn, t, r.RequestURI}
		}
	}))
	t.Cleanup(server.Close)
	rig.url = strings.Replace(server.URL, "http", "ws", 1)

	client, api := newFake(t, Config{RetryDelay: time.Millisecond}, slices.Repeat([]reply{gatewayAt(rig.url, 1000)}, 100)...)
	cfg.LoginGap = -1
	rig.Gateway, rig.api = NewGateway(client, cfg), api
	var ctx context.Context
	ctx, rig.cancel = context.WithCancel(t.Context())
	go func() {
		defer close(rig.ended)
		rig.ended <- rig.Run(ctx)
	}()
	t.Cleanup(func() {
		must(t, receive(t, rig.ended))
		holdsNoSecret(t, api.logged())
	})
	return rig
}

func receive[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(hangLimit):
		t.Fatal("nothing arrived")
	}
	return value
}

func (r *gatewayRig) accept() *peer {
	r.t.Helper()
	p := receive(r.t, r.peers)
	must(r.t, p.SetReadDeadline(time.Now().Add(hangLimit)))
	r.t.Cleanup(func() { p.Close() })
	return p
}

// login takes the next connection as far as READY, at sequence 1.
func (r *gatewayRig) login() *peer {
	r.t.Helper()
	p := r.accept()
	p.hello(day)
	p.expect(opIdentify)
	p.event(1, "READY", `{"session_id":"s","resume_gateway_url":"`+r.url+`/resume","guilds":[{"id":"1","unavailable":true}]}`)
	p.sync()
	return p
}

func (p *peer) say(text string) {
	p.t.Helper()
	must(p.t, p.WriteMessage(websocket.TextMessage, []byte(text)))
}

func (p *peer) hello(interval time.Duration) {
	p.say(fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, interval.Milliseconds()))
}

func (p *peer) event(sequence int, name, data string) {
	p.say(fmt.Sprintf(`{"op":0,"s":%d,"t":%q,"d":%s}`, sequence, name, data))
}

// expect returns the data of the next frame, which must be op. Heartbeats may come at any time, and are skipped.
func (p *peer) expect(op opcode) []byte {
	p.t.Helper()
	for {
		var f frame
		must(p.t, p.ReadJSON(&f))
		if f.Op == op {
			return f.Data
		}
		if f.Op != opHeartbeat {
			p.t.Fatalf("got op %d, want %d", f.Op, op)
		}
	}
}

// sync asks for a heartbeat, whose arrival shows that all earlier frames have been handled.
func (p *peer) sync() string {
	p.t.Helper()
	p.say(`{"op":1}`)
	return string(p.expect(opHeartbeat))
}

func (p *peer) closeWith(code int) {
	p.t.Helper()
	must(p.t, p.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "about "+botSecret)))
}

// closeCode waits for the bot to hang up.
func (p *peer) closeCode() int {
	p.t.Helper()
	for {
		_, _, err := p.ReadMessage()
		if closing, ok := errors.AsType[*websocket.CloseError](err); ok {
			return closing.Code
		}
		must(p.t, err)
	}
}
