package gametest

import (
	"fmt"
	"strconv"
	"strings"

	"troubadour/game"
	"troubadour/game/grid"
)

// Draw shows the terrain and all that still stands on it.
func Draw(s *game.State) string {
	names := names(s)
	return sketch(s.Board(), func(c grid.Cell) string {
		ref := s.At(c)
		if mob := s.Mob(ref); mob != nil && mob.Marked {
			return names[ref] + "*"
		}
		return names[ref]
	})
}

// DrawCells shows the terrain with an x on each of the cells.
func DrawCells(board *grid.Board, cells grid.Set) string {
	return sketch(board, func(c grid.Cell) string {
		if cells.Has(c) {
			return "x"
		}
		return ""
	})
}

// Same fails the test unless two drawings differ only in spacing.
func Same(t TB, got, want string) {
	t.Helper()
	if got, want = align(rows(got)), align(rows(want)); got != want {
		t.Fatalf("the board is\n%s\nbut should be\n%s", got, want)
	}
}

func sketch(board *grid.Board, label func(grid.Cell) string) string {
	cells := make([][]string, board.Rows())
	for c := range board.Cells().All() {
		word := label(c)
		if word == "" {
			word = string(board.At(c))
		}
		cells[c.Row-1] = append(cells[c.Row-1], word)
	}
	return align(cells)
}

func align(rows [][]string) string {
	width := 0
	for _, words := range rows {
		for _, word := range words {
			width = max(width, len(word))
		}
	}
	var text strings.Builder
	for _, words := range rows {
		var line strings.Builder
		for _, word := range words {
			fmt.Fprintf(&line, "%-*s ", width, word)
		}
		text.WriteString(strings.TrimSpace(line.String()) + "\n")
	}
	return text.String()
}

// names includes the dead, so that nobody's name changes when another falls.
func names(s *game.State) map[game.Ref]string {
	names, seen := map[game.Ref]string{}, map[string]int{}
	name := func(ref game.Ref, letter string) {
		names[ref] = letter
		if seen[letter]++; seen[letter] > 1 {
			names[ref] += strconv.Itoa(seen[letter])
		}
	}
	for seat, f := range s.Seats() {
		name(seat.Ref(), strings.ToUpper(string(f.Class[:1])))
	}
	for i, mob := range s.Mobs {
		name(game.MobAt(i), string(mob.Kind[:1]))
	}
	for i, fixture := range s.Fixtures {
		for letter, object := range fixtures {
			if object.Kind == fixture.Kind {
				name(game.FixtureAt(i), string(letter))
			}
		}
	}
	return names
}
