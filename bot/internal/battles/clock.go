package battles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

const (
	dueBatch = 16
	// faultDelay keeps a battle that cannot be advanced from holding up the rest.
	faultDelay = 5 * time.Minute
)

// NextDue is when a deadline or reminder next falls, if any will.
func (a Area) NextDue(ctx context.Context) (time.Time, bool, error) {
	uptime, err := a.Core.DB.Uptime(ctx)
	if err != nil {
		return time.Time{}, false, err
	}
	if stale, err := a.Core.DB.StaleDeadlines(ctx, 1); len(stale) > 0 || err != nil {
		return uptime.LastAlive, err == nil, err
	}
	due, err := a.Core.DB.NextDue(ctx, 1)
	if len(due) == 0 {
		return time.Time{}, false, err
	}
	return due[0].At.Add(uptime.TotalDown), true, nil
}

// FireDue deals with a batch of the deadlines and reminders that had fallen by
// the last pulse, and returns how many. Each is its own transaction, so players'
// orders get their turn in between, and is checked again there, so it fires once.
func (a Area) FireDue(ctx context.Context) (fired int, err error) {
	uptime, err := a.Core.DB.Uptime(ctx)
	if err != nil {
		return 0, err
	}
	now := uptime.LastAlive.Add(-uptime.TotalDown)
	batch, err := a.Core.DB.NextDue(ctx, dueBatch)
	for _, due := range batch {
		if due.At.After(now) || ctx.Err() != nil {
			break
		}
		fault := Change(a.Core, ctx, due.Server, due.Battle, func(w *work.Work, b *db.Battle) error { return fire(w, b, now) })
		if fault == nil {
			fired++
			continue
		}
		if db.Passing(fault) {
			return fired, errors.Join(err, fault)
		}
		err = errors.Join(err, fmt.Errorf("battle %d in server %d: %w", due.Battle, due.Server, fault),
			Change(a.Core, ctx, due.Server, due.Battle, func(w *work.Work, b *db.Battle) error {
				if b.DueAt.Equal(due.At) {
					b.DueAt = now.Add(faultDelay)
					w.Tx.PutBattle(b)
				}
				return nil
			}))
	}
	if fired > 0 || err != nil {
		return fired, err
	}
	return a.correctDeadlines(ctx)
}

// correctDeadlines posts the true deadline of a batch of the battles whose time has been given back.
func (a Area) correctDeadlines(ctx context.Context) (corrected int, err error) {
	batch, err := a.Core.DB.StaleDeadlines(ctx, dueBatch)
	for _, stale := range batch {
		fault := Change(a.Core, ctx, stale.Server, stale.Battle, func(w *work.Work, b *db.Battle) error {
			if was := b.StaleAfter; noteShown(w.Scope, b) != was {
				w.Tx.PutBattle(b)
				w.Queue(db.Post{Battle: b.ID, Kind: db.DeadlinePost, Turn: b.Turn})
			}
			return nil
		})
		if fault != nil {
			return corrected, fault
		}
		corrected++
	}
	return corrected, err
}

// noteShown records that the battle's deadline has been shown as it stands. A short restart is not worth a post.
func noteShown(sc *work.Scope, b *db.Battle) time.Duration {
	b.StaleAfter = sc.Uptime().TotalDown + min(b.Pace/100, db.MostStaleness).Truncate(time.Millisecond)
	return b.StaleAfter
}

// Change is a transaction on one battle, if it still exists.
func Change(core *work.Core, ctx context.Context, server db.ServerID, id db.BattleID, change func(*work.Work, *db.Battle) error) error {
	return core.Transact(ctx, work.Caller{Server: server}, func(w *work.Work) error {
		if battle, found := w.Battle(id); found {
			return change(w, &battle)
		}
		return nil
	})
}

func fire(w *work.Work, b *db.Battle, now time.Time) error {
	if b.DueAt.IsZero() || b.DueAt.After(now) {
		return nil
	}
	if b.Phase == game.Over {
		b.DueAt = time.Time{}
		w.Tx.PutBattle(b)
		w.Queue(db.Post{Battle: b.ID, Kind: db.ArchivePost})
		return nil
	}
	if b.Deadline.After(now) {
		b.RemindAt, b.DueAt = time.Time{}, b.Deadline
		w.Tx.PutBattle(b)
		w.Queue(db.Post{Battle: b.ID, Kind: db.ReminderPost, Turn: b.Turn})
		return nil
	}
	lb, err := Load(w.Scope, *b)
	if err != nil {
		return err
	}
	action := game.Action{Kind: game.DoTimeout, Round: b.Round}
	if b.Stall != "" {
		action = game.Action{Kind: game.DoHalt}
	}
	_, err = Play(w, lb, 0, action)
	return err
}

// ClockWaits reports whether the round's clock will start when the round is shown.
func ClockWaits(b *db.Battle, round int) bool {
	return round == b.Round && b.Deadline.IsZero() && b.Phase != game.Over && !b.Paused && !b.Private()
}

func Allowance(b *db.Battle) time.Duration { return cmp.Or(b.TimeLeft, b.Pace) }

func StartClock(w *work.Work, b *db.Battle) {
	now := w.NetNow()
	b.Deadline, b.TimeLeft = now.Add(Allowance(b)), 0
	b.DueAt = b.Deadline
	noteShown(w.Scope, b)
	if remind := b.Deadline.Add(-b.Pace / 4); remind.After(now) && b.Phase == game.Playing {
		b.RemindAt, b.DueAt = remind, remind
	}
}

// StopClock leaves a stalled battle's DueAt, which is when it will be given up.
func StopClock(b *db.Battle) {
	b.Deadline, b.RemindAt, b.TimeLeft = time.Time{}, time.Time{}, 0
	if b.Stall == "" {
		b.DueAt = time.Time{}
	}
}
