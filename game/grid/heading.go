package grid

// Heading is one step in one of the eight directions. The zero Heading goes nowhere.
type Heading struct{ Col, Row int }

// Headings lists the eight directions, the straight ones first.
func Headings() [8]Heading {
	return [...]Heading{{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}
}

// Toward is the heading of the first step of the line from one cell to another.
func Toward(from, to Cell) Heading {
	length := max(1, Distance(from, to))
	return Heading{along(to.Col-from.Col, 1, length), along(to.Row-from.Row, 1, length)}
}

// Step is the next cell in a direction, which may be off the board.
func (c Cell) Step(h Heading) Cell { return Cell{Col: c.Col + h.Col, Row: c.Row + h.Row} }

// Ray holds the line from one cell through another to the board's edge, less the first cell.
func (b *Board) Ray(from, through Cell) (cells Set) {
	length := Distance(from, through)
	for step := 1; length > 0 && step < MaxSide; step++ {
		cells = cells.With(Cell{Col: from.Col + along(through.Col-from.Col, step, length), Row: from.Row + along(through.Row-from.Row, step, length)})
	}
	return cells.Intersect(b.all)
}

// Cone holds the quarter of the board that opens from a cell, out to a distance.
func (b *Board) Cone(from Cell, h Heading, length int) (cells Set) {
	for c := range b.Around(from, length).Without(from).All() {
		col, row := c.Col-from.Col, c.Row-from.Row
		if col*h.Col+row*h.Row >= abs(col*h.Row-row*h.Col) {
			cells = cells.With(c)
		}
	}
	return cells
}
