package grid

import (
	"fmt"
	"strings"
)

// Terrain is what a cell is made of. Its value is its character in a map.
type Terrain byte

// The terrains.
const (
	Floor Terrain = '.'
	Hill  Terrain = '^' // a marked floor cell
	Cover Terrain = '#' // blocks standing, walking and lines
	Water Terrain = '~' // blocks standing and walking
)

// Board is a rectangle of terrain. It never changes, so it can be shared freely.
type Board struct {
	cols, rows int
	terrain    Map[Terrain]
	all, floor Set
	sight      Map[Set]
	touching   Map[Set]
}

// Parse reads a map of one character to a cell and one line to a row. Spaces
// and blank lines are ignored.
func Parse(text string) (*Board, error) {
	b := &Board{}
	for line := range strings.Lines(text) {
		if row := strings.Join(strings.Fields(line), ""); row != "" {
			if err := b.addRow([]rune(row)); err != nil {
				return nil, err
			}
		}
	}
	if b.rows == 0 {
		return nil, fmt.Errorf("the map has no rows")
	}
	b.survey()
	return b, nil
}

func (b *Board) addRow(row []rune) error {
	b.rows++
	if b.rows == 1 {
		b.cols = len(row)
	}
	if b.rows > MaxSide || len(row) > MaxSide {
		return fmt.Errorf("a map is at most %d cells by %d", MaxSide, MaxSide)
	}
	if len(row) != b.cols {
		return fmt.Errorf("row %d has %d cells, but row 1 has %d", b.rows, len(row), b.cols)
	}
	for i, r := range row {
		c := Cell{Col: i + 1, Row: b.rows}
		switch r {
		case rune(Floor), rune(Hill):
			b.floor = b.floor.With(c)
		case rune(Cover), rune(Water):
		default:
			return fmt.Errorf("%q at %s is not one of %c %c %c %c", r, c, Floor, Hill, Cover, Water)
		}
		b.terrain.Put(c, Terrain(r))
		b.all = b.all.With(c)
	}
	return nil
}

// survey works out every line once, so that later questions are look-ups.
func (b *Board) survey() {
	open := b.all.Minus(b.Of(Cover)).Cells()
	for i, from := range open {
		for _, to := range open[i:] {
			if !b.Blocker(from, to).IsZero() {
				continue
			}
			link(&b.sight, from, to)
			if Distance(from, to) == 1 {
				link(&b.touching, from, to)
			}
		}
	}
}

func link(m *Map[Set], a, b Cell) {
	m.Put(a, m.At(a).With(b))
	m.Put(b, m.At(b).With(a))
}

// Cols is the board's width.
func (b *Board) Cols() int { return b.cols }

// Rows is the board's height.
func (b *Board) Rows() int { return b.rows }

// At is the terrain of c, or 0 off the board.
func (b *Board) At(c Cell) Terrain { return b.terrain.At(c) }

// Cells holds every cell of the board.
func (b *Board) Cells() Set { return b.all }

// Floor holds the cells that can be stood on, hills included.
func (b *Board) Floor() Set { return b.floor }

// Of holds the cells of one terrain.
func (b *Board) Of(t Terrain) Set {
	return b.where(func(c Cell) bool { return b.At(c) == t })
}

// Around holds the square of cells within radius of centre.
func (b *Board) Around(centre Cell, radius int) Set {
	return rectangle(centre.Col-radius, centre.Row-radius, centre.Col+radius, centre.Row+radius).Intersect(b.all)
}

func (b *Board) where(keep func(Cell) bool) Set {
	var s Set
	for c := range b.all.All() {
		if keep(c) {
			s = s.With(c)
		}
	}
	return s
}

// String is the map that Parse reads.
func (b *Board) String() string {
	var text strings.Builder
	for c := range b.all.All() {
		text.WriteByte(byte(b.At(c)))
		if c.Col == b.cols {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// MarshalText writes the map.
func (b *Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a map.
func (b *Board) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*b = *parsed
	}
	return err
}

// Equal reports whether two boards have the same terrain.
func (b *Board) Equal(other *Board) bool {
	return b == other || b != nil && other != nil && b.terrain == other.terrain
}
