package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"troubadour/db"
	"troubadour/game"
)

const (
	// LongGap is the silence between pulses that counts as the bot having been down.
	LongGap  = 15 * time.Second
	dueBatch = 16
	// faultDelay keeps a battle that cannot be advanced from holding up the rest.
	faultDelay = 5 * time.Minute
)

// NextDue is when a deadline or reminder next falls, if any will.
func (s *Service) NextDue(ctx context.Context) (time.Time, bool, error) {
	uptime, err := s.db.Uptime(ctx)
	if err != nil {
		return time.Time{}, false, err
	}
	if stale, err := s.db.StaleDeadlines(ctx, 1); len(stale) > 0 || err != nil {
		return uptime.LastAlive, err == nil, err
	}
	due, err := s.db.NextDue(ctx, 1)
	if len(due) == 0 {
		return time.Time{}, false, err
	}
	return due[0].At.Add(uptime.TotalDown), true, nil
}

// FireDue deals with a batch of the deadlines and reminders that had fallen by
// the last pulse, and returns how many. Each is its own transaction, so players'
// orders get their turn in between, and is checked again there, so it fires once.
func (s *Service) FireDue(ctx context.Context) (fired int, err error) {
	uptime, err := s.db.Uptime(ctx)
	if err != nil {
		return 0, err
	}
	now := uptime.LastAlive.Add(-uptime.TotalDown)
	batch, err := s.db.NextDue(ctx, dueBatch)
	for _, due := range batch {
		if due.At.After(now) || ctx.Err() != nil {
			break
		}
		fault := s.changeBattle(ctx, due.Server, due.Battle, func(w *work, b *Battle) error { return w.fire(b, now) })
		if fault == nil {
			fired++
			continue
		}
		if db.Passing(fault) {
			return fired, errors.Join(err, fault)
		}
		err = errors.Join(err, fmt.Errorf("battle %d in server %d: %w", due.Battle, due.Server, fault),
			s.changeBattle(ctx, due.Server, due.Battle, func(w *work, b *Battle) error {
				if b.DueAt.Equal(due.At) {
					b.DueAt = now.Add(faultDelay)
					w.tx.PutBattle(b)
				}
				return nil
			}))
	}
	if fired > 0 || err != nil {
		return fired, err
	}
	return s.correctDeadlines(ctx)
}

// correctDeadlines posts the true deadline of a batch of the battles whose time has been given back.
func (s *Service) correctDeadlines(ctx context.Context) (corrected int, err error) {
	batch, err := s.db.StaleDeadlines(ctx, dueBatch)
	for _, stale := range batch {
		fault := s.changeBattle(ctx, stale.Server, stale.Battle, func(w *work, b *Battle) error {
			if was := b.StaleAfter; w.noteShown(b) != was {
				w.tx.PutBattle(b)
				w.post(Post{Battle: b.ID, Kind: db.DeadlinePost, Turn: b.Turn})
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
func (sc *scope) noteShown(b *Battle) time.Duration {
	b.StaleAfter = sc.Uptime().TotalDown + min(b.Pace/100, db.MostStaleness).Truncate(time.Millisecond)
	return b.StaleAfter
}

// changeBattle is a transaction on one battle, if it still exists.
func (s *Service) changeBattle(ctx context.Context, server ServerID, id BattleID, change func(*work, *Battle) error) error {
	return s.transact(ctx, Caller{Server: server}, func(w *work) error {
		if battle, found := w.Battle(id); found {
			return change(w, &battle)
		}
		return nil
	})
}

func (w *work) fire(b *Battle, now time.Time) error {
	if b.DueAt.IsZero() || b.DueAt.After(now) {
		return nil
	}
	if b.Phase == game.Over {
		b.DueAt = time.Time{}
		w.tx.PutBattle(b)
		w.post(Post{Battle: b.ID, Kind: db.ArchivePost})
		return nil
	}
	if b.Deadline.After(now) {
		b.RemindAt, b.DueAt = time.Time{}, b.Deadline
		w.tx.PutBattle(b)
		w.post(Post{Battle: b.ID, Kind: ReminderPost, Turn: b.Turn})
		return nil
	}
	m, err := w.load(*b)
	if err != nil {
		return err
	}
	action := game.Action{Kind: game.DoTimeout, Round: b.Round}
	if b.Stall != "" {
		action = game.Action{Kind: game.DoHalt}
	}
	_, err = w.play(m, 0, action)
	return err
}

// clockWaits reports whether the round's clock will start when the round is shown.
func clockWaits(b *Battle, round int) bool {
	return round == b.Round && b.Deadline.IsZero() && b.Phase != game.Over && !b.Paused && !b.Private()
}

func allowance(b *Battle) time.Duration { return cmp.Or(b.TimeLeft, b.Pace) }

func (w *work) startClock(b *Battle) {
	now := w.netNow()
	b.Deadline, b.TimeLeft = now.Add(allowance(b)), 0
	b.DueAt = b.Deadline
	w.noteShown(b)
	if remind := b.Deadline.Add(-b.Pace / 4); remind.After(now) && b.Phase == game.Playing {
		b.RemindAt, b.DueAt = remind, remind
	}
}

// stopClock leaves a stalled battle's DueAt, which is when it will be given up.
func stopClock(b *db.Battle) {
	b.Deadline, b.RemindAt, b.TimeLeft = time.Time{}, time.Time{}, 0
	if b.Stall == "" {
		b.DueAt = time.Time{}
	}
}
