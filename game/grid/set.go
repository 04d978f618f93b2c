package grid

import (
	"iter"
	"math/bits"
	"slices"
)

// Set is an immutable set of cells. The zero Set is empty, and sets compare with ==.
type Set struct{ bits [2]uint64 }

// SetOf holds the given cells, leaving out any that are on no board.
func SetOf(cells ...Cell) Set {
	var s Set
	for _, c := range cells {
		s = s.With(c)
	}
	return s
}

// With is s and c.
func (s Set) With(c Cell) Set {
	if c.valid() {
		s.bits[c.index()/64] |= 1 << (c.index() % 64)
	}
	return s
}

// Without is s less c.
func (s Set) Without(c Cell) Set { return s.Minus(Set{}.With(c)) }

// Has reports whether c is in s.
func (s Set) Has(c Cell) bool { return c.valid() && s.bits[c.index()/64]>>(c.index()%64)&1 == 1 }

// Union holds the cells in either set.
func (s Set) Union(t Set) Set { return Set{[2]uint64{s.bits[0] | t.bits[0], s.bits[1] | t.bits[1]}} }

// Intersect holds the cells in both sets.
func (s Set) Intersect(t Set) Set { return s.Minus(s.Minus(t)) }

// Minus holds the cells of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{[2]uint64{s.bits[0] &^ t.bits[0], s.bits[1] &^ t.bits[1]}} }

// Empty reports whether s has no cells.
func (s Set) Empty() bool { return s == Set{} }

// Len is the number of cells in s.
func (s Set) Len() int { return bits.OnesCount64(s.bits[0]) + bits.OnesCount64(s.bits[1]) }

// All yields the cells in reading order.
func (s Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, word := range s.bits {
			for ; word != 0; word &= word - 1 {
				if !yield(cellAt(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Cells lists the cells in reading order.
func (s Set) Cells() []Cell { return slices.AppendSeq(make([]Cell, 0, s.Len()), s.All()) }

// Least holds the cells of s that tie for the lowest cost.
func (s Set) Least(cost func(Cell) int) Set {
	var least Set
	lowest := 0
	for c := range s.All() {
		switch k := cost(c); {
		case least.Empty() || k < lowest:
			least, lowest = Set{}.With(c), k
		case k == lowest:
			least = least.With(c)
		}
	}
	return least
}

// Nearest holds the cells of s that tie for nearest to c, as the crow flies.
func (s Set) Nearest(c Cell) Set {
	return s.Least(func(d Cell) int { return (c.Col-d.Col)*(c.Col-d.Col) + (c.Row-d.Row)*(c.Row-d.Row) })
}

// First is the first cell in reading order, or the zero Cell if s is empty.
func (s Set) First() Cell {
	for c := range s.All() {
		return c
	}
	return Cell{}
}

// Map holds a value for every cell.
type Map[T comparable] struct{ values [MaxSide * MaxSide]T }

// At is the value for c: the zero value if none was put there.
func (m *Map[T]) At(c Cell) (value T) {
	if c.valid() {
		value = m.values[c.index()]
	}
	return value
}

// Put sets the value for c, which must be on a board.
func (m *Map[T]) Put(c Cell, value T) { m.values[c.index()] = value }

// Equal is ==, for libraries that compare by this method.
func (s Set) Equal(t Set) bool { return s == t }
