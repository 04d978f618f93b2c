package sim

import (
	"context"
	"fmt"
	"slices"

	"troubadour/game"
)

// Duels plays arenas between two heroes, both by the companions' policy, and
// gives the share that the first one wins. A draw counts half.
func Duels(ctx context.Context, setup *game.Setup, first, second game.Hero, battles int, seed uint64) (float64, error) {
	scores, err := inParallel(ctx, battles, seed, func(dice *game.Dice) (float64, error) {
		s, err := playArena(setup, dice, Tactical.choose, first, second)
		if err != nil {
			return 0, err
		}
		return shareOf(s, 1), nil
	})
	return meanOf(scores), err
}

// playArena plays one arena to its end, with the heroes sealing their orders in seat order.
func playArena(setup *game.Setup, dice *game.Dice, choose func(*game.State, game.Seat, *game.Dice) game.Order, heroes ...game.Hero) (*game.State, error) {
	heroes = slices.Clone(heroes)
	for i := range heroes {
		heroes[i].ID = game.HeroID(i + 1)
	}
	s, _, err := game.Begin(setup, game.NewDice(dice.Uint64()), heroes...)
	for err == nil && s.Phase != game.Over {
		action := game.Action{Kind: game.DoStart}
		if s.Phase == game.Playing {
			seat := s.Pending()[0]
			action = game.Action{Kind: game.DoOrder, Seat: seat, Order: choose(s, seat, dice)}
		}
		s, _, err = game.Apply(s, action)
	}
	if err != nil {
		return nil, fmt.Errorf("an arena on %s: %w", setup.Stage.Name, err)
	}
	return s, nil
}

// shareOf is a seat's part of the win.
func shareOf(s *game.State, seat game.Seat) float64 {
	if !slices.Contains(s.Outcome.Winners, seat) {
		return 0
	}
	return 1 / float64(len(s.Outcome.Winners))
}

func meanOf(scores []float64) (mean float64) {
	for _, score := range scores {
		mean += score
	}
	return mean / float64(max(1, len(scores)))
}
