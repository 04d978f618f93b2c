package battles

import (
	"cmp"
	"context"
	"time"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

func init() { work.OnTimer(db.ClockTimer, onClock) }

// onClock does what a battle's DueAt stood for: a reminder, a deadline, giving it up, or archiving its thread.
func onClock(w *work.Work, timer db.Timer) error {
	b, _ := w.Battle(timer.Subject.Battle)
	if b.Phase == game.Over {
		w.Queue(db.Post{Battle: b.ID, Kind: db.ArchivePost})
		return nil
	}
	lb, err := Load(w.Scope, b)
	switch {
	case UnknownRules(err): // nobody can give an order, so nobody is late
		if b.RemindAt, b.DueAt = (time.Time{}), w.NetNow().Add(b.Pace); b.Deadline.After(b.DueAt) {
			b.DueAt = b.Deadline
		} else if !b.Deadline.IsZero() {
			b.Deadline = b.DueAt
		}
		w.Tx.PutBattle(&b)
		return nil
	case b.Deadline.After(w.LastPulse()):
		b.RemindAt, b.DueAt = time.Time{}, b.Deadline
		w.Tx.PutBattle(&b)
		w.Queue(db.Post{Battle: b.ID, Kind: db.ReminderPost, Turn: b.Turn})
		return nil
	case err != nil:
	case lb.State.Phase == game.Over || lb.State.Round != b.Round: // catching up has moved it on
		_, err = Commit(w, lb, 0)
	case b.Stall != "":
		_, err = Play(w, lb, 0, game.Action{Kind: game.DoHalt})
	default:
		_, err = Play(w, lb, 0, game.Action{Kind: game.DoTimeout, Round: b.Round})
	}
	return err
}

// CorrectDeadlines posts the true deadline of a batch of the battles whose time has been given back.
func CorrectDeadlines(ctx context.Context, core *work.Core) (corrected int, err error) {
	const most = 16
	batch, err := core.DB.StaleDeadlines(ctx, most)
	for _, stale := range batch {
		fault := Change(ctx, core, stale.Server, stale.Battle, func(w *work.Work, b *db.Battle) error {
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
func Change(ctx context.Context, core *work.Core, server db.ServerID, id db.BattleID, change func(*work.Work, *db.Battle) error) error {
	return core.Transact(ctx, work.Caller{Server: server}, func(w *work.Work) error {
		if battle, found := w.Battle(id); found {
			return change(w, &battle)
		}
		return nil
	})
}

// ClockWaits reports whether the round's clock will start when the round is shown.
func ClockWaits(b *db.Battle, round int) bool {
	return round == b.Round && b.Deadline.IsZero() && b.Phase != game.Over && !b.Paused && !b.Private()
}

// Allowance is the time that the round's clock will start with.
func Allowance(b *db.Battle) time.Duration { return cmp.Or(b.TimeLeft, b.Pace) }

// StartClock sets the round's deadline and its reminder. The caller stores the battle.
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
