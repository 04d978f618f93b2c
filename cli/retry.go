package cli

import (
	"context"
	"errors"
	"time"

	"troubadour/bot/discord"
	"troubadour/db"
)

const (
	firstRetry   = 250 * time.Millisecond
	slowestRetry = time.Minute
)

// persist repeats a task while it fails in a way that may pass by itself. At a
// machine's start, the network and PostgreSQL often come up after the bot.
func (a *app) persist(ctx context.Context, task string, try func() error) error {
	for wait := firstRetry; ; wait = min(2*wait, slowestRetry) {
		err := try()
		if err == nil || ctx.Err() != nil || !mayPass(err) {
			return err
		}
		if refused, ok := errors.AsType[*discord.Error](err); ok {
			wait = max(wait, refused.RetryAfter)
		}
		a.log.Warn("could not "+task, "error", err, "retry_in", wait)
		if !sleep(ctx, wait) {
			return ctx.Err()
		}
	}
}

// passing marks an error as worth another try.
type passing struct{ error }

func (p passing) Unwrap() error { return p.error }

func mayPass(err error) bool {
	if refused, ok := errors.AsType[*discord.Error](err); ok {
		return refused.Fault.Temporary()
	}
	return errors.As(err, &passing{}) || errors.Is(err, db.ErrUnreachable) || errors.Is(err, db.ErrBusy) || errors.Is(err, db.ErrOlderBot)
}

// every does a task now and then at each interval, until ctx ends.
func (a *app) every(ctx context.Context, interval time.Duration, task string, try func() error) {
	for more := true; more; more = sleep(ctx, interval) {
		a.report(ctx, task, a.persist(ctx, task, try))
	}
}

// report logs a failure that the bot can live with, unless it is only the shutdown.
func (a *app) report(ctx context.Context, task string, err error) {
	if err != nil && ctx.Err() == nil {
		a.log.Error("could not "+task, "error", err)
	}
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
