package discord

import (
	"net/http"
	"sync"
	"time"
)

const banWindow = 10 * time.Minute

// banGuard counts the answers for which Discord bans an address, and stops requests before there are too many.
type banGuard struct {
	budget int

	mu      sync.Mutex
	refused []time.Time // the latest, oldest first; never more than budget
}

func countsTowardsBan(got answer) bool {
	switch got.status {
	case http.StatusUnauthorized, http.StatusForbidden:
		return true
	case http.StatusTooManyRequests:
		return got.header.Get("X-RateLimit-Scope") != "shared"
	default:
		return false
	}
}

func (g *banGuard) record(now time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.refused = append(g.refused, now)
	if len(g.refused) > g.budget {
		g.refused = g.refused[1:]
	}
}

// closedFor returns how long requests must stop, if that is positive. The bot's own requests stop at half
// the budget, so that a storm of failing posts leaves players their answers.
func (g *banGuard) closedFor(now time.Time, asBot bool) time.Duration {
	g.mu.Lock()
	defer g.mu.Unlock()
	allowed := g.budget
	if asBot {
		allowed /= 2
	}
	allowed = max(allowed, 1)
	if len(g.refused) < allowed {
		return 0
	}
	return g.refused[len(g.refused)-allowed].Add(banWindow).Sub(now)
}
