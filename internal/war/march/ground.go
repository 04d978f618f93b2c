package march

import (
	"strings"

	"troubadour/game"
	"troubadour/game/grid"
)

// The size of a board.
const cols, rows = 7, 6

// grounds are the shapes of the land, which are mirrored at random. A ? is cover or floor, by the dice.
var grounds = []string{
	`.......
	 .#...?.
	 ...~...
	 ..~~...
	 .?...#.
	 .......`,
	`...~...
	 .#.~.?.
	 .......
	 ...~...
	 .?.~~#.
	 ....~..`,
	`~~.....
	 ~...#..
	 .......
	 ..?..?.
	 ..#...~
	 .....~~`,
	`.......
	 .#.?.#.
	 .......
	 ~~...~~
	 .?...?.
	 .......`,
	`..~~~..
	 ...~...
	 .#...?.
	 .......
	 ..?.##.
	 .......`,
	`.......
	 .##..~.
	 .?...~.
	 .......
	 .~..?#.
	 .~.....`,
	`~......
	 ~..?#..
	 ~~.....
	 ~....?.
	 ~..#...
	 ......#`,
	`.....?.
	 .~.....
	 ...#.~.
	 .?.#...
	 .....~.
	 ..~....`,
}

func drawGround(dice *game.Dice) *grid.Board {
	lines := strings.Fields(pick(dice, grounds))
	across, down := dice.Below(2), dice.Below(2)
	var text strings.Builder
	for row := range rows {
		for col := range cols {
			cell := lines[row+down*(rows-1-2*row)][col+across*(cols-1-2*col)]
			if cell == '?' {
				cell = byte(pick(dice, []grid.Terrain{grid.Floor, grid.Cover}))
			}
			text.WriteByte(cell)
		}
		text.WriteByte('\n')
	}
	board, err := grid.Parse(text.String())
	if err != nil {
		panic(err) // the grounds are constants
	}
	return board
}

func pick[T any](dice *game.Dice, from []T) T { return from[dice.Below(len(from))] }
