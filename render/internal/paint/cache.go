package paint

import "sync"

// Sized is a value that knows the memory it takes, in bytes.
type Sized interface{ Size() int }

// Cache keeps values up to a total size, and is safe for concurrent use. It has two generations:
// when the young one is half the budget it becomes the old one, and what was not used since the last
// such turn is dropped. Unlike a strict LRU, a hit then needs only a read lock.
type Cache[K comparable, V Sized] struct {
	budget int

	mu         sync.RWMutex
	young, old map[K]V
	youngSize  int
	building   map[K]func() V
}

// NewCache returns an empty cache that holds at most budget bytes.
func NewCache[K comparable, V Sized](budget int) *Cache[K, V] {
	return &Cache[K, V]{budget: budget, young: map[K]V{}, building: map[K]func() V{}}
}

// Get returns the value for key, building it if it is not kept. Callers who want one key at
// once share one build, and hold up nobody else.
func (c *Cache[K, V]) Get(key K, build func(K) V) V {
	c.mu.RLock()
	value, found := c.young[key]
	c.mu.RUnlock()
	if !found {
		value = c.source(key, build)()
		c.keep(key, value)
	}
	return value
}

func (c *Cache[K, V]) source(key K, build func(K) V) func() V {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, generation := range []map[K]V{c.young, c.old} {
		if value, found := generation[key]; found {
			return func() V { return value }
		}
	}
	if c.building[key] == nil {
		c.building[key] = sync.OnceValue(func() V { return build(key) })
	}
	return c.building[key]
}

func (c *Cache[K, V]) keep(key K, value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.building, key)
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
