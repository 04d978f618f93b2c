package sandbox

import "time"

// expiring is a map that forgets entries older than life and, unless most is
// zero, all but the newest most.
type expiring[K comparable, V any] struct {
	life   time.Duration
	most   int
	values map[K]V
	order  []dated[K]
}

type dated[K any] struct {
	key   K
	added time.Time
}

// add stores a value under a key that is not in use.
func (e *expiring[K, V]) add(key K, value V) {
	if e.values == nil {
		e.values = map[K]V{}
	}
	e.values[key] = value
	e.order = append(e.order, dated[K]{key, time.Now()})
	e.forget()
}

func (e *expiring[K, V]) get(key K) (V, bool) {
	e.forget()
	value, ok := e.values[key]
	return value, ok
}

func (e *expiring[K, V]) forget() {
	for len(e.order) > 0 && (time.Since(e.order[0].added) > e.life || e.most > 0 && len(e.order) > e.most) {
		delete(e.values, e.order[0].key)
		e.order = e.order[1:]
	}
}
