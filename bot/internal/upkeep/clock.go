package upkeep

import (
	"context"
	"time"

	"troubadour/bot/internal/battles"
)

// NextDue is when a timer next falls, if any will.
func (a Area) NextDue(ctx context.Context) (time.Time, bool, error) {
	uptime, err := a.Core.DB.Uptime(ctx)
	if err != nil {
		return time.Time{}, false, err
	}
	if stale, err := a.Core.DB.StaleDeadlines(ctx, 1); len(stale) > 0 || err != nil {
		return uptime.LastAlive, err == nil, err
	}
	due, err := a.Core.DB.NextTimers(ctx, 1)
	if len(due) == 0 {
		return time.Time{}, false, err
	}
	return due[0].At.Add(uptime.TotalDown), true, nil
}

// FireDue deals with a batch of the timers that have fallen or, with none, of
// the deadlines that were posted and have since moved. It returns how many.
func (a Area) FireDue(ctx context.Context) (int, error) {
	if fired, err := a.Core.FireTimers(ctx); fired > 0 || err != nil {
		return fired, err
	}
	return battles.CorrectDeadlines(ctx, a.Core)
}
