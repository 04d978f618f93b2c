package audit

import (
	"context"
	"errors"
	"fmt"

	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/puzzle"
)

// checkPuzzles plays each stored puzzle's solution.
func (a *Audit) checkPuzzles(ctx context.Context, database *db.DB) error {
	days, err := database.PuzzleDays(ctx)
	for _, day := range days {
		if fault := database.Read(ctx, 0, func(r *db.Reader) error { return checkPuzzle(r, day) }); fault != nil {
			a.Faults = append(a.Faults, fmt.Errorf("the puzzle of %s: %w", day.Start().Format("2006-01-02"), fault))
		}
	}
	return err
}

func checkPuzzle(r *db.Reader, day db.Day) error {
	p, found := r.Puzzle(day)
	if !found {
		return nil // pruned
	}
	if p.Setup == nil || p.Setup.Puzzle == nil {
		return errors.New("its position is missing")
	}
	turns, err := puzzle.Play(p.Setup, p.Solution)
	if err == nil && turns[len(turns)-1].State.Outcome.Result != game.Won {
		return errors.New("its solution does not solve it")
	}
	return err
}
