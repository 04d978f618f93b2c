package sim

import (
	"context"
	"errors"
	"slices"

	"troubadour/game"
	"troubadour/game/content"
)

// DuelReport is what a number of duels came to.
type DuelReport struct {
	WinRate      float64 `json:"win_rate"` // the first hero's; a draw counts half
	DrawRate     float64 `json:"draw_rate"`
	MedianRounds int     `json:"median_rounds"`
}

// Duel plays the trial's party of two against each other, at its Depth or else at 1. Each battle
// draws one of the arenas and new luck in loot. The Policy is the first's; the second is Tactical.
func (t Trial) Duel(ctx context.Context, library *content.Library, arenas []game.Stage) (DuelReport, error) {
	if len(t.Party) != 2 || len(arenas) == 0 || slices.ContainsFunc(arenas, func(s game.Stage) bool { return s.Mode.Traits().Mobs }) {
		return DuelReport{}, errors.New("a duel needs two classes and an arena")
	}
	if err := t.check(library); err != nil {
		return DuelReport{}, err
	}
	t.Difficulty = game.Normal
	setups := make([]*game.Setup, len(arenas))
	for i, arena := range arenas {
		setups[i] = t.setup(library, arena)
	}
	choose := func(s *game.State, seat game.Seat, dice *game.Dice) game.Order {
		if seat == 1 {
			return t.Policy.choose(s, seat, dice)
		}
		return Tactical.choose(s, seat, dice)
	}
	type result struct {
		share  float64
		rounds int
	}
	advance := t.progress()
	results, err := inParallel(ctx, t.Battles, t.Seed, func(dice *game.Dice) (result, error) {
		defer advance()
		s, err := playArena(setups[dice.Below(len(setups))], dice, choose, t.newParty(library, max(1, t.Depth), dice)...)
		switch {
		case err != nil:
			return result{}, err
		case len(s.Outcome.Winners) == 0:
			return result{drawShare, s.Round}, nil
		}
		return result{shareOf(s, 1), s.Round}, nil
	})
	if err != nil {
		return DuelReport{}, err
	}
	var won, drawn float64
	for _, r := range results {
		if won += r.share; r.share == drawShare {
			drawn++
		}
	}
	slices.SortFunc(results, func(a, b result) int { return a.rounds - b.rounds })
	return DuelReport{won / float64(t.Battles), drawn / float64(t.Battles), results[len(results)/2].rounds}, nil
}

const drawShare = 0.5
