package sandbox

import (
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	loginPath  = "/gateway"
	resumePath = "/resume"

	dailyLogins  = 1000
	maxFrameSize = 4096

	guildsIntent      = 1 << 0
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
)

var frameRate = rate{120, time.Minute}

// A CloseCode ends a gateway connection.
type CloseCode int

const (
	closeUnknownOpcode    CloseCode = 4001
	closeDecodeError      CloseCode = 4002
	closeNotAuthenticated CloseCode = 4003
	closeBadToken         CloseCode = 4004
	closeLoggedInTwice    CloseCode = 4005
	closeBadSequence      CloseCode = 4007
	closeRateLimited      CloseCode = 4008
	closeTimedOut         CloseCode = 4009
	closeBadShard         CloseCode = 4010
	closeBadVersion       CloseCode = 4012
	closeBadIntents       CloseCode = 4013
	closeForbiddenIntents CloseCode = 4014
)

func (c CloseCode) endsSession() bool {
	return c == closeBadToken || c == closeBadSequence || c >= closeTimedOut
}

// gateway has at most one session: a new login replaces the old.
type gateway struct {
	links        map[*link]struct{}
	session      *session
	logins       []Login
	lastIdentify time.Time
	loginsLeft   int
	fault        LoginFault
	disruptions  int
}

func (g *gateway) online() bool {
	return g.session != nil && g.session.link != nil && !g.session.link.silent
}

// detach parts a link from its session, if it has one.
func (g *gateway) detach(l *link, endSession bool) {
	if s := g.session; s != nil && s == l.session && (s.link == l || s.link == nil) {
		s.link = nil
		if endSession {
			g.session = nil
		}
	}
}

func (g *gateway) close(l *link, code CloseCode) {
	l.close(code)
	g.detach(l, code.endsSession())
}

func (d *Discord) expel(l *link, code CloseCode, format string, args ...any) {
	d.violate("gateway", format, args...)
	d.gateway.close(l, code)
}

func (d *Discord) dispatchGuildEvent(event string, data object) {
	if s := d.gateway.session; s != nil && s.intents&guildsIntent != 0 {
		s.dispatch(event, mustJSON(data))
	}
}

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has replied.
	}
	l := &link{conn: conn, resumable: strings.HasPrefix(r.URL.Path, resumePath), wake: make(chan struct{}, 1)}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.life.Err() != nil {
		l.cut()
		return
	}
	d.gateway.links[l] = struct{}{}
	done := make(chan struct{})
	// The session ends before the bot's close is echoed, so a bot that has stopped is never seen online.
	conn.SetCloseHandler(func(code int, _ string) error {
		d.mu.Lock()
		d.gateway.detach(l, code == websocket.CloseNormalClosure || code == websocket.CloseGoingAway)
		d.mu.Unlock()
		return conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	})
	d.workers.Go(func() { l.write(done) })
	d.workers.Go(func() {
		defer close(done)
		d.listen(l)
	})
	switch query := r.URL.Query(); {
	case query.Get("v") != "10":
		d.expel(l, closeBadVersion, "the URL asks for version %q, not 10", query.Get("v"))
	case query.Has("compress") || query.Get("encoding") != "json":
		d.expel(l, closeDecodeError, "the sandbox speaks only encoding=json, without compression")
	case d.gateway.fault.BeforeHello && d.failLogin(l):
	default:
		l.send(opHello, object{"heartbeat_interval": d.opts.Heartbeat.Milliseconds()})
	}
}

func (d *Discord) listen(l *link) {
	// Discord drops a client that stops its heartbeats.
	patience := 2*d.opts.Heartbeat + closeGrace
	for beat := time.Now(); ; {
		data, err := l.read(beat.Add(patience))
		d.mu.Lock()
		if err != nil {
			l.cut()
			d.gateway.detach(l, false)
			delete(d.gateway.links, l)
			d.mu.Unlock()
			return
		}
		if d.receive(l, data) == opHeartbeat {
			beat = time.Now()
		}
		d.mu.Unlock()
	}
}

func (l *link) read(deadline time.Time) ([]byte, error) {
	if err := l.conn.SetReadDeadline(deadline); err != nil {
		return nil, err
	}
	_, r, err := l.conn.NextReader()
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, maxFrameSize+1))
}

func (d *Discord) receive(l *link, data []byte) opcode {
	var f frame
	malformed := json.Unmarshal(data, &f)
	// A shortened heartbeat must not use up the allowance.
	counted := f.Op != opHeartbeat || d.opts.Heartbeat >= heartbeatInterval
	switch {
	case l.closing:
	case len(data) > maxFrameSize || malformed != nil:
		d.expel(l, closeDecodeError, "a frame is not JSON of at most %d bytes", maxFrameSize)
	case counted && l.received.take(frameRate, time.Now()) > 0:
		d.expel(l, closeRateLimited, "over %d frames in a minute", frameRate.calls)
	case f.Op == opHeartbeat:
		l.send(opHeartbeatACK, nil)
	case f.Op == opIdentify || f.Op == opResume:
		d.login(l, f)
	case l.session == nil:
		d.expel(l, closeNotAuthenticated, "op %d came before a login", f.Op)
	case f.Op != opPresence:
		d.expel(l, closeUnknownOpcode, "op %d is unknown to the sandbox", f.Op)
	}
	return f.Op
}

// credentials is the body of an identify or a resume.
type credentials struct {
	Token      string            `json:"token"`
	Intents    *int              `json:"intents"`
	Properties map[string]string `json:"properties"`
	Shard      *[2]int           `json:"shard"`
	SessionID  string            `json:"session_id"`
	Sequence   int               `json:"seq"`
}

func (d *Discord) login(l *link, f frame) {
	g, now := &d.gateway, time.Now()
	g.logins = append(g.logins, Login{At: now, Resume: f.Op == opResume})
	if f.Op == opIdentify && !d.spendLogin(l, now) {
		return
	}
	var c credentials
	switch err := json.Unmarshal(f.Data, &c); {
	case err != nil:
		d.expel(l, closeDecodeError, "op %d: %v", f.Op, err)
	case l.session != nil:
		d.expel(l, closeLoggedInTwice, "a second login on one connection")
	case strings.TrimPrefix(c.Token, "Bot ") != Token:
		g.close(l, closeBadToken)
	case d.failLogin(l):
	case f.Op == opResume:
		d.resume(l, c)
	default:
		d.identify(l, c)
	}
}

// spendLogin applies the limits on identifying, and reports whether they allow it.
func (d *Discord) spendLogin(l *link, now time.Time) bool {
	g := &d.gateway
	gap := now.Sub(g.lastIdentify)
	g.lastIdentify = now
	if g.loginsLeft == 0 {
		d.expel(l, closeBadToken, "the day's logins are used up: Discord would reset the token")
		return false
	}
	g.loginsLeft--
	if gap < d.opts.LoginGap {
		d.violate("gateway", "two logins %v apart; the least is %v", gap.Round(time.Millisecond), d.opts.LoginGap)
		l.send(opInvalidSession, false)
		return false
	}
	return true
}

func (d *Discord) identify(l *link, c credentials) {
	switch {
	case c.Intents == nil || *c.Intents < 0 || *c.Intents >= 1<<26:
		d.expel(l, closeBadIntents, "identify has no valid intents")
	case *c.Intents&privilegedIntents != 0:
		d.expel(l, closeForbiddenIntents, "identify asks for a privileged intent")
	case c.Properties == nil:
		d.expel(l, closeDecodeError, "identify has no properties")
	case c.Shard != nil && *c.Shard != [2]int{0, 1}:
		d.expel(l, closeBadShard, "the sandbox has one shard")
	default:
		d.startSession(l, *c.Intents)
	}
}

func (d *Discord) startSession(l *link, intents int) {
	s := &session{id: rand.Text(), intents: intents, link: l}
	d.gateway.session, l.session = s, s
	servers := d.serversWithBot()
	unavailable := make([]object, len(servers))
	for i, server := range servers {
		unavailable[i] = object{"id": server.id, "unavailable": true}
	}
	s.dispatch("READY", mustJSON(object{
		"v": 10, "user": d.users[BotID].wire(), "guilds": unavailable, "session_id": s.id,
		"resume_gateway_url": "ws://" + d.addr + resumePath, "application": object{"id": BotID, "flags": 0},
	}))
	d.announceServers(servers...)
}

func (d *Discord) resume(l *link, c credentials) {
	if !l.resumable {
		d.violate("gateway", "a resume did not use resume_gateway_url")
	}
	s := d.gateway.session
	if s == nil || s.id != c.SessionID || s.sequence-c.Sequence > len(s.recent) {
		l.send(opInvalidSession, false)
		return
	}
	if s.link != nil {
		s.link.session = nil
		s.link.cut()
	}
	s.link, l.session = l, s
	if c.Sequence > s.sequence {
		d.expel(l, closeBadSequence, "a resume names sequence %d, which was never sent", c.Sequence)
		return
	}
	for _, missed := range s.recent[len(s.recent)-(s.sequence-c.Sequence):] {
		l.queue(websocket.TextMessage, missed)
	}
	s.dispatch("RESUMED", []byte("{}"))
}
