package sim

import (
	"context"
	"fmt"
	"slices"

	"troubadour/game"
	"troubadour/game/ai"
)

// Duels plays arenas between two heroes, both by the companions' policy, and
// gives the share that the first one wins. A draw counts half.
func Duels(ctx context.Context, setup *game.Setup, first, second game.Hero, battles int, seed uint64) (float64, error) {
	first.ID, second.ID = 1, 2
	scores, err := inParallel(ctx, battles, seed, func(dice *game.Dice) (float64, error) {
		winners, err := duel(game.NewArena(setup, *dice), first, second)
		if !slices.Contains(winners, 1) {
			return 0, err
		}
		return 1 / float64(len(winners)), err
	})
	total := 0.0
	for _, score := range scores {
		total += score
	}
	return total / float64(battles), err
}

func duel(s *game.State, first, second game.Hero) ([]game.Seat, error) {
	opening := []game.Action{{Kind: game.DoJoin, Hero: &first}, {Kind: game.DoJoin, Hero: &second}, {Kind: game.DoStart}}
	for s.Phase != game.Over {
		var action game.Action
		if len(opening) > 0 {
			action, opening = opening[0], opening[1:]
		} else {
			seat := s.Pending()[0]
			action = game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat)}
		}
		next, _, err := game.Apply(s, action)
		if err != nil {
			return nil, fmt.Errorf("round %d of %s: %w", s.Round, s.Setup.Stage.Name, err)
		}
		s = next
	}
	return s.Outcome.Winners, nil
}
