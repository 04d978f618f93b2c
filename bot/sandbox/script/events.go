package script

import (
	"context"
	"strings"
	"time"

	"troubadour/bot/sandbox"
)

// happen plays a line that names no player.
func (r *Runner) happen(ctx context.Context, s step) error {
	switch s.verb {
	case verbWait:
		return Wait(ctx, noting{r.bot, r}, s.duration)
	case verbDown, verbRestart:
		if err := r.stopBot(ctx); err != nil {
			return err
		}
		r.bot.Advance(s.duration)
		return r.startBot(ctx)
	case verbServer:
		r.server = r.discord.Server(s.phrase())
		clear(r.pinned)
	case verbLocale:
		r.server.SetLocale(s.locale)
	case verbPromote:
		r.server.Promote(strings.TrimPrefix(s.phrase(), "@"), sandbox.ManageServer)
	case verbRevoke:
		r.discord.Revoke(r.channelOf(s, r.commonChannel()), s.permission)
	case verbGrant:
		r.discord.Grant(r.channelOf(s, r.commonChannel()), s.permission)
	case verbChannel:
		return r.addChannel(s)
	case verbBot:
		if _, err := r.server.AddOtherBot(strings.TrimPrefix(s.phrase(), "@")); err != nil {
			return r.wrong("%w", err)
		}
	default:
		return r.changeThread(s.verb)
	}
	return nil
}

func (r *Runner) changeThread(v verb) error {
	c, exists := r.discord.Channel(r.newestPost[r.server.ID()].ID)
	switch {
	case v == verbDelete && exists && c.ID != r.server.General():
		r.discord.Delete(c.ID)
	case !c.IsThread():
		return r.wrong("there is no thread to %s: the newest public post is not in one", v)
	case v == verbLock:
		r.discord.Lock(c.ID)
	default:
		r.discord.Archive(c.ID)
	}
	return nil
}

// noting is a clock whose every Settle goes into the transcript.
type noting struct {
	Clock
	runner *Runner
}

func (n noting) Settle(ctx context.Context) error { return n.runner.settle(ctx) }

// Wait lets game time pass, and stops at each reminder and deadline on the way
// so that they fire in order and on time.
func Wait(ctx context.Context, clock Clock, length time.Duration) error {
	for {
		if err := clock.Settle(ctx); err != nil || length <= 0 {
			return err
		}
		due, ok, err := clock.NextDue(ctx)
		if err != nil {
			return err
		}
		stride := length
		if ok {
			stride = due.Sub(clock.Now())
		}
		// Work that stays overdue must not hold the clock still.
		if stride <= 0 {
			stride = time.Minute
		}
		stride = min(stride, length)
		clock.Advance(stride)
		length -= stride
	}
}
