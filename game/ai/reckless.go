package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// Reckless is the order of a raider who picks targets as Choose does but takes
// no care: they never heal, guard or use an ability, and move only as far as an attack demands.
// It is the yardstick for how much careful play is worth. In an arena it is the best plain attack.
func Reckless(s *game.State, seat game.Seat) game.Order {
	if s.Traits().Sealed {
		return bestOf(weigh(s, seat, false, isAttack))
	}
	if foreseeable(s) {
		return recklessByPreview(s.SeenBy(seat), seat)
	}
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
		if isAttack(option.Order) {
			attacks = append(attacks, r.judge(option))
		}
	}
	return bestOf(attacks)
}

func isAttack(o game.Order) bool { return o.Verb == game.Attack || o.Verb == game.Cast }

// recklessByPreview is a tactician to whom every cell is as good as any other.
func recklessByPreview(s *game.State, seat game.Seat) game.Order {
	t := newTactician(s, newGauge(s, nil), &refuges{}, seat)
	t.zones, t.omens = []zone{{cells: s.Moves(seat)}}, grid.Set{}
	for i := range t.menaces {
		t.menaces[i].away = 0
	}
	attacks := slices.DeleteFunc(s.Options(seat), func(o game.Option) bool { return !isAttack(o.Order) })
	if len(attacks) == 0 {
		return game.Order{Verb: game.Pass}
	}
	best := t.candidates(attacks, false)[0]
	best.option.Order.From = t.standIn(best.zone, best.cells)
	return best.option.Order
}
