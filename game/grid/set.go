package grid

import (
	"iter"
	"math/bits"
	"slices"
)

// Set is an immutable set of cells. The zero Set is empty, and sets compare with ==.
type Set struct{ low, high uint64 } // not an array, which the compiler keeps out of registers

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
		i := uint(c.index())
		s.low, s.high = s.low|1<<i, s.high|1<<(i-64) // the shift that is out of range gives 0
	}
	return s
}

// Without is s less c.
func (s Set) Without(c Cell) Set { return s.Minus(Set{}.With(c)) }

// Has reports whether c is in s.
func (s Set) Has(c Cell) bool {
	i := uint(c.index())
	return c.valid() && (s.low>>i|s.high>>(i-64))&1 == 1
}

// Union holds the cells in either set.
func (s Set) Union(t Set) Set { return Set{s.low | t.low, s.high | t.high} }

// Intersect holds the cells in both sets.
func (s Set) Intersect(t Set) Set { return Set{s.low & t.low, s.high & t.high} }

// Minus holds the cells of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.low &^ t.low, s.high &^ t.high} }

// Empty reports whether s has no cells.
func (s Set) Empty() bool { return s == Set{} }

// Len is the number of cells in s.
func (s Set) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// All yields the cells in reading order.
func (s Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for left := s; !left.Empty(); left = left.rest() {
			if !yield(cellAt(left.firstIndex())) {
				return
			}
		}
	}
}

func (s Set) firstIndex() int {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low)
	}
	return 64 + bits.TrailingZeros64(s.high)
}

// rest is s less its first cell.
func (s Set) rest() Set {
	if s.low != 0 {
		return Set{s.low & (s.low - 1), s.high}
	}
	return Set{0, s.high & (s.high - 1)}
}

// rectangle holds the cells from one corner to the other, or as many as are on the largest board.
func rectangle(left, top, right, bottom int) (s Set) {
	left, right = max(left, 1), min(right, MaxSide)
	for row := max(top, 1); row <= min(bottom, MaxSide) && left <= right; row++ {
		run, i := uint64(1)<<(right-left+1)-1, uint(Cell{Col: left, Row: row}.index())
		s.low, s.high = s.low|run<<i, s.high|run<<(i-64)|run>>(64-i)
	}
	return s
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
