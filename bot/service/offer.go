package service

import (
	"slices"

	"troubadour/game"
	"troubadour/game/ai"
)

// rank lists a seat's options, best first. After a move, those that work from the new cell lead.
func rank(s *game.State, seat game.Seat) []game.Preview {
	ranked, here := ai.Rank(s, seat), s.Standpoint(seat)
	if here == s.Hero(seat).Origin {
		return ranked
	}
	var fromHere, elsewhere []game.Preview
	for _, best := range ranked {
		order := best.Order
		order.From = here
		if preview, err := s.Preview(seat, order); err == nil {
			fromHere = append(fromHere, preview)
		} else {
			elsewhere = append(elsewhere, best)
		}
	}
	return append(fromHere, elsewhere...)
}

// offer is the first that is legal of the draft, the order already sealed, the lesson's and the best.
func (p *Panel) offer(draft game.Order) game.Preview {
	for _, order := range []game.Order{draft, p.State.Hero(p.Acting).Sealed, p.taught()} {
		if preview, err := p.State.Preview(p.Acting, order); err == nil && len(order.Factions) == 0 {
			return preview
		}
	}
	// A suggestion never spends what the player may be saving. Passing is always among the options.
	return p.Ranked[slices.IndexFunc(p.Ranked, func(r game.Preview) bool { return r.Order.Object.Kind != game.CarriedRef })]
}
