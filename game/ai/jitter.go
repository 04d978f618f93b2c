package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// The most that jitter adds to the worth of a verb, and of a cell.
const (
	verbJitter = 30
	cellJitter = 10
)

// jitter varies a gladiator's choices from round to round. Orders are sealed, so a hero who
// always did the same could always be countered.
//
// It comes from the hero's secret whim, if they have one, and from what everyone can see. It favours
// no seat: it goes by the hero's place in the round's sequence, and even seats, which start opposite the
// odd ones, see the board turned round.
type jitter struct {
	seed   uint64
	turned bool
	board  *grid.Board
}

func jitterOf(s *game.State, seat game.Seat) jitter {
	sequence := s.Sequence()
	j := jitter{seed: uint64(s.Round*game.MaxGladiators + slices.Index(sequence, seat)), turned: seat%2 == 0, board: s.Board()}
	for _, other := range sequence {
		dice := game.NewDice(j.seed)
		j.seed = dice.Uint64() + uint64(s.Hero(other).Health)
	}
	j.seed += uint64(s.Hero(seat).Whim) << 8
	return j
}

// addTo adds the jitter to a worth, in units so fine that no two cells tie.
func (j jitter) addTo(worth int, verb game.Verb, c grid.Cell) int {
	const fine = 10_000
	if j.turned {
		c = grid.Cell{Col: j.board.Cols() + 1 - c.Col, Row: j.board.Rows() + 1 - c.Row}
	}
	forVerb, forCell := game.NewDice(j.seed-uint64(verb[0])), game.NewDice(j.seed+uint64(c.Row*grid.MaxSide+c.Col))
	return worth*fine + forVerb.Below(verbJitter*fine) + forCell.Below(cellJitter*fine)
}
