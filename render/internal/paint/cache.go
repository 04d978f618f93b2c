package paint

import (
	"sync"
)

// Cache keeps values up to a total size, and is safe for concurrent use. It has two generations:
// when the young one is half the budget it becomes the old one, and what was not used since the last
// such turn is dropped. Unlike a strict LRU, a hit then needs only a read lock.
type Cache[K comparable, V interface{ Size() int }] struct {
	budget int

	mu         sync.RWMutex
	young, old map[K]V
	youngSize  int
}

// NewCache returns an empty cache that holds at most budget bytes.
func NewCache[K comparable, V interface{ Size() int }](budget int) *Cache[K, V] {
	return &Cache[K, V]{budget: budget, young: map[K]V{}}
}

// Get returns the value for key, from build if it is not kept. No lock is held during build,
// so two callers may both build one value.
func (c *Cache[K, V]) Get(key K, build func() V) V {
	c.mu.RLock()
	value, found := c.young[key]
	if found {
		c.mu.RUnlock()
		return value
	}
	value, found = c.old[key]
	c.mu.RUnlock()
	if !found {
		value = build()
	}
	c.keep(key, value)
	return value
}

func (c *Cache[K, V]) keep(key K, value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	size := value.Size()
	if _, kept := c.young[key]; kept || size > c.budget/2 {
		return
	}
	if c.youngSize+size > c.budget/2 {
		c.old, c.young, c.youngSize = c.young, map[K]V{}, 0
	}
	c.young[key] = value
	c.youngSize += size
}
