package bot

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"troubadour/bot/discord"
)

// throttle lets each player, or each server, send a minute's worth of commands
// in a burst and then no faster than that rate. It remembers only the recent ones.
type throttle struct {
	perMinute int

	mu      sync.Mutex
	buckets map[discord.ID]*rate.Limiter
	swept   time.Time
}

func newThrottle(perMinute int) *throttle {
	return &throttle{perMinute: perMinute, buckets: map[discord.ID]*rate.Limiter{}}
}

func (t *throttle) allow(id discord.ID) bool {
	if t.perMinute == 0 {
		return true
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if now := time.Now(); now.Sub(t.swept) > time.Minute {
		t.swept = now
		maps.DeleteFunc(t.buckets, func(_ discord.ID, bucket *rate.Limiter) bool { return bucket.Tokens() >= float64(t.perMinute) })
	}
	if t.buckets[id] == nil {
		t.buckets[id] = rate.NewLimiter(rate.Limit(t.perMinute)/60, t.perMinute)
	}
	return t.buckets[id].Allow()
}
