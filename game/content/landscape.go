package content

import (
	"strings"

	"troubadour/game"
	"troubadour/game/grid"
)

// The size of a generated board, and how much of it is cover and floor.
const (
	plotCols, plotRows = 10, 8
	leastCover         = 7
	leastFloor         = 54
)

// landscape is one way to lay out a board, with the words for such a place.
type landscape struct {
	nouns []string
	draw  func(*plot)
}

var landscapes = []landscape{
	{[]string{"Ford", "Crossing", "Narrows", "Banks"}, (*plot).river},
	{[]string{"Ruins", "Hamlet", "Cloister", "Outpost"}, (*plot).ruins},
	{[]string{"Colonnade", "Court", "Temple", "Avenue"}, (*plot).colonnade},
	{[]string{"Pool", "Basin", "Mere", "Shore"}, (*plot).lake},
	{[]string{"Gate", "Rampart", "Breach", "Wall"}, (*plot).rampart},
	{[]string{"Wilds", "Hollow", "Barrens", "Reach"}, (*plot).wilds},
	{[]string{"Fen", "Mire", "Springs", "Sinks"}, (*plot).fen},
	{[]string{"Isle", "Moat", "Holm", "Refuge"}, (*plot).isle},
	{[]string{"Circle", "Henge", "Crown", "Pit"}, (*plot).henge},
	{[]string{"Canals", "Locks", "Causeway", "Sluice"}, (*plot).canals},
}

// board draws until the result has enough cover and floor, and no sealed cell.
func (l landscape) board(dice *game.Dice) *grid.Board {
	for {
		p := &plot{dice: dice}
		l.draw(p)
		board, err := grid.Parse(p.String())
		if err == nil && board.Of(grid.Cover).Len() >= leastCover && board.Floor().Len() >= leastFloor && sealed(board, grid.Set{}).Empty() {
			return board
		}
	}
}

// plot is a board while it is being drawn. What is not painted is floor.
type plot struct {
	dice    *game.Dice
	terrain grid.Map[grid.Terrain]
}

func (p *plot) roll(least, most int) int { return p.dice.Roll(game.Range{Min: least, Max: most}) }

func (p *plot) paint(col, row int, t grid.Terrain) {
	if col >= 1 && col <= plotCols && row >= 1 && row <= plotRows {
		p.terrain.Put(grid.Cell{Col: col, Row: row}, t)
	}
}

func (p *plot) String() string {
	var text strings.Builder
	for row := 1; row <= plotRows; row++ {
		for col := 1; col <= plotCols; col++ {
			t := p.terrain.At(grid.Cell{Col: col, Row: row})
			if t == 0 {
				t = grid.Floor
			}
			text.WriteByte(byte(t))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// clump wanders from a cell, painting what is still bare.
func (p *plot) clump(col, row, size int, t grid.Terrain) {
	for range size {
		if p.terrain.At(grid.Cell{Col: col, Row: row}) == 0 {
			p.paint(col, row, t)
		}
		if step := 2*p.roll(0, 1) - 1; p.roll(0, 1) == 0 {
			col += step
		} else {
			row += step
		}
	}
}

// thickets puts a clump of cover in each quarter of the board.
func (p *plot) thickets(size int) {
	for quarter := range 4 {
		p.clump(p.roll(2, 4)+quarter%2*5, p.roll(2, 3)+quarter/2*4, p.roll(size-1, size), grid.Cover)
	}
}

// river winds from top to bottom, with two fords.
func (p *plot) river() {
	col, upper, lower := p.roll(4, 7), p.roll(2, 3), p.roll(6, 7)
	for row := 1; row <= plotRows; row++ {
		if row == upper || row == lower {
			p.paint(col, row, grid.Floor)
			continue
		}
		p.paint(col, row, grid.Water)
		col = min(max(col+p.roll(-1, 1), 4), 7)
		p.paint(col, row, grid.Water)
	}
	p.thickets(3)
}

// ruins are two roofless houses, each with a door and a fallen corner, and a flooded cellar.
func (p *plot) ruins() {
	const side = 4
	high := p.roll(0, 1)
	for house := range 2 {
		left, top := 1+house*5+p.roll(0, 1), p.roll(1, 2)+(house+high)%2*3
		for i := range side {
			p.paint(left+i, top, grid.Cover)
			p.paint(left+house*(side-1), top+i, grid.Cover)
			p.paint(left+i, top+side-1, grid.Cover)
		}
		p.paint(left+p.roll(1, 2), top+p.roll(0, 1)*(side-1), grid.Floor)
		p.paint(left+house*(side-1), top+p.roll(0, 1)*(side-1), grid.Floor)
	}
	p.clump(p.roll(2, 4), plotRows-1-high*5, 4, grid.Water)
}

// colonnade is two rows of pillars, one of them fallen, with a basin between.
func (p *plot) colonnade() {
	top := p.roll(2, 3)
	for _, col := range []int{2, 4, 7, 9} {
		p.paint(col, top, grid.Cover)
		p.paint(col, plotRows+1-top, grid.Cover)
	}
	p.clump(pick(p.dice, []int{2, 4, 7, 9}), pick(p.dice, []int{top, plotRows + 1 - top}), 3, grid.Cover)
	for cell, width := 0, 2*p.roll(1, 2); cell < 2*width; cell++ {
		p.paint(6-width/2+cell%width, 4+cell/width, grid.Water)
	}
}

// lake is a rounded pool near the middle.
func (p *plot) lake() {
	left, top, width := p.roll(3, 5), p.roll(3, 4), p.roll(4, 5)
	for row := range 3 {
		inset := 1 - row%2
		for col := inset * p.roll(0, 1); col < width-inset; col++ {
			p.paint(left+col, top+row, grid.Water)
		}
	}
	p.thickets(3)
}

// rampart is a wall across the board, with a gate, a breach and a stretch of moat.
func (p *plot) rampart() {
	row, gate := p.roll(3, 5), p.roll(4, 6)
	breach := pick(p.dice, []int{1, 2, 9, 10})
	for col := 1; col <= plotCols; col++ {
		if col == gate || col == gate+1 || col == breach {
			continue
		}
		p.paint(col, row, grid.Cover)
		if (col < gate) != (breach < gate) {
			p.paint(col, row+1, grid.Water)
		}
	}
	p.paint(gate-1, row-1, grid.Cover)
	p.paint(gate+2, row-1, grid.Cover)
	p.clump(p.roll(2, 9), plotRows-1, 2, grid.Cover)
}

// wilds are thickets around a pond.
func (p *plot) wilds() {
	p.thickets(5)
	p.clump(p.roll(4, 7), p.roll(3, 6), 4, grid.Water)
}

// fen is small pools all over, with a little cover between.
func (p *plot) fen() {
	for pool := range 6 {
		p.clump(p.roll(2, 3)+pool%3*3, p.roll(2, 3)+pool/3*4, p.roll(2, 3), grid.Water)
	}
	p.thickets(3)
}

// isle is a moat round the middle, with a bridge on each side.
func (p *plot) isle() {
	const left, right, top, bottom = 3, 8, 2, 7
	for col := left + 1; col < right; col++ {
		p.paint(col, top, grid.Water)
		p.paint(col, bottom, grid.Water)
	}
	for row := top + 1; row < bottom; row++ {
		p.paint(left, row, grid.Water)
		p.paint(right, row, grid.Water)
	}
	for side := range 2 {
		p.paint(p.roll(left+1, right-1), top+side*(bottom-top), grid.Floor)
		p.paint(left+side*(right-left), p.roll(top+1, bottom-1), grid.Floor)
	}
	p.thickets(3)
}

// henge is a ring of standing stones, some fallen, round a spring.
func (p *plot) henge() {
	for _, stone := range [][2]int{{5, 2}, {4, 2}, {2, 3}, {2, 4}} {
		for mirror := range 4 {
			col, row := stone[0], stone[1]
			if mirror%2 == 1 {
				col = plotCols + 1 - col
			}
			if mirror/2 == 1 {
				row = plotRows + 1 - row
			}
			if p.roll(0, 3) > 0 {
				p.paint(col, row, grid.Cover)
			}
		}
	}
	p.clump(p.roll(5, 6), p.roll(4, 5), 2, grid.Water)
}

// canals are two channels from opposite edges, so that a walk across the board winds.
func (p *plot) canals() {
	flip := p.roll(0, 1)
	for canal := range 2 {
		row, length, bridge := 3+canal*3, p.roll(6, 7), p.roll(1, 3)
		for i := range length {
			col := 1 + i
			if canal == flip {
				col = plotCols - i
			}
			if i != bridge {
				p.paint(col, row, grid.Water)
			}
		}
	}
	p.thickets(3)
}
