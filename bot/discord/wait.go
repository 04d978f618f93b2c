package discord

import (
	"context"
	"math/rand/v2"
	"time"
)

// sleep waits for d, or returns the context's error as soon as it ends.
func sleep(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// canWait reports whether a call that slept for d would still be of use to its caller.
func canWait(ctx context.Context, d time.Duration) bool {
	return ctx.Err() == nil && d <= maxWait && !outlasts(ctx, d)
}

// outlasts reports whether the context's deadline comes within d.
func outlasts(ctx context.Context, d time.Duration) bool {
	deadline, limited := ctx.Deadline()
	return limited && d >= time.Until(deadline)
}

// backoff doubles first for each failure, up to limit. It takes off up to half at random, so that callers
// who failed together do not return together.
func backoff(first, limit time.Duration, failures int) time.Duration {
	d := min(first<<min(failures, 20), limit)
	return d - rand.N(d/2+1)
}
