package game

import "troubadour/game/grid"

// Decide shows the tests what a mob would do: where it would walk, whom it would attack, and to what effect.
func (s *State) Decide(self Ref) (to grid.Cell, blow Effect) {
	d, _ := s.decide(self, s.Dice)
	if d.target.IsZero() {
		return d.to, Effect{}
	}
	mob := s.piece(self)
	mob.Cell = d.to
	return d.to, d.blow.forecast(s, mob, s.piece(d.target))
}
