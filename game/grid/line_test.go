package grid_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game/gametest"
	"troubadour/game/grid"
)

func TestMain(m *testing.M) {
	gametest.FixSeed()
	m.Run()
}

var cell = gametest.Cell

func parse(t gametest.TB, text string) *grid.Board {
	t.Helper()
	b, err := grid.Parse(text)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return b
}

// paint makes a board whose terrain is given cell by cell.
func paint(t *rapid.T, cols, rows int, terrain func(grid.Cell) grid.Terrain) *grid.Board {
	var text strings.Builder
	for row := range rows {
		for col := range cols {
			text.WriteByte(byte(terrain(grid.Cell{Col: col + 1, Row: row + 1})))
		}
		text.WriteByte('\n')
	}
	return parse(t, text.String())
}

func randomBoard(t *rapid.T) *grid.Board {
	side, terrain := rapid.IntRange(1, grid.MaxSide), rapid.SampledFrom([]grid.Terrain("..#.~^"))
	return paint(t, side.Draw(t, "cols"), side.Draw(t, "rows"), func(grid.Cell) grid.Terrain { return terrain.Draw(t, "cell") })
}

func TestCoverCastsAShadowAndWaterDoesNot(t *testing.T) {
	b := parse(t, `
		. . . . . .
		. ~ . # . .
		. . . . . .`)
	gametest.Same(t, gametest.DrawCells(b, b.Sight(cell("A2"))), `
		x x x x x x
		x x x # . .
		x x x x x x`)
	if got := b.Blocker(cell("A2"), cell("F2")); got != cell("D2") {
		t.Errorf("the blocker is %v, want D2", got)
	}
}

func TestALineIsClearIfEitherOfItsTwoBresenhamLinesIs(t *testing.T) {
	for board, want := range map[string]bool{".#.\n...": true, "...\n.#.": true, ".#.\n.#.": false} {
		if got := parse(t, board).Sight(cell("A1")).Has(cell("C2")); got != want {
			t.Errorf("clear = %t on\n%s", got, board)
		}
	}
}

func TestNoLineStepOrBlowPassesBetweenCoverThatTouchesAtACorner(t *testing.T) {
	b := parse(t, `
		. . . #
		. . # .
		. # . .
		# . . .`)
	near := b.Walk(grid.SetOf(cell("A1")), grid.AnyDistance, grid.Set{}).Reached
	for _, reached := range []grid.Set{near, b.SightOfAny(near), b.TouchingAny(near)} {
		gametest.Same(t, gametest.DrawCells(b, reached), `
			x x x #
			x x # .
			x # . .
			# . . .`)
	}
}

func TestASingleCornerOrWaterStopsNoDiagonal(t *testing.T) {
	for _, board := range []string{".#\n..", ".#\n~.", ".~\n~."} {
		if !parse(t, board).Touching(cell("A1")).Has(cell("B2")) {
			t.Errorf("A1 does not touch B2 on\n%s", board)
		}
	}
}

func TestALineIsTheSameWithItsEndsSwapped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := randomBoard(t)
		open := b.Cells().Minus(b.Of(grid.Cover))
		for from := range open.All() {
			for to := range open.All() {
				blocker := b.Blocker(from, to)
				if seen := b.Sight(to).Has(from); seen != blocker.IsZero() || seen != b.Blocker(to, from).IsZero() {
					t.Fatalf("%v and %v disagree on\n%v", from, to, b)
				}
				if !blocker.IsZero() && b.At(blocker) != grid.Cover {
					t.Fatalf("%v blocks %v from %v on\n%v", blocker, from, to, b)
				}
			}
		}
	})
}

func TestALineIsTheSameOnAMirroredOrTurnedBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := randomBoard(t)
		cols, rows := b.Cols(), b.Rows()
		for name, view := range map[string]struct {
			cols, rows int
			original   func(grid.Cell) grid.Cell
		}{
			"mirrored": {cols, rows, func(c grid.Cell) grid.Cell { return grid.Cell{Col: cols + 1 - c.Col, Row: c.Row} }},
			"turned":   {rows, cols, func(c grid.Cell) grid.Cell { return grid.Cell{Col: c.Row, Row: rows + 1 - c.Col} }},
		} {
			image := paint(t, view.cols, view.rows, func(c grid.Cell) grid.Terrain { return b.At(view.original(c)) })
			for from := range image.Cells().All() {
				var sight grid.Set
				for to := range image.Sight(from).All() {
					sight = sight.With(view.original(to))
				}
				if sight != b.Sight(view.original(from)) {
					t.Fatalf("%v sees other cells once %s:\n%v", view.original(from), name, b)
				}
			}
		}
	})
}
