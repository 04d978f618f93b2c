package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// The most that a whim adds to the worth of a verb, and of a cell.
const (
	verbWhim = 30
	cellWhim = 10
)

// whim is a gladiator's taste for this round. Orders are sealed, so a hero who
// always did the same could always be countered.
//
// It comes from what everyone can see, and favours no seat: it goes by the
// hero's place in the round's sequence, and even seats, which start opposite the
// odd ones, see the board turned round.
type whim struct {
	seed   uint64
	turned bool
	board  *grid.Board
}

func whimOf(s *game.State, seat game.Seat) whim {
	sequence := s.Sequence()
	w := whim{seed: uint64(s.Round*game.MaxGladiators + slices.Index(sequence, seat)), turned: seat%2 == 0, board: s.Board()}
	for _, other := range sequence {
		dice := game.NewDice(w.seed)
		w.seed = dice.Uint64() + uint64(s.Hero(other).Health)
	}
	return w
}

// sway adds the whim to a worth, in units so fine that no two cells tie.
func (w whim) sway(worth int, verb game.Verb, c grid.Cell) int {
	const fine = 10_000
	if w.turned {
		c = grid.Cell{Col: w.board.Cols() + 1 - c.Col, Row: w.board.Rows() + 1 - c.Row}
	}
	forVerb, forCell := game.NewDice(w.seed-uint64(verb[0])), game.NewDice(w.seed+uint64(c.Row*grid.MaxSide+c.Col))
	return worth*fine + forVerb.Below(verbWhim*fine) + forCell.Below(cellWhim*fine)
}
