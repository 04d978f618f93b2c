package game

import "troubadour/game/grid"

// Corner names a quarter of the board.
type Corner string

// The corners.
const (
	TopLeft     Corner = "top_left"
	TopRight    Corner = "top_right"
	BottomLeft  Corner = "bottom_left"
	BottomRight Corner = "bottom_right"
)

// Quarter is one of the four parts of a board, which share no cell. An odd
// board's middle row belongs to the top, and its middle column to the left.
type Quarter struct {
	Corner Corner
	Cells  grid.Set
	// Centre stands for the quarter in an order.
	Centre grid.Cell
}

// quarterRadius is that of a square which holds a quarter of the largest board.
const quarterRadius = grid.MaxSide / 4

// Quarters lists those that have floor, in reading order.
func (s *State) Quarters() []Quarter {
	board := s.Setup.Stage.Board
	quarters := []Quarter{{Corner: TopLeft}, {Corner: TopRight}, {Corner: BottomLeft}, {Corner: BottomRight}}
	for c := range board.Cells().All() {
		across, col := half(c.Col, board.Cols())
		down, row := half(c.Row, board.Rows())
		q := &quarters[2*down+across]
		q.Cells, q.Centre = q.Cells.With(c), grid.Cell{Col: col, Row: row}
	}
	return without(quarters, func(q Quarter) bool { return q.Cells.Intersect(board.Floor()).Empty() })
}

// half says which half of a side holds a place, and from where a square reaches just to the middle.
func half(place, side int) (which, centre int) {
	middle := (side + 1) / 2
	if place <= middle {
		return 0, max(1, middle-quarterRadius)
	}
	return 1, min(side, middle+1+quarterRadius)
}

// QuarterOf is the quarter that holds a cell, or the zero Quarter.
func (s *State) QuarterOf(c grid.Cell) Quarter {
	for _, q := range s.Quarters() {
		if q.Cells.Has(c) {
			return q
		}
	}
	return Quarter{}
}
