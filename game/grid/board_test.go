package grid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game/gametest"
	"troubadour/game/grid"
)

func TestABadMapIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "no rows",
		"...\n..":                 "row 2 has 2 cells, but row 1 has 3",
		"..\n.é":                  "'é' at B2",
		strings.Repeat(".", 11):   "at most 10 cells by 10",
		strings.Repeat(".\n", 11): "at most 10 cells by 10",
	} {
		if _, err := grid.Parse(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gave error %v, want %q", text, err, want)
		}
	}
}

func TestAMapIgnoresSpacesBlankLinesAndCarriageReturns(t *testing.T) {
	if got := parse(t, "\r\n\t. #\r\n\r\n ~^ ").String(); got != ".#\n~^\n" {
		t.Errorf("read %q", got)
	}
}

func TestABoardSurvivesBeingWrittenAndRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, read := randomBoard(t), new(grid.Board)
		text, _ := b.MarshalText()
		if err := read.UnmarshalText(text); err != nil || *read != *b || !read.Equal(b) {
			t.Fatalf("read\n%v\nfrom\n%s\nerror: %v", read, text, err)
		}
	})
}

func TestTheSquareAroundACellStopsAtTheEdge(t *testing.T) {
	b := parse(t, "....\n....\n....")
	gametest.Same(t, gametest.DrawCells(b, b.Around(cell("D1"), 1)), `
		. . x x
		. . x x
		. . . .`)
}

func TestASetAgreesWithAListOfItsCells(t *testing.T) {
	side := rapid.IntRange(0, grid.MaxSide+1)
	cells := rapid.SliceOf(rapid.Custom(func(t *rapid.T) grid.Cell { return grid.Cell{Col: side.Draw(t, "col"), Row: side.Draw(t, "row")} }))
	everywhere := parse(t, strings.Repeat("..........\n", grid.MaxSide)).Cells().Cells()
	rapid.Check(t, func(t *rapid.T) {
		a, b := cells.Draw(t, "a"), cells.Draw(t, "b")
		check := func(name string, got grid.Set, keep func(inA, inB bool) bool) {
			want := slices.DeleteFunc(slices.Clone(everywhere), func(c grid.Cell) bool { return !keep(slices.Contains(a, c), slices.Contains(b, c)) })
			if !slices.Equal(got.Cells(), want) || got.Len() != len(want) {
				t.Fatalf("the %s is %v, want %v", name, got.Cells(), want)
			}
		}
		check("union", grid.SetOf(a...).Union(grid.SetOf(b...)), func(a, b bool) bool { return a || b })
		check("intersection", grid.SetOf(a...).Intersect(grid.SetOf(b...)), func(a, b bool) bool { return a && b })
		check("difference", grid.SetOf(a...).Minus(grid.SetOf(b...)), func(a, b bool) bool { return a && !b })
	})
}

func TestTheNearestCellsAreAllThatTieAsTheCrowFlies(t *testing.T) {
	got := grid.SetOf(cell("A1"), cell("B1"), cell("A2"), cell("D2")).Nearest(cell("B2"))
	if got != grid.SetOf(cell("B1"), cell("A2")) {
		t.Errorf("got %v", got.Cells())
	}
}
