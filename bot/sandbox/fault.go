package sandbox

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"time"
)

// A Fault is a way for a REST call to fail through no fault of the bot.
type Fault string

// The faults. Only with LostReply has Discord done the work.
const (
	RateLimited       Fault = "429"
	GloballyLimited   Fault = "global 429"
	LongLimited       Fault = "429 for an hour"
	ProxyLimited      Fault = "429 that is not JSON"
	ServerError       Fault = "500"
	BadGateway        Fault = "502"
	DroppedConnection Fault = "dropped connection"
	LostReply         Fault = "lost reply"
)

// injectedRetryAfter is short so that tests with many faults stay quick.
const injectedRetryAfter = 20 * time.Millisecond

// Chaos makes a share of REST calls fail, by [Options.Seed]. Each interaction's calls have dice of
// their own, so that an answer which is slow or still being retried changes the luck of no other call.
type Chaos struct {
	// Share is from 0 to 1.
	Share float64
	// Faults to draw from. The default is 429, 500, 502, a dropped connection and a lost reply.
	Faults []Fault
	// Routes to disturb. The default is all.
	Routes []Route
}

type faults struct {
	chaos   Chaos
	planned []*plannedFault
	// uploadSpeed is in bytes a second, and zero for no limit.
	uploadSpeed int
}

type plannedFault struct {
	left   int
	routes []Route
	fault  Fault
	code   ErrorCode
}

// SetChaos replaces the chaos in force. The zero value ends it.
func (d *Discord) SetChaos(c Chaos) {
	if len(c.Faults) == 0 {
		c.Faults = []Fault{RateLimited, ServerError, BadGateway, DroppedConnection, LostReply}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults.chaos = c
}

// FaultNext makes the next n calls to these routes, or to any, meet a fault.
func (d *Discord) FaultNext(n int, fault Fault, routes ...Route) {
	d.plan(&plannedFault{left: n, routes: routes, fault: fault})
}

// FailNext answers the next n calls to these routes, or to any, with an error
// code and the HTTP status that Discord gives it.
func (d *Discord) FailNext(n int, code ErrorCode, routes ...Route) {
	d.plan(&plannedFault{left: n, routes: routes, code: code})
}

func (d *Discord) plan(p *plannedFault) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if p.left > 0 {
		d.faults.planned = append(d.faults.planned, p)
	}
}

// SetUploadSpeed slows each request's body to so many bytes a second, so that a
// callback's files count against its three seconds. Zero lifts the limit.
func (d *Discord) SetUploadSpeed(bytesPerSecond int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults.uploadSpeed = bytesPerSecond
}

// awaitUpload holds a call until its body would have arrived. One that the bot gives up on never does.
func (d *Discord) awaitUpload(c *call) *failure {
	d.mu.Lock()
	speed := d.faults.uploadSpeed
	d.mu.Unlock()
	if speed <= 0 {
		return nil
	}
	size := len(c.payload)
	for _, f := range c.uploads {
		size += f.Size
	}
	c.arrived = c.arrived.Add(time.Duration(size) * time.Second / time.Duration(speed))
	select {
	case <-time.After(time.Until(c.arrived)):
		return nil
	case <-c.Context().Done():
		return refusal(InvalidFormBody)
	}
}

// Heal ends every injected fault, of REST and of gateway logins.
func (d *Discord) Heal() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults = faults{}
	d.gateway.fault = LoginFault{}
}

func (r Route) among(routes []Route) bool { return len(routes) == 0 || slices.Contains(routes, r) }

func (d *Discord) nextFault(route Route, dice *rand.Rand) *plannedFault {
	for i, p := range d.faults.planned {
		if route.among(p.routes) {
			if p.left--; p.left == 0 {
				d.faults.planned = slices.Delete(d.faults.planned, i, i+1)
			}
			return p
		}
	}
	if c := d.faults.chaos; c.Share > 0 && route.among(c.Routes) && dice.Float64() < c.Share {
		return &plannedFault{fault: c.Faults[dice.IntN(len(c.Faults))]}
	}
	return nil
}

// inject returns the reply that replaces the true one, if any.
func (d *Discord) inject(c *call) (reply *response, afterWork bool) {
	in, answering := d.interactions.get(c.token())
	dice := d.dice
	if answering {
		dice = rand.New(&in.luck)
	}
	p := d.nextFault(c.route, dice)
	if p == nil {
		return nil, false
	}
	d.stats.Injected++
	if answering {
		in.disturbed = true
	}
	return new(p.response()), p.fault == LostReply
}

func (p *plannedFault) response() response {
	switch p.fault {
	case RateLimited:
		return tooManyRequests(injectedRetryAfter, 0, userScope)
	case GloballyLimited:
		return tooManyRequests(injectedRetryAfter, 0, globalScope)
	case LongLimited:
		return tooManyRequests(time.Hour, 0, sharedScope)
	case ProxyLimited:
		return response{http.StatusTooManyRequests, http.Header{"Retry-After": {"1"}}, page("<h1>Too Many Requests</h1>")}
	case ServerError:
		return (&failure{status: http.StatusInternalServerError}).response()
	case BadGateway:
		return response{status: http.StatusBadGateway, body: page("<h1>Bad Gateway</h1>")}
	case DroppedConnection, LostReply:
		return response{}
	default:
		return refusal(p.code).response()
	}
}
