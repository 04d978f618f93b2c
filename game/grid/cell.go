// Package grid is the geometry of a board: cells, lines and paths. It knows
// nothing of the game played on it.
package grid

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
)

// MaxSide is the most columns or rows that a board can have.
const MaxSide = 10

// ErrNotACell reports text that names no cell of even the largest board.
var ErrNotACell = errors.New("not a cell")

// Cell is a position, counted from 1: {2, 4} is B4. The zero Cell is nowhere.
type Cell struct{ Col, Row int }

// ParseCell reads a column letter and a row number in either order and any
// case, ignoring spaces and punctuation between them: "b4", "4B", "b-4".
func ParseCell(text string) (Cell, error) {
	text = strings.ToUpper(strings.TrimSpace(text))
	if len(text) < 2 {
		return Cell{}, ErrNotACell
	}
	letter, number := text[0], strings.TrimLeftFunc(text[1:], isSeparator)
	if last := len(text) - 1; isDigit(letter) {
		letter, number = text[last], strings.TrimRightFunc(text[:last], isSeparator)
	}
	row, err := strconv.ParseUint(number, 10, 8)
	cell := Cell{Col: int(letter) - 'A' + 1, Row: int(row)}
	if err != nil || !cell.valid() {
		return Cell{}, ErrNotACell
	}
	return cell, nil
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("-,.:/_", r) }

// IsZero reports whether c is nowhere.
func (c Cell) IsZero() bool { return c == Cell{} }

// Column is the letter of the cell's column.
func (c Cell) Column() string { return string(rune('A' + c.Col - 1)) }

func (c Cell) String() string {
	if c.IsZero() {
		return ""
	}
	return c.Column() + strconv.Itoa(c.Row)
}

// MarshalText writes the cell as players do.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what ParseCell does, and nothing as the zero Cell.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c = Cell{}
	if len(text) > 0 {
		*c, err = ParseCell(string(text))
	}
	return err
}

// Distance is the number of king's moves between two cells on an empty board.
func Distance(a, b Cell) int { return max(abs(a.Col-b.Col), abs(a.Row-b.Row)) }

func (c Cell) valid() bool { return c.Col >= 1 && c.Col <= MaxSide && c.Row >= 1 && c.Row <= MaxSide }

func (c Cell) index() int { return (c.Row-1)*MaxSide + c.Col - 1 }

func cellAt(index int) Cell {
	return Cell{Col: int(uint8(index)%MaxSide) + 1, Row: int(uint8(index)/MaxSide) + 1}
}

func abs(n int) int { return max(n, -n) }
