// Package memo keeps what is cheap to find out again, for a few minutes.
package memo

import (
	"maps"
	"sync"
	"time"
)

// life outlasts the longest wait between two tries at a post.
const life = 10 * time.Minute

// Map forgets what has not been set for ten minutes. Its zero value is ready for use, by any goroutine.
type Map[K comparable, V any] struct {
	mu      sync.Mutex
	entries map[K]stamped[V]
	swept   time.Time
}

type stamped[V any] struct {
	value V
	at    time.Time
}

// Get gives the zero value for a missing key.
func (m *Map[K, V]) Get(key K) (value V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if entry := m.entries[key]; time.Since(entry.at) < life {
		value = entry.value
	}
	return value
}

// Set keeps a value.
func (m *Map[K, V]) Set(key K, value V) { m.Swap(key, value) }

// Swap sets a value, and gives the one that it replaces.
func (m *Map[K, V]) Swap(key K, value V) (old V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if entry := m.entries[key]; time.Since(entry.at) < life {
		old = entry.value
	}
	if m.entries == nil {
		m.entries = map[K]stamped[V]{}
	}
	if time.Since(m.swept) > time.Minute {
		m.swept = time.Now()
		maps.DeleteFunc(m.entries, func(_ K, entry stamped[V]) bool { return time.Since(entry.at) >= life })
	}
	m.entries[key] = stamped[V]{value, time.Now()}
	return old
}

// Forget drops a key.
func (m *Map[K, V]) Forget(key K) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.entries, key)
}
