package paint

import "runtime"

// Spares keeps a few large things for reuse, and is safe for concurrent use. A sync.Pool would
// lose them to the garbage collector, which in a small heap runs every few pictures.
type Spares[T any] chan *T

// NewSpares has room for as many as are usually in use at once.
func NewSpares[T any]() Spares[T] { return make(Spares[T], runtime.GOMAXPROCS(0)) }

// Get gives a spare, or else a zero value.
func (s Spares[T]) Get() *T {
	select {
	case spare := <-s:
		return spare
	default:
		return new(T)
	}
}

// Put keeps a thing if there is room.
func (s Spares[T]) Put(thing *T) {
	select {
	case s <- thing:
	default:
	}
}
