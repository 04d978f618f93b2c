package bot

import (
	"context"
	"errors"
	"sync"
	"time"

	"troubadour/bot/service"
	"troubadour/internal/chore"
)

const (
	pulseEvery = 5 * time.Second
	// shortLine is a number of waiting posts that a player would hardly notice.
	shortLine = 16
	tidyEvery = time.Hour
	// scrubEvery spaces out a task that briefly holds up every writer.
	scrubEvery = 10 * time.Minute
	// puzzleEvery is how often the next puzzles are looked for. One that is wanted sooner is made on demand.
	puzzleEvery = time.Minute
)

// Run does the background work until ctx ends. While reachable is false,
// players cannot give orders, so the battles' clocks stand still.
func (b *Bot) Run(ctx context.Context, reachable func() bool) {
	var tasks sync.WaitGroup
	tasks.Go(func() { b.publisher.Run(ctx) })

	var pulsed, scrubbed time.Time
	tasks.Go(func() {
		repeat(ctx, func() (more bool) {
			if !reachable() {
				return false
			}
			due, pending, err := b.service.NextDue(ctx)
			isDue := pending && !due.After(b.service.Now())
			if err == nil && (isDue || time.Since(pulsed) >= pulseEvery) {
				if err = b.pulse(ctx, pulsed); err == nil {
					pulsed = time.Now()
				}
			}
			fired := 0
			if err == nil && isDue {
				fired, err = b.service.FireDue(ctx)
			}
			b.log.Report(ctx, "keep the battles' clocks", err)
			if fired > 0 {
				b.awaitPublisher(ctx)
			}
			return fired > 0
		})
	})
	tasks.Go(func() {
		repeat(ctx, func() bool {
			if reachable() {
				b.log.Report(ctx, "delete old data", b.tidy(ctx))
			}
			if time.Since(scrubbed) >= scrubEvery {
				requested, err := b.service.Scrub(ctx)
				if b.log.Report(ctx, "clear erased data from the database's files", err); requested {
					scrubbed = time.Now()
				}
			}
			return false
		})
	})
	tasks.Go(func() {
		for chore.Sleep(ctx, puzzleEvery); ctx.Err() == nil; chore.Sleep(ctx, puzzleEvery) {
			b.log.Report(ctx, "make the daily puzzle", b.service.PreparePuzzles(ctx))
		}
	})
	tasks.Wait()
}

// Publish is the part of Run that sends posts, for a game whose time is moved by hand and whose players are not.
func (b *Bot) Publish(ctx context.Context) { b.publisher.Run(ctx) }

// pulse keeps the battles' clocks, and logs any time that did not count on them.
// The time since the last pulse is read from a clock that never jumps.
func (b *Bot) pulse(ctx context.Context, last time.Time) error {
	down, err := b.service.KeepTime(ctx)
	switch by := down.Abs().Round(time.Second); {
	case down < 0:
		b.log.Warn("the system clock went back, or is behind the one that last kept time; battles keep the time that they had left", "by", by)
	case down > 0 && time.Since(last) < service.LongGap:
		b.log.Warn("the system clock jumped forward, or the machine slept; battles keep the time that they had left", "by", by)
	case down > 0:
		b.log.Info("no bot was playing, or the system clock jumped forward; battles keep the time that they had left", "for", by)
	}
	return err
}

// awaitPublisher lets deadlines fire about as fast as they can be shown, so that
// a flood of them does not stand between a player's order and its post. It waits
// a second at most, so that they fire under any load, and never for the herald.
func (b *Bot) awaitPublisher(ctx context.Context) {
	const looks = 20
	for range looks {
		if waiting, _ := b.service.RoundsWait(ctx, shortLine); !waiting {
			return
		}
		chore.Sleep(ctx, time.Second/looks)
	}
}

// repeat calls step every second, and at once while it has more to do.
func repeat(ctx context.Context, step func() (more bool)) {
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	for ctx.Err() == nil {
		if !step() {
			select {
			case <-tick.C:
			case <-ctx.Done():
			}
		}
	}
}

func (b *Bot) tidy(ctx context.Context) error {
	now := b.service.Now()
	if now.Sub(b.tidied).Abs() < tidyEvery { // The clock may have been set back.
		return nil
	}
	b.tidied = now
	return b.sweep(ctx)
}

// RunDue is Run for a game whose time moves only when it is told to. It does all
// that is due, one thing at a time so that the order is fixed, and then returns.
// The caller pulses the service.
func (b *Bot) RunDue(ctx context.Context) error {
	for {
		fired, err := b.service.FireDue(ctx)
		if err != nil {
			return err
		}
		posts, err := b.service.ReadyPosts(ctx, 1)
		if len(posts) > 0 {
			err = b.publisher.Deliver(ctx, posts[0])
		}
		if err != nil {
			return err
		}
		if fired+len(posts) == 0 {
			break
		}
	}
	err := b.tidy(ctx)
	_, scrubErr := b.service.Scrub(ctx)
	return errors.Join(err, scrubErr)
}
