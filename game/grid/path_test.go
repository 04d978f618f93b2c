package grid_test

import (
	"testing"

	"troubadour/game/gametest"
	"troubadour/game/grid"
)

func TestAWalkGoesInEightDirectionsRoundCoverWaterAndBlockedCells(t *testing.T) {
	b := parse(t, `
		. # . . .
		. ~ . . .
		. ^ . . .`)
	walk := b.Walk(grid.SetOf(cell("A1")), 4, grid.SetOf(cell("C2")))
	gametest.Same(t, gametest.DrawCells(b, walk.Reached), `
		x # . . .
		x ~ . x .
		x x x x .`)
	for at, want := range map[string]int{"A1": 0, "B3": 2, "D2": 4} {
		if got := walk.Steps(cell(at)); got != want {
			t.Errorf("%s is %d steps away, want %d", at, got, want)
		}
	}
}

func TestAFloorCellThatCannotBeWalkedToIsSealed(t *testing.T) {
	b := parse(t, `
		. # . . ~ .
		# . . . ~ ~
		. . . # . .`)
	gametest.Same(t, gametest.DrawCells(b, b.Sealed(cell("C2"), grid.SetOf(cell("E3")))), `
		x # . . ~ x
		# . . . ~ ~
		. . . # . x`)
}
