package content

import (
	"strings"
	"unicode"

	"troubadour/game/grid"
)

// startMark is where a hero begins.
const startMark = '@'

// stageMap is a drawn map: a board, and the marks that stand on its floor.
type stageMap struct {
	board *grid.Board
	marks []mark // in reading order
	at    place
	lines []int // of each row, in the file
}

type mark struct {
	symbol rune
	cell   grid.Cell
}

// readMap gives nil if the drawing is no board.
func readMap(drawing string, at place) *stageMap {
	m := &stageMap{at: at}
	rows := m.split(drawing)
	if len(rows) == 0 {
		at.as("no_map").wantf("a drawing of the board between ''' and ''', one row to a line")
		return nil
	}
	found := len(*at.problems)
	var terrain strings.Builder
	for y, row := range rows[:min(len(rows), 2*grid.MaxSide)] { // past that, its size says it all
		if len(row) != len(rows[0]) {
			at.onLine(m.lines[y]).as("row_width", "row", "found", "first").failf("row %d has %d cells, but row 1 has %d", y+1, len(row), len(rows[0]))
		}
		for x, symbol := range row[:min(len(row), grid.MaxSide)] {
			terrain.WriteByte(byte(m.readCell(symbol, grid.Cell{Col: x + 1, Row: y + 1})))
		}
		terrain.WriteByte('\n')
	}
	if cols := len(rows[0]); min(cols, len(rows)) < minSide || max(cols, len(rows)) > grid.MaxSide {
		at.as("map_size", "width", "height", "least", "most").failf("it is %d cells wide and %d high; each must be from %d to %d", cols, len(rows), minSide, grid.MaxSide)
	}
	if len(*at.problems) > found {
		return nil
	}
	var err error
	if m.board, err = grid.Parse(terrain.String()); err != nil {
		at.as("no_map").failf("%v", err)
		return nil
	}
	return m
}

// split finds the rows and their lines. A drawing written with escapes is not
// in the file as it reads, and then the line of its key stands for every row. Phones join three dots into one sign.
func (m *stageMap) split(drawing string) (rows [][]rune) {
	line, step := m.at.line(), 0
	fromKey := strings.SplitAfterN(m.at.text, "\n", line)
	if before, _, found := strings.Cut(fromKey[len(fromKey)-1], drawing); found {
		line, step = line+strings.Count(before, "\n"), 1
	}
	for text := range strings.Lines(m.at.tidy(drawing)) {
		if row := strings.Join(strings.Fields(strings.ReplaceAll(text, "…", "...")), ""); row != "" {
			rows, m.lines = append(rows, []rune(row)), append(m.lines, line)
		}
		line += step
	}
	return rows
}

func (m *stageMap) readCell(symbol rune, cell grid.Cell) grid.Terrain {
	switch {
	case symbol == rune(grid.Floor), symbol == rune(grid.Cover), symbol == rune(grid.Water), symbol == rune(grid.Hill):
		return grid.Terrain(symbol)
	case symbol == startMark, isMapLetter(symbol):
		m.marks = append(m.marks, mark{symbol, cell})
	default:
		m.row(cell).as("map_sign", "typed", "cell").failf("%q at %v means nothing; use . floor, # cover, ~ water, ^ hill, @ hero, or a letter from a to Z", symbol, cell)
	}
	return grid.Floor
}

func isMapLetter(r rune) bool { return r <= unicode.MaxASCII && unicode.IsLetter(r) }

func (m *stageMap) row(cell grid.Cell) place { return m.at.onLine(m.lines[cell.Row-1]) }

func (m *stageMap) cellsOf(symbol rune) (cells []grid.Cell) {
	for _, mark := range m.marks {
		if mark.symbol == symbol {
			cells = append(cells, mark.cell)
		}
	}
	return cells
}

// sealed holds the open floor outside the largest part that is joined up.
func sealed(board *grid.Board, blocked grid.Set) grid.Set {
	open := board.Floor().Minus(blocked)
	least := open
	for unseen := open; !unseen.Empty(); {
		outside := board.Sealed(unseen.First(), blocked)
		if outside.Len() < least.Len() {
			least = outside
		}
		unseen = unseen.Intersect(outside)
	}
	return least
}
