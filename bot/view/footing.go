package view

import (
	"cmp"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/game"
	"troubadour/game/grid"
)

// footing is what would come of giving an order from one cell, by the forecast.
type footing struct {
	cell          grid.Cell
	own, party    game.Range // the damage to come
	mayFall, omen bool
	// worst is about what the hero would take if those still to act left every mob in reach to them; 0 if that is no more.
	worst int
}

func footingOn(s *game.State, seat game.Seat, o game.Order, threats []game.Threat, cell grid.Cell) footing {
	o.From = cell
	return footingIn(s, seat, outlookAfter(s, seat, o), threats, cell)
}

func footingIn(s *game.State, seat game.Seat, outlook *game.Outlook, threats []game.Threat, cell grid.Cell) footing {
	f := footing{cell: cell, party: partyToll(s, &outlook.Course)}
	f.own, _ = outlook.Toll(seat.Ref())
	f.mayFall, _ = outlook.Peril(seat.Ref())
	f.omen = slices.ContainsFunc(outlook.Steps, func(step game.Step) bool { return step.Kind == game.OmenStep && step.Cells.Has(cell) })
	for _, threat := range threats {
		if step, acts := outlook.StepOf(threat.Source); acts && step.Kind == game.AttackStep && slices.Contains(movers(s, step.Hinges), step.Target.Seat()) {
			f.worst += threat.At(cell)
		}
	}
	if f.worst > 0 {
		f.worst += f.own.Max
	}
	return f
}

// dread counts a blow that may come as half of one that will.
func (f footing) dread() int { return f.own.Max + max(f.own.Max, f.worst) }

// footings sorts cells by what the hero has to fear there, and then by what the party would take. Equals keep their order.
func footings(s *game.State, seat game.Seat, o game.Order, cells []grid.Cell) []footing {
	threats := s.Threats(seat)
	all := each(cells, func(c grid.Cell) footing { return footingOn(s, seat, o, threats, c) })
	slices.SortStableFunc(all, func(a, b footing) int { return cmp.Or(a.dread()-b.dread(), a.party.Max-b.party.Max) })
	return all
}

// footingLabel is what the hero would take, for a label.
func (v Voice) footingLabel(f footing) string {
	taken := v.say("forecast.cell.safe")
	if f.own.Max > 0 {
		taken = v.say(either(f.mayFall, "forecast.cell.deadly", "forecast.cell.hurts"), with("damage", v.span(f.own)))
	}
	if f.worst > 0 && !f.mayFall {
		taken = v.say(either(f.own.Max > 0, "forecast.cell.exposed.hurts", "forecast.cell.exposed.safe"), with("damage", v.span(f.own)), with("worst", f.worst))
	}
	return details(when(f.omen, v.say("forecast.cell.omen")), taken)
}

func (v Voice) footingDetail(f footing) string {
	if f.party.Max == 0 {
		return v.say("forecast.cell.party_unhurt")
	}
	return v.say("forecast.cell.party", with("damage", v.span(f.party)))
}

// standingOn is the forecast for a hero who did no more than stand on a cell.
func (v Voice) standingOn(t *answer.Table, seat game.Seat, cell grid.Cell) forecaster {
	return forecaster{t, outlookAfter(t.State, seat, game.Order{Verb: game.Pass, From: cell}), v}
}
