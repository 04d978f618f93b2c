package bot

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"troubadour/bot/discord"
)

const (
	// memoLife outlasts the longest wait between two tries at a post.
	memoLife = 10 * time.Minute
	// Requests that are expected to be refused are still made this often, in all
	// servers together, to see whether a permission is back.
	probesPerSecond, probeBurst = 1, 20
)

// postMemory is what delivery knows and the database does not. Losing it costs
// a few requests. Its zero value is ready for use.
type postMemory struct {
	// unrecorded holds, by nonce, the outcome of a try that the database could not take.
	unrecorded memo[string, func(context.Context) error]
	// lacking is what Discord has refused the bot in a channel, or in a user's direct messages.
	lacking memo[discord.ID, discord.Permissions]

	once   sync.Once
	probes *rate.Limiter
}

// presumedLacking is what to do without, unasked. Discord bans an address for
// too many refused requests, so a busy server must not draw one with each post.
// It goes by game time, so that a script does not depend on how fast it runs.
func (m *postMemory) presumedLacking(place discord.ID, now time.Time) discord.Permissions {
	m.once.Do(func() { m.probes = rate.NewLimiter(probesPerSecond, probeBurst) })
	lacking := m.lacking.get(place)
	if lacking != 0 && m.probes.AllowN(now, 1) {
		return 0
	}
	return lacking
}

// learn notes a message that a channel took, and the permissions that it did without.
func (m *postMemory) learn(channel discord.ID, lacking discord.Permissions, taken discord.Message) {
	lacking |= m.lacking.get(channel)
	if len(taken.Files) > 0 {
		lacking &^= discord.AttachFiles
	}
	if lacking == 0 {
		m.lacking.forget(channel)
	} else {
		m.lacking.set(channel, lacking)
	}
}

// memo is a map that forgets what has not been set for memoLife. A missing value is the zero one.
type memo[K comparable, V any] struct {
	mu      sync.Mutex
	entries map[K]memoEntry[V]
	swept   time.Time
}

type memoEntry[V any] struct {
	value V
	at    time.Time
}

func (m *memo[K, V]) get(key K) (value V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if entry := m.entries[key]; time.Since(entry.at) < memoLife {
		value = entry.value
	}
	return value
}

func (m *memo[K, V]) set(key K, value V) { m.swap(key, value) }

// swap sets a value, and gives the one that it replaces.
func (m *memo[K, V]) swap(key K, value V) (old V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if entry := m.entries[key]; time.Since(entry.at) < memoLife {
		old = entry.value
	}
	if m.entries == nil {
		m.entries = map[K]memoEntry[V]{}
	}
	if time.Since(m.swept) > time.Minute {
		m.swept = time.Now()
		maps.DeleteFunc(m.entries, func(_ K, entry memoEntry[V]) bool { return time.Since(entry.at) >= memoLife })
	}
	m.entries[key] = memoEntry[V]{value, time.Now()}
	return old
}

func (m *memo[K, V]) forget(key K) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.entries, key)
}
