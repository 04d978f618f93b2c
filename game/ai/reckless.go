package ai

import (
	"troubadour/game"
	"troubadour/game/grid"
)

// Reckless is the order of a raider who picks targets as Choose does but takes
// no care: they never heal or guard, and move only as far as an attack demands.
// It is the yardstick for how much careful play is worth.
func Reckless(s *game.State, seat game.Seat) game.Order {
	r := newRaider(s.SeenBy(seat), seat)
	r.costs = grid.Map[int]{}
	for c := range r.Moves(seat).All() {
		r.costs.Put(c, r.moveCost(c))
	}
	for i := range r.usual.lossMaps {
		r.usual.lossMaps[i] = lossMap{enemy: &r.enemies[i]}
	}
	var attacks []choice
	for _, option := range r.Options(seat) {
		if verb := option.Order.Verb; verb == game.Attack || verb == game.Cast {
			attacks = append(attacks, r.judge(option))
		}
	}
	return bestOf(attacks)
}
