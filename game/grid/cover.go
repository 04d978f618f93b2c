package grid

import "strings"

// Covered is the board with cover on the given cells too.
func (b *Board) Covered(cells Set) *Board {
	if cells.Empty() {
		return b
	}
	covered := *b
	for c := range cells.Intersect(b.all).All() {
		covered.cover(c)
	}
	return &covered
}

// cover traces again only the lines that could pass the cell.
func (b *Board) cover(c Cell) {
	b.terrain.Put(c, Cover)
	b.floor = b.floor.Without(c)
	for from := range b.sight.At(c).All() {
		b.part(from, c)
	}
	// Each line is traced from its upper end, and so goes on past the cell, downwards and away.
	for from := range rectangle(1, 1, MaxSide, c.Row).Intersect(b.all).All() {
		left, right := 1, MaxSide
		if from.Col < c.Col {
			left = c.Col
		} else if from.Col > c.Col {
			right = c.Col
		}
		for to := range rectangle(left, c.Row, right, MaxSide).Intersect(b.sight.At(from)).All() {
			if grazes(from, to, c) && !b.Blocker(from, to).IsZero() {
				b.part(from, to)
			}
		}
	}
}

// grazes reports whether a line comes near enough to a cell to cross it or one of its corners.
func grazes(from, to, c Cell) bool {
	offset := abs((to.Col-from.Col)*(c.Row-from.Row) - (to.Row-from.Row)*(c.Col-from.Col))
	return 2*offset <= 3*Distance(from, to)
}

func (b *Board) part(x, y Cell) {
	for _, m := range [...]*Map[Set]{&b.sight, &b.touching} {
		m.Put(x, m.At(x).Without(y))
		m.Put(y, m.At(y).Without(x))
	}
}

// Splits reports whether cover on a cell would part open floor that is joined without it.
func (b *Board) Splits(c Cell, blocked Set) bool {
	open := b.floor.Minus(blocked).Without(c)
	beside := b.Touching(c).Intersect(open)
	reached := SetOf(beside.First())
	for edge := reached; !edge.Empty() && !beside.Minus(reached).Empty(); {
		var next Set
		for from := range edge.All() {
			next = next.Union(b.touchingPast(from, c))
		}
		edge = next.Intersect(open).Minus(reached)
		reached = reached.Union(edge)
	}
	return !beside.Minus(reached).Empty()
}

// touchingPast is Touching, less the corners that cover on c would close.
func (b *Board) touchingPast(from, c Cell) Set {
	cells, col, row := b.Touching(from), c.Col-from.Col, c.Row-from.Row
	if abs(col)+abs(row) != 1 {
		return cells
	}
	for _, side := range [...]int{-1, 1} {
		if b.At(Cell{Col: from.Col + side*row, Row: from.Row + side*col}) == Cover {
			cells = cells.Without(Cell{Col: c.Col + side*row, Row: c.Row + side*col})
		}
	}
	return cells
}

// String lists the cells in reading order: "A1 B2".
func (s Set) String() string {
	names := make([]string, 0, s.Len())
	for c := range s.All() {
		names = append(names, c.String())
	}
	return strings.Join(names, " ")
}

// MarshalText writes what String does.
func (s Set) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (s *Set) UnmarshalText(text []byte) error {
	*s = Set{}
	for name := range strings.FieldsSeq(string(text)) {
		c, err := ParseCell(name)
		if err != nil {
			return err
		}
		*s = s.With(c)
	}
	return nil
}
