package discord

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// GlobalLimiter keeps a bot under Discord's limit on all its requests together.
type GlobalLimiter interface {
	// Wait blocks until one more request may be sent.
	Wait(ctx context.Context) error
	// Pause holds every request back for d, after a global 429.
	Pause(ctx context.Context, d time.Duration)
}

// NewLimiter returns the limiter of a single process. It lets at most perSecond requests through in any
// second, or any number if perSecond is not positive.
func NewLimiter(perSecond int) GlobalLimiter {
	if perSecond <= 0 {
		return &localLimiter{pace: rate.NewLimiter(rate.Inf, 0)}
	}
	// A burst and the refill of the second after it can land in the same window, so they share the limit.
	burst := max(perSecond/10, 1)
	return &localLimiter{pace: rate.NewLimiter(rate.Limit(max(perSecond-burst, 1)), burst)}
}

// longPause is what is left of a pause that outlasts the caller's deadline.
type longPause time.Duration

func (p longPause) Error() string { return "requests are paused for " + time.Duration(p).String() }

type localLimiter struct {
	pace *rate.Limiter

	mu      sync.Mutex
	resumes time.Time
}

func (l *localLimiter) Wait(ctx context.Context) error {
	for {
		if pause := l.pausedFor(); pause > 0 && outlasts(ctx, pause) {
			return longPause(pause)
		}
		if err := sleep(ctx, l.pausedFor()); err != nil {
			return err
		}
		if err := l.pace.Wait(ctx); err != nil {
			return err
		}
		if l.pausedFor() <= 0 { // a pause may have begun while we queued
			return nil
		}
	}
}

func (l *localLimiter) Pause(_ context.Context, d time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if resumes := time.Now().Add(d); resumes.After(l.resumes) {
		l.resumes = resumes
	}
}

func (l *localLimiter) pausedFor() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Until(l.resumes)
}
