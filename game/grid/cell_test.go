package grid_test

import (
	"errors"
	"strings"
	"testing"

	"troubadour/game/grid"
)

var (
	waysToWriteB4 = []string{"B4", "b4", " B 4 ", "4B", "4 b", "b-4", "b,4", "b04", "b\u00a04"}
	notCells      = []string{"", "B", "4", "B0", "B11", "K1", "ZZ99", "BB", "44", "B4B", "B+4", "B260", "é4", "4é", "B\xff"}
)

func TestACellIsReadInAnyCaseOrderAndSpacing(t *testing.T) {
	for _, text := range waysToWriteB4 {
		if got, err := grid.ParseCell(text); err != nil || got != (grid.Cell{Col: 2, Row: 4}) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	if got, err := grid.ParseCell("10j"); err != nil || got.String() != "J10" {
		t.Errorf("10j gave %v, %v", got, err)
	}
}

func TestTextThatNamesNoCellIsRefused(t *testing.T) {
	for _, text := range notCells {
		if got, err := grid.ParseCell(text); !errors.Is(err, grid.ErrNotACell) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}

func FuzzParseCellRefusesOrGivesACellThatTheTextNames(f *testing.F) {
	for _, text := range append(notCells, waysToWriteB4...) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := grid.ParseCell(text)
		if err != nil {
			if !c.IsZero() {
				t.Fatalf("%q gave both %v and %v", text, c, err)
			}
			return
		}
		row := strings.TrimPrefix(c.String(), c.Column())
		if grid.SetOf(c).Empty() || !strings.Contains(strings.ToUpper(text), c.Column()) || !strings.Contains(text, row) {
			t.Fatalf("%q gave %v", text, c)
		}
		if again, err := grid.ParseCell(c.String()); err != nil || again != c {
			t.Fatalf("%v was read back as %v, %v", c, again, err)
		}
	})
}
