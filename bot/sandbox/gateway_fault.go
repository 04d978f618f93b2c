package sandbox

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// A Login is an identify or a resume that the bot sent, accepted or not.
type Login struct {
	At     time.Time
	Resume bool
}

// Logins lists the bot's attempts, oldest first.
func (d *Discord) Logins() []Login {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.gateway.logins)
}

// SetLoginsLeft sets how many of the day's 1,000 identifies remain.
func (d *Discord) SetLoginsLeft(n int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gateway.loginsLeft = max(0, n)
}

// Online reports whether the bot has a working gateway connection.
func (d *Discord) Online() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.gateway.online()
}

// WaitReady returns once players can use the bot: it has registered commands,
// and it is online or has HTTP endpoints.
func (d *Discord) WaitReady(ctx context.Context) error {
	tick := time.NewTicker(2 * time.Millisecond)
	defer tick.Stop()
	for !d.ready() {
		select {
		case <-tick.C:
		case <-ctx.Done():
			return fmt.Errorf("%w or has no commands: %w", ErrOffline, ctx.Err())
		}
	}
	return nil
}

func (d *Discord) ready() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, set := range d.commands {
		if len(set.defined) > 0 {
			return d.gateway.online() || len(d.endpoints.urls) > 0
		}
	}
	return false
}

// A GatewayFault is something that Discord does to a connection.
type GatewayFault struct {
	kind gatewayFaultKind
	code CloseCode
}

type gatewayFaultKind int

const (
	noFault gatewayFaultKind = iota
	cutFault
	reconnectFault
	invalidateFault
	invalidateResumablyFault
	silenceFault
	closeFault
)

// The gateway's faults, beside [CloseWith].
var (
	// Cut drops the connection with no close frame.
	Cut = GatewayFault{kind: cutFault}
	// Reconnect is op 7.
	Reconnect = GatewayFault{kind: reconnectFault}
	// InvalidSession is op 9 with false: the session is gone.
	InvalidSession = GatewayFault{kind: invalidateFault}
	// ResumableSession is op 9 with true.
	ResumableSession = GatewayFault{kind: invalidateResumablyFault}
	// Silence leaves the connection open and sends nothing more on it.
	Silence = GatewayFault{kind: silenceFault}
)

// CloseWith closes the connection with a code. 4004, 4007 and 4009 upward end the session.
func CloseWith(code CloseCode) GatewayFault { return GatewayFault{closeFault, code} }

// Disrupt applies a fault to the bot's connection, and reports whether it had one.
func (d *Discord) Disrupt(fault GatewayFault) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := d.gateway.session
	if s == nil || s.link == nil {
		return false
	}
	d.gateway.disrupt(s.link, fault)
	return true
}

func (g *gateway) disrupt(l *link, fault GatewayFault) {
	g.disruptions++
	switch fault.kind {
	case noFault:
	case cutFault:
		l.cut()
		g.detach(l, false)
	case reconnectFault:
		l.send(opReconnect, nil)
		g.detach(l, false)
	case invalidateFault, invalidateResumablyFault:
		l.send(opInvalidSession, fault.kind == invalidateResumablyFault)
		g.detach(l, fault.kind == invalidateFault)
		l.session = nil
	case silenceFault:
		l.silent = true
	case closeFault:
		g.close(l, fault.code)
	}
}

// A LoginFault answers logins with a fault in place of READY or RESUMED.
type LoginFault struct {
	Fault GatewayFault
	// BeforeHello strikes as soon as the bot connects.
	BeforeHello bool
	// Times is how many logins fail. Zero is all, until [Discord.Heal].
	Times int
}

// FailLogins replaces the login fault in force.
func (d *Discord) FailLogins(fault LoginFault) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gateway.fault = fault
}

func (d *Discord) failLogin(l *link) bool {
	g := &d.gateway
	if g.fault.Fault.kind == noFault {
		return false
	}
	g.disrupt(l, g.fault.Fault)
	if g.fault.Times--; g.fault.Times == 0 {
		g.fault = LoginFault{}
	}
	return true
}

// RequestHeartbeat sends op 1, which the bot must answer at once.
func (d *Discord) RequestHeartbeat() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.gateway.online() {
		d.gateway.session.link.send(opHeartbeat, nil)
	}
}
