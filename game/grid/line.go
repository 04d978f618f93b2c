package grid

// Sight holds the cells with a clear line to c, itself included. Sight is
// mutual, and the same on a mirrored or turned board. Cover sees nothing.
func (b *Board) Sight(c Cell) Set { return b.sight.At(c) }

// Touching holds the neighbours of c, less cover and those reached only by
// slipping between two cover cells that meet at a corner.
func (b *Board) Touching(c Cell) Set { return b.touching.At(c) }

// Blocker is a cover cell that blocks the line, or the zero Cell if the line is
// clear. Bresenham's line differs by which end it starts from; either will do.
func (b *Board) Blocker(from, to Cell) Cell {
	blocker := b.trace(from, to)
	if blocker.IsZero() || b.trace(to, from).IsZero() {
		return Cell{}
	}
	return blocker
}

// trace walks one Bresenham line and returns the first cover that stops it.
func (b *Board) trace(from, to Cell) Cell {
	length, last := Distance(from, to), from
	for step := 1; step <= length; step++ {
		next := Cell{
			Col: from.Col + along(to.Col-from.Col, step, length),
			Row: from.Row + along(to.Row-from.Row, step, length),
		}
		if b.At(next) == Cover {
			return next
		}
		if corner := (Cell{Col: last.Col, Row: next.Row}); b.At(corner) == Cover && b.At(Cell{Col: next.Col, Row: last.Row}) == Cover {
			return corner
		}
		last = next
	}
	return Cell{}
}

// along is step/length of span. Halves round away from the line's start in
// every direction, which is what makes mirrored lines agree.
func along(span, step, length int) int {
	n := (2*abs(span)*step + length) / (2 * length)
	if span < 0 {
		return -n
	}
	return n
}
