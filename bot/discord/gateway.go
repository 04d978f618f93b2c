package discord

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"
)

const (
	maxReconnectDelay = time.Minute
	// A connection that lasted this long ends a run of failures.
	stableAfter = 30 * time.Second
	// A connection that did get through backs off only this many steps, since interactions expire in seconds.
	maxStepsAfterSuccess = 3
	// After this many failed resumes, the session's address is taken to be dead.
	maxResumeAttempts = 6
)

// GatewayConfig sets up a Gateway. Only Handler is required.
//
// The On functions run one at a time, in the order of their events, and do not hold up interactions.
type GatewayConfig struct {
	Handler Handler
	// OnReady follows each login with all the bot's servers, so that changes missed while offline can be made good.
	OnReady        func(ctx context.Context, guilds []ID)
	OnGuildJoined  func(ctx context.Context, guild ID)
	OnGuildRemoved func(ctx context.Context, guild ID) // not called for an outage

	// Ledger keeps the count of logins across restarts. Without one it is kept in memory.
	Ledger LoginLedger
	// LoginGap is the least time between logins: 5 s if zero, none if negative. Only a sandbox allows less.
	LoginGap time.Duration
	// HandshakeTimeout limits each silence before a connection is ready: 20 s if zero.
	HandshakeTimeout time.Duration
}

// Gateway receives interactions over Discord's WebSocket, as one shard.
type Gateway struct {
	client    *Client
	cfg       GatewayConfig
	log       *slog.Logger
	logins    *loginBudget
	connected atomic.Bool

	// The rest belongs to Run's goroutine.
	session session
	guilds  map[ID]bool
	workers *workers
	notices chan func(context.Context)
}

// session is what a resume needs. Without an id, the next connection logs in.
type session struct {
	id       string
	url      string
	sequence int64
	attempts int // resumes tried since the last success
}

// NewGateway returns a gateway that connects when Run is called.
func NewGateway(client *Client, cfg GatewayConfig) *Gateway {
	cfg.HandshakeTimeout = cmp.Or(cfg.HandshakeTimeout, 20*time.Second)
	logins := &loginBudget{client: client, ledger: cfg.Ledger, gap: cmp.Or(cfg.LoginGap, 5*time.Second), started: time.Now()}
	if logins.ledger == nil {
		logins.ledger = &memoryLedger{}
	}
	return &Gateway{client: client, cfg: cfg, log: client.log, logins: logins, guilds: map[ID]bool{}}
}

// Connected reports whether interactions can arrive right now.
func (g *Gateway) Connected() bool { return g.connected.Load() }

// Run stays connected until ctx ends, and then returns nil once the handlers have finished. It returns an
// error only when trying again cannot help: a *FatalError, or an *Error for a rejected token. Call it once.
func (g *Gateway) Run(ctx context.Context) error {
	g.workers = newWorkers(ctx)
	defer g.workers.stop()
	defer g.startNotices()()

	for failures := 0; ; failures++ {
		err := g.connect(ctx)
		if isClosed(ctx.Done()) {
			return nil
		}
		if _, fatal := errors.AsType[*FatalError](err); fatal || FaultOf(err) == FaultUnauthorized {
			return err
		}
		if lost, ok := errors.AsType[*lostError](err); ok && lost.uptime >= stableAfter {
			failures = 0
		} else if ok {
			failures = min(failures, maxStepsAfterSuccess)
		}
		wait := backoff(g.client.retryDelay, maxReconnectDelay, failures)
		g.log.Warn("not connected to the gateway", "error", g.client.token.scrub(err.Error()), "retry_in", wait)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil
		}
	}
}

// lostError is the end of a connection that had been ready.
type lostError struct {
	error
	uptime time.Duration
}

func (e *lostError) Unwrap() error { return e.error }

// connect runs one connection, resuming if it can, and returns why it ended.
func (g *Gateway) connect(ctx context.Context) error {
	if g.session.attempts++; g.session.id == "" || g.session.attempts > maxResumeAttempts {
		address, err := g.logins.await(ctx)
		if err != nil {
			return err
		}
		g.session = session{url: address}
	}
	sock, err := dial(ctx, g.session.url, g.cfg.HandshakeTimeout)
	if err != nil {
		return err
	}
	conn := &connection{gateway: g, socket: sock}
	err = conn.run(ctx)
	g.connected.Store(false)
	sock.close(ctx.Err() != nil)
	if !conn.readyAt.IsZero() {
		return &lostError{err, time.Since(conn.readyAt)}
	}
	return err
}
