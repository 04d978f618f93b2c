// Package sandbox is a stand-in for Discord on loopback: REST v10, the gateway
// and signed HTTP interactions, with a Go API for acting as players.
//
// It reads raw JSON and shares no code with the bot, so that it cannot share
// the bot's mistakes. A request that breaks Discord's documented rules gets
// Discord's answer and is recorded as a [Violation].
//
// Everything here is safe for concurrent use.
package sandbox

import (
	"cmp"
	"context"
	secret "crypto/rand"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"sync"
	"time"
)

// Token is the only bot token that the sandbox accepts.
const Token = "MTAwMDAwMDAwMDAwMDAwMDAx.sandbox.not-a-secret-and-useless-on-discord"

const (
	ackWindow         = 3 * time.Second
	tokenLife         = 15 * time.Minute
	loginGap          = 5 * time.Second
	heartbeatInterval = 41250 * time.Millisecond
)

// Options adjust a sandbox. The zero value behaves like Discord.
type Options struct {
	// NoRateLimits lifts the per-route buckets, the global 50 a second and the limit on opening DMs.
	NoRateLimits bool
	// NoLoginGap lifts the five seconds required between gateway logins.
	NoLoginGap bool
	// LoginGap replaces those five seconds.
	LoginGap time.Duration
	// Heartbeat replaces the interval that the gateway asks for.
	Heartbeat time.Duration
	// AckWindow and TokenLife shorten an interaction's 3 seconds and 15
	// minutes. They cannot lengthen them.
	AckWindow, TokenLife time.Duration

	// History is how many messages are kept; zero keeps them all.
	History int
	// NoHistory keeps memory flat under load. Messages reach answers and
	// subscribers only, and files lose their data.
	NoHistory bool

	// Seed drives injected faults and the choice among HTTP endpoints.
	Seed uint64
	// Now dates messages, and must not call the sandbox. Limits and windows
	// always use the real clock.
	Now func() time.Time
	// Observe is shown each REST request with its reply.
	Observe func(Exchange)
	// Typed is shown each value that a player types for an option or a field, and must not call the sandbox.
	Typed func(player, value string)
}

func (o Options) withDefaults() Options {
	o.AckWindow = min(cmp.Or(o.AckWindow, ackWindow), ackWindow)
	o.TokenLife = min(cmp.Or(o.TokenLife, tokenLife), tokenLife)
	o.Heartbeat = cmp.Or(o.Heartbeat, heartbeatInterval)
	o.LoginGap = cmp.Or(o.LoginGap, loginGap)
	if o.NoLoginGap {
		o.LoginGap = 0
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	return o
}

// Discord is one running sandbox.
type Discord struct {
	opts       Options
	addr       string
	signingKey string // of the addresses of uploads
	http       *http.Server
	client     *http.Client
	life       context.Context
	end        context.CancelFunc
	workers    sync.WaitGroup

	// telling orders the calls to subscribers, which run without mu.
	telling sync.Mutex

	mu            sync.Mutex
	dice          *rand.Rand
	users         map[ID]*user
	servers       map[ID]*Server
	channels      map[ID]*Channel
	threadMembers map[ID][]ID
	history       history
	modals        map[ID]*Modal      // by player
	commands      map[ID]*commandSet // by server; 0 is global
	interactions  expiring[string, *Interaction]
	nonces        expiring[string, Message]
	uploads       expiring[ID, File]
	limits        limiter
	faults        faults
	gateway       gateway
	endpoints     endpoints
	subscribers   []*func(Event)
	untold        []func()
	violations    []Violation
	stats         Stats
}

// Start listens on a free loopback port. The bot is already in the home server.
func Start(opts Options) (*Discord, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the sandbox: %w", err)
	}
	opts = opts.withDefaults()
	remembered := 0
	if opts.NoHistory {
		remembered = 2048
	}
	d := &Discord{
		opts:          opts,
		addr:          listener.Addr().String(),
		client:        &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}, CheckRedirect: refuseRedirect},
		dice:          rand.New(rand.NewPCG(opts.Seed, 0)),
		users:         map[ID]*user{BotID: {ID: BotID, Name: BotName}},
		servers:       map[ID]*Server{},
		channels:      map[ID]*Channel{},
		threadMembers: map[ID][]ID{},
		commands:      map[ID]*commandSet{},
		modals:        map[ID]*Modal{},
		interactions:  expiring[string, *Interaction]{life: opts.TokenLife, most: remembered},
		nonces:        expiring[string, Message]{life: nonceLife, most: remembered},
		uploads:       expiring[ID, File]{life: uploadLife, most: keptUploads},
		signingKey:    secret.Text(),
		history:       history{most: opts.History, off: opts.NoHistory, chosen: map[ID]map[playersMenu]string{}},
		gateway:       gateway{loginsLeft: dailyLogins, links: map[*link]struct{}{}},
	}
	d.life, d.end = context.WithCancel(context.Background())
	d.addServer(HomeID, GeneralID, HomeName)
	d.http = &http.Server{Handler: d.handler(), ReadHeaderTimeout: time.Minute}
	d.workers.Go(func() { _ = d.http.Serve(listener) }) // Serve ends only by Close.
	return d, nil
}

// APIURL is the address to use in place of https://discord.com/api/v10.
func (d *Discord) APIURL() string { return d.Origin() + apiPrefix }

// Close drops every connection and waits for the sandbox's goroutines.
func (d *Discord) Close() {
	d.mu.Lock()
	d.end()
	for l := range d.gateway.links {
		l.cut()
	}
	d.mu.Unlock()
	_ = d.http.Close() // Its only error is from closing the listener twice.
	d.workers.Wait()
	d.client.CloseIdleConnections()
}

// A Violation is a breach of Discord's rules by the bot. What the bot could
// not have known, such as a lost permission or an injected fault, is not one.
type Violation struct {
	// Where is a route, "gateway" or "endpoint".
	Where  string
	Reason string
}

func (v Violation) String() string { return v.Where + ": " + v.Reason }

// maxViolations bounds the memory that a bot in a failing loop can take.
const maxViolations = 1000

// Violations lists the breaches so far, oldest first.
func (d *Discord) Violations() []Violation {
	d.mu.Lock()
	defer d.mu.Unlock()
	return append([]Violation(nil), d.violations...)
}

// TakeViolations returns the breaches so far and forgets them.
func (d *Discord) TakeViolations() []Violation {
	d.mu.Lock()
	defer d.mu.Unlock()
	taken := d.violations
	d.violations = nil
	return taken
}

func (d *Discord) violate(where, format string, args ...any) {
	if len(d.violations) < maxViolations {
		d.violations = append(d.violations, Violation{where, fmt.Sprintf(format, args...)})
	}
}

// Stats counts the bot's REST calls.
type Stats struct {
	Requests    int
	Injected    int // failed on purpose
	RateLimited int // refused by a bucket or the global limit
	Refused     int // refused for any other reason
}

// Stats returns the counts so far.
func (d *Discord) Stats() Stats {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.stats
}
