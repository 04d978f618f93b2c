package puzzles

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"

	"troubadour/db"
	"troubadour/internal/puzzle"
)

// making lets a crowd at midnight wait for one search.
var making sync.Mutex

// PreparePuzzles makes today's puzzle and tomorrow's, if they are missing.
func (a Area) PreparePuzzles(ctx context.Context) error {
	today := db.DayOf(a.Core.Now())
	return errors.Join(a.prepare(ctx, today), a.prepare(ctx, today+1))
}

// prepare searches outside any transaction. Of replicas that do so at once, the first to store a puzzle has made the day's.
func (a Area) prepare(ctx context.Context, day db.Day) error {
	if made, err := a.Core.DB.HasPuzzle(ctx, day); made || err != nil {
		return err
	}
	making.Lock()
	defer making.Unlock()
	if made, err := a.Core.DB.HasPuzzle(ctx, day); made || err != nil {
		return err
	}
	dice := a.Core.Dice(0, db.BattleID(day)) // no server is 0, so these are no battle's
	p, err := puzzle.Make(dice.Uint64(), puzzle.LevelOn((int(day.Start().Weekday())+6)%7))
	if err != nil {
		return fmt.Errorf("make the daily puzzle: %w", err)
	}
	return a.Core.DB.AddPuzzle(ctx, db.Puzzle{Day: day, Salt: rand.Text(), Setup: p.Setup, Solution: p.Solution})
}
