package ai

import "troubadour/game"

// Planner plays a whole party through a raid. It plans each round, and looks again
// after every roll. The zero value is ready to use, for one battle.
type Planner struct {
	round int
	rest  []game.Action
}

// Next is the order to apply now, in a battle that waits for one. Where there is no forecast, it is a standing order.
func (p *Planner) Next(s *game.State) game.Action {
	q := Search{Width: reviewWidth}
	if s.Round != p.round {
		q, p.round, p.rest = Search{}, s.Round, nil
	}
	actions := q.improve(s, p.rest)
	if len(actions) == 0 {
		seat := s.Pending()[0]
		return game.Action{Kind: game.DoOrder, Seat: seat, Order: Choose(s, seat)}
	}
	p.rest = actions[1:]
	return actions[0]
}
