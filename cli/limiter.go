package cli

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/semaphore"

	"troubadour/bot/discord"
	"troubadour/db"
)

// limiter keeps the bot under Discord's global rate limit, together with any replicas.
func (a *app) limiter(database *db.DB) discord.GlobalLimiter {
	perSecond := a.config.Discord.RequestsPerSecond
	if !database.Shared() {
		return discord.NewLimiter(perSecond)
	}
	return newSharedLimiter(database, perSecond, a.log)
}

// sharedLimiter spaces out the requests of all the processes on one database.
// While that is out of reach it lets none through.
type sharedLimiter struct {
	db  *db.DB
	gap time.Duration
	log *slog.Logger
	// A process books one turn at a time, so replicas alternate, and a pause
	// misses at most one request of each.
	booking *semaphore.Weighted
}

func newSharedLimiter(database *db.DB, perSecond int, log *slog.Logger) *sharedLimiter {
	// A tenth is left spare, as requests that leave evenly can arrive in a bunch.
	gap := time.Second * 10 / 9 / time.Duration(perSecond)
	return &sharedLimiter{db: database, gap: gap, log: log, booking: semaphore.NewWeighted(1)}
}

func (l *sharedLimiter) Wait(ctx context.Context) error {
	if err := l.booking.Acquire(ctx, 1); err != nil {
		return err
	}
	defer l.booking.Release(1)
	wait, err := l.db.ReserveRequest(ctx, l.gap)
	if err != nil {
		return err
	}
	if deadline, has := ctx.Deadline(); has && time.Until(deadline) < wait {
		return context.DeadlineExceeded
	}
	if !sleep(ctx, wait) {
		return ctx.Err()
	}
	return nil
}

func (l *sharedLimiter) Pause(ctx context.Context, d time.Duration) {
	if err := l.db.PauseRequests(ctx, d); err != nil {
		l.log.Warn("could not tell the other replicas that Discord has paused the bot's requests", "error", err)
	}
}
