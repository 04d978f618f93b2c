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
	AttackOnly Policy = "attack-only" // focuses its attacks, but never seeks a safe cell, heals or guards
	Random     Policy = "random"      // any legal order, from any cell where it works
)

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
	default:
		return ai.Choose(s, seat)
	}
}
