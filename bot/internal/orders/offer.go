package orders

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/grid"
)

// chosenCell is where the player has said that they want to stand, if they still can.
func chosenCell(s *game.State, draft Draft) grid.Cell {
	if s.Moves(draft.Seat).Has(draft.Cell) {
		return draft.Cell
	}
	if here := s.Standpoint(draft.Seat); here != s.Hero(draft.Seat).Origin {
		return here
	}
	return grid.Cell{}
}

// rank lists a seat's options, best first. Those that work from a chosen cell lead, and are taken from it.
func rank(t *answer.Table, seat game.Seat, chosen grid.Cell) []game.Preview {
	s := t.State
	if t.Unaided() {
		return unranked(s, seat, chosen)
	}
	ranked := ai.Rank(s, seat)
	if chosen.IsZero() {
		return ranked
	}
	var fromHere, elsewhere []game.Preview
	for _, best := range ranked {
		order := best.Order
		order.From = chosen
		if preview, err := s.Preview(seat, order); err == nil {
			fromHere = append(fromHere, preview)
		} else {
			elsewhere = append(elsewhere, best)
		}
	}
	return append(fromHere, elsewhere...)
}

// unranked lists the options in the rules' own order, each from the chosen cell, or else the safest.
// In a puzzle a hero stays put if that works, as finding the cell can be its point.
func unranked(s *game.State, seat game.Seat, chosen grid.Cell) (previews []game.Preview) {
	danger, here := s.Danger(seat), s.Standpoint(seat)
	for _, option := range s.Options(seat) {
		cell := chosen
		if !option.Cells.Has(cell) && s.Setup.Puzzle != nil {
			cell = here
		}
		if !option.Cells.Has(cell) {
			cell = option.Cells.Least(func(c grid.Cell) int { return danger.At(c).Damage }).Nearest(here).First()
		}
		previews = append(previews, option.From(cell))
	}
	return previews
}

// offer is the first that is legal of the draft, the order already sealed, the lesson's and the best.
// A player who is unaided is offered only what they have drafted.
func (p *Panel) offer(draft game.Order) game.Preview {
	for _, order := range []game.Order{draft, p.State.Hero(p.Acting).Sealed, p.taught()} {
		if preview, err := p.State.Preview(p.Acting, order); err == nil && len(order.Factions) == 0 {
			return preview
		}
	}
	if p.Unaided() {
		return game.Preview{}
	}
	// A suggestion never spends what the player may be saving. Passing is always among the options.
	return p.Ranked[slices.IndexFunc(p.Ranked, func(r game.Preview) bool { return r.Order.Object.Kind != game.CarriedRef })]
}

// taught is the order that the lesson is about.
func (p *Panel) taught() game.Order {
	_, order := answer.LessonOf(p.Table)
	return order
}
