package sandbox

import (
	"cmp"
	"maps"
	"math"
	"net/http"
	"strconv"
	"time"
)

type rate struct {
	calls int
	per   time.Duration
}

var (
	globalRate = rate{50, time.Second}
	// openDMRate is the sandbox's own: Discord says only that it has such a limit.
	openDMRate = rate{5, 10 * time.Second}
	// invalidRate is how many replies of 401, 403 and 429 get an address banned.
	invalidRate = rate{10000, 10 * time.Minute}
)

// bucket names the route's bucket. Discord does not publish these figures.
func (r Route) bucket() (string, rate) {
	switch r {
	case CreateMessage, EditMessage:
		return "messages", rate{5, 5 * time.Second}
	case Followup, GetOriginal, EditOriginal, DeleteOriginal:
		return "webhook", rate{5, 2 * time.Second}
	default:
		return derivedID("bucket", string(r)).String(), rate{10, 5 * time.Second}
	}
}

// A window counts calls until it resets.
type window struct {
	used   int
	resets time.Time
}

// take counts a call, and returns by how many the window is now overdrawn.
func (w *window) take(r rate, now time.Time) int {
	if !now.Before(w.resets) {
		*w = window{resets: now.Add(r.per)}
	}
	w.used++
	return max(0, w.used-r.calls)
}

type limiter struct {
	global, invalid, openedDMs window
	buckets                    map[string]*window
	swept                      time.Time
}

func (l *limiter) window(key string, now time.Time) *window {
	if l.buckets == nil {
		l.buckets = map[string]*window{}
	}
	if now.Sub(l.swept) > 10*time.Second {
		l.swept = now
		maps.DeleteFunc(l.buckets, func(_ string, w *window) bool { return now.After(w.resets) })
	}
	if l.buckets[key] == nil {
		l.buckets[key] = &window{}
	}
	return l.buckets[key]
}

// rateLimit returns the headers for a call that may pass, or else its 429.
func (d *Discord) rateLimit(c *call) (http.Header, *response) {
	if d.opts.NoRateLimits || c.route == Callback {
		return nil, nil
	}
	now := time.Now()
	if c.token() == "" {
		if over := d.limits.global.take(globalRate, now); over > 0 {
			if over == 1 {
				d.violate(string(c.route), "more than %d requests in a second", globalRate.calls)
			}
			d.countInvalid(c, http.StatusTooManyRequests)
			return nil, new(tooManyRequests(d.limits.global.resets.Sub(now), 0, globalScope))
		}
	}
	name, r := c.route.bucket()
	w := d.limits.window(name+"/"+cmp.Or(c.PathValue("channel_id"), c.PathValue("guild_id"), c.token()), now)
	over := w.take(r, now)
	header := http.Header{}
	header.Set("X-RateLimit-Bucket", name)
	header.Set("X-RateLimit-Limit", strconv.Itoa(r.calls))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(max(0, r.calls-w.used)))
	header.Set("X-RateLimit-Reset", strconv.FormatFloat(float64(w.resets.UnixMilli()+1)/1000, 'f', 3, 64))
	header.Set("X-RateLimit-Reset-After", strconv.FormatFloat(seconds(w.resets.Sub(now)), 'f', 3, 64))
	if over == 0 {
		return header, nil
	}
	// A fresh process or a replica cannot know that a bucket is empty, so only persistence is a breach.
	if over == 2*r.calls {
		d.violate(string(c.route), "%d requests to an empty bucket without waiting for retry_after", over)
	}
	d.countInvalid(c, http.StatusTooManyRequests)
	limited := tooManyRequests(w.resets.Sub(now), 0, userScope)
	maps.Copy(limited.header, header)
	return nil, &limited
}

func (d *Discord) countInvalid(c *call, status int) {
	if status != http.StatusUnauthorized && status != http.StatusForbidden && status != http.StatusTooManyRequests {
		return
	}
	if d.limits.invalid.take(invalidRate, time.Now()) == 1 {
		d.violate(string(c.route), "over %d replies of 401, 403 or 429 in ten minutes: Discord would ban this address", invalidRate.calls)
	}
}

type limitScope string

const (
	userScope   limitScope = "user"
	globalScope limitScope = "global"
	sharedScope limitScope = "shared"
)

func tooManyRequests(wait time.Duration, code ErrorCode, scope limitScope) response {
	header := http.Header{}
	header.Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	header.Set("X-RateLimit-Scope", string(scope))
	if scope == globalScope {
		header.Set("X-RateLimit-Global", "true")
	}
	return response{http.StatusTooManyRequests, header, object{
		"code": code, "message": "You are being rate limited.", "retry_after": seconds(wait), "global": scope == globalScope,
	}}
}

// seconds rounds up to a millisecond, so that waiting that long is enough.
func seconds(d time.Duration) float64 { return math.Ceil(d.Seconds()*1000) / 1000 }
