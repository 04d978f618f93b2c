package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// connection speaks the gateway's protocol on one socket. One loop handles every frame and timer, so any
// opcode is understood at any moment, and there is no lock to deadlock on.
type connection struct {
	gateway *Gateway
	socket  *socket

	handshake   *time.Timer
	heartbeat   *time.Timer
	interval    time.Duration // zero until Hello
	awaitingAck bool
	readyAt     time.Time
}

// run always returns an error: why the connection ended.
func (c *connection) run(ctx context.Context) error {
	c.handshake = time.NewTimer(c.gateway.cfg.HandshakeTimeout)
	c.heartbeat = time.NewTimer(day) // Hello sets the real interval
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-c.handshake.C:
			return errors.New("the gateway fell silent before it was ready")
		case <-c.heartbeat.C:
			if c.awaitingAck {
				return errors.New("the gateway did not acknowledge a heartbeat")
			}
			c.awaitingAck = true
			c.heartbeat.Reset(c.interval)
			c.beat()
		case message, open := <-c.socket.messages:
			if !open {
				return c.closed(c.socket.readErr)
			}
			if err := c.receive(ctx, message); err != nil {
				return err
			}
		}
	}
}

func (c *connection) receive(ctx context.Context, message []byte) error {
	var f frame
	if err := json.Unmarshal(message, &f); err != nil {
		c.gateway.log.Warn("skipped an unreadable gateway frame", "error", err)
		return nil // a resume would only replay it
	}
	switch f.Op {
	case opHello:
		return c.hello(ctx, f.Data)
	case opHeartbeat:
		c.beat()
	case opHeartbeatAck:
		c.awaitingAck = false
	case opReconnect:
		return errors.New("the gateway asked for a reconnect")
	case opInvalidSession:
		if resumable := string(f.Data) == "true"; !resumable {
			c.gateway.session = session{}
		}
		return errors.New("the gateway declared the session invalid")
	case opDispatch:
		c.dispatch(ctx, f)
	default: // Discord may add opcodes
	}
	return nil
}

func (c *connection) hello(ctx context.Context, data []byte) error {
	if c.interval != 0 {
		return errors.New("the gateway said hello twice")
	}
	var hello struct {
		Milliseconds float64 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.Milliseconds < 1 || hello.Milliseconds > float64(day.Milliseconds()) {
		return errors.New("the gateway gave no usable heartbeat interval")
	}
	c.interval = time.Duration(hello.Milliseconds) * time.Millisecond

	g := c.gateway
	if g.session.id != "" {
		c.socket.send(opResume, resume{g.client.token.reveal(), g.session.id, g.session.sequence})
	} else if err := g.logins.spend(ctx, c.identify); err != nil {
		return err
	}
	c.handshake.Reset(g.cfg.HandshakeTimeout)
	c.heartbeat.Reset(rand.N(c.interval))
	return nil
}

type resume struct {
	Token    string `json:"token"`
	Session  string `json:"session_id"`
	Sequence int64  `json:"seq"`
}

func (c *connection) identify() {
	c.socket.send(opIdentify, struct {
		Token      string            `json:"token"`
		Intents    discordgo.Intent  `json:"intents"`
		Properties map[string]string `json:"properties"`
	}{
		Token:      c.gateway.client.token.reveal(),
		Intents:    discordgo.IntentGuilds, // interactions need none; this tells of joins and removals
		Properties: map[string]string{"os": runtime.GOOS, "browser": "troubadour", "device": "troubadour"},
	})
}

func (c *connection) beat() {
	var sequence *int64 // null before the first event
	if last := c.gateway.session.sequence; last > 0 {
		sequence = &last
	}
	c.socket.send(opHeartbeat, sequence)
}

func (c *connection) dispatch(ctx context.Context, f frame) {
	g := c.gateway
	g.session.sequence = max(g.session.sequence, f.Sequence)
	if err := g.handleEvent(ctx, f.Event, f.Data); err != nil {
		g.log.Warn("skipped an unreadable gateway event", "event", f.Event, "error", err)
		return
	}
	switch {
	case f.Event == "READY" || f.Event == "RESUMED":
		c.handshake.Stop()
		c.readyAt, g.session.attempts = time.Now(), 0
		g.connected.Store(true)
		g.log.Info("connected to the gateway", "resumed", f.Event == "RESUMED")
	case c.readyAt.IsZero(): // a long replay comes before RESUMED
		c.handshake.Reset(g.cfg.HandshakeTimeout)
	}
}

// closed acts on the close code, if the socket ended with one.
func (c *connection) closed(err error) error {
	const badSequence, sessionTimedOut = 4007, 4009
	if closing, ok := errors.AsType[*websocket.CloseError](err); ok {
		if advice, fatal := fatalCloses[closing.Code]; fatal {
			return &FatalError{Code: closing.Code, Advice: advice}
		}
		if closing.Code == badSequence || closing.Code == sessionTimedOut {
			c.gateway.session = session{}
		}
	}
	return fmt.Errorf("read from the gateway: %w", err)
}
