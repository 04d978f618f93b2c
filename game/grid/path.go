package grid

// Walk is where a walker can get to, and in how many steps.
type Walk struct {
	// Reached includes the cells that the walk began on.
	Reached Set
	steps   Map[int8]
}

// Steps is the length of the shortest path to c, which must have been reached.
func (w *Walk) Steps(c Cell) int { return int(w.steps.At(c)) }

// AnyDistance is more steps than the longest path on any board.
const AnyDistance = MaxSide * MaxSide

// Walk spreads from the given cells over floor that is not blocked, in eight
// directions, for at most limit steps.
func (b *Board) Walk(from Set, limit int, blocked Set) Walk {
	walk := Walk{Reached: from}
	open := b.floor.Minus(blocked)
	for step, edge := 1, from; step <= limit && !edge.Empty(); step++ {
		edge = b.TouchingAny(edge).Intersect(open).Minus(walk.Reached)
		for left := edge; !left.Empty(); left = left.rest() {
			walk.steps.values[left.firstIndex()] = int8(step)
		}
		walk.Reached = walk.Reached.Union(edge)
	}
	return walk
}

// TouchingAny holds the cells that touch at least one of the given cells.
func (b *Board) TouchingAny(cells Set) Set { return unionOf(&b.touching, cells) }

// SightOfAny holds the cells with a clear line to at least one of the given cells.
func (b *Board) SightOfAny(cells Set) Set { return unionOf(&b.sight, cells) }

func unionOf(m *Map[Set], cells Set) Set {
	var union Set
	for ; !cells.Empty(); cells = cells.rest() {
		union = union.Union(m.values[cells.firstIndex()])
	}
	return union
}

// Sealed holds the open floor cells that cannot be walked to from the given one.
func (b *Board) Sealed(from Cell, blocked Set) Set {
	return b.floor.Minus(blocked).Minus(b.Walk(SetOf(from), AnyDistance, blocked).Reached)
}
