package sim

import (
	"troubadour/game"
	"troubadour/game/ai"
)

// Policy is how a simulated party plays.
type Policy string

// The policies. The zero value is Tactical.
const (
	Tactical   Policy = "tactical"    // as companions do
	AttackOnly Policy = "attack-only" // focuses its attacks, but never seeks a safe cell, heals, guards or uses an ability
	Random     Policy = "random"      // any legal order, from any cell where it works
	// Planner plans the whole party's round, companions included, and goes for all three stars. In an arena it is Tactical.
	Planner Policy = "planner"
)

// player gives the turns of one raid. Any but a planner has the heroes act in seat order.
func (p Policy) player(dice *game.Dice) func(*game.State) game.Action {
	if p == Planner {
		return new(ai.Planner).Next
	}
	return func(s *game.State) game.Action {
		seat := s.Pending()[0]
		return game.Action{Kind: game.DoOrder, Seat: seat, Order: p.choose(s, seat, dice)}
	}
}

func (p Policy) choose(s *game.State, seat game.Seat, dice *game.Dice) game.Order {
	switch {
	case s.Hero(seat).IsCompanion():
		return ai.Choose(s, seat)
	case p == AttackOnly:
		return ai.Reckless(s, seat)
	case p == Random:
		options := s.Options(seat)
		option := options[dice.Below(len(options))]
		option.Order.From = dice.Pick(option.Cells)
		return option.Order
	case len(s.Hero(seat).Objects) > 0:
		return ai.Lavish(s, seat)
	default:
		return ai.Choose(s, seat)
	}
}
