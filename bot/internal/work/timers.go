package work

import (
	"context"
	"errors"
	"fmt"
	"time"

	"troubadour/db"
)

const (
	timerBatch = 16
	// faultDelay keeps a subject whose timer fails from holding up the rest.
	faultDelay = 5 * time.Minute
)

var timerKinds = map[db.TimerKind]func(*Work, db.Timer) error{}

// OnTimer declares, from an area's init, what a kind of timer does. The timer is
// cleared in the same transaction, before fire runs, so fire may set it again.
func OnTimer(kind db.TimerKind, fire func(*Work, db.Timer) error) {
	if timerKinds[kind] != nil {
		panic("two kinds of timer are called " + kind)
	}
	timerKinds[kind] = fire
}

// SetTimer sets or moves a timer, to fire after so much game time.
func (w *Work) SetTimer(t db.Timer, after time.Duration) {
	t.At = w.NetNow().Add(after)
	w.Tx.PutTimer(t)
}

// FireTimers fires a batch of the timers that had fallen by the last pulse, and returns how many. Each is
// its own transaction, so players' orders get their turn in between, and is read again there, so it fires once.
func (core *Core) FireTimers(ctx context.Context) (fired int, err error) {
	uptime, err := core.DB.Uptime(ctx)
	if err != nil {
		return 0, err
	}
	now := uptime.LastAlive.Add(-uptime.TotalDown)
	batch, err := core.DB.NextTimers(ctx, timerBatch)
	for _, due := range batch {
		if due.At.After(now) || ctx.Err() != nil {
			break
		}
		clock := Caller{Server: due.Server}
		switch fault := core.Transact(ctx, clock, func(w *Work) error { return w.fireNext(due.Subject, now) }); {
		case fault == nil:
			fired++
		case db.Passing(fault):
			return fired, errors.Join(err, fault)
		default:
			err = errors.Join(err, fmt.Errorf("%s: %w", describe(due), fault), core.Transact(ctx, clock, func(w *Work) error {
				w.putOff(due.Subject, now)
				return nil
			}))
		}
	}
	return fired, err
}

// fireNext fires a subject's first timer, if that has fallen.
func (w *Work) fireNext(subject db.Subject, now time.Time) error {
	timers := w.TimersOf(subject)
	if len(timers) == 0 || timers[0].At.After(now) {
		return nil
	}
	t := timers[0]
	fire, known := timerKinds[t.Kind]
	if !known {
		return fmt.Errorf("a timer of kind %q: %w", t.Kind, db.ErrNewer)
	}
	w.Tx.PutTimer(db.Timer{Subject: subject, Kind: t.Kind, About: t.About})
	return fire(w, t)
}

// putOff delays a timer that has failed, and keeps its subject's others behind it.
func (w *Work) putOff(subject db.Subject, now time.Time) {
	until := now.Add(faultDelay)
	for i, t := range w.TimersOf(subject) {
		if t.At.After(until) || i == 0 && t.At.After(now) { // another replica may have dealt with it
			return
		}
		t.At, until = until, until.Add(time.Millisecond)
		w.Tx.PutTimer(t)
	}
}

func describe(t db.Timer) string {
	switch s := t.Subject; {
	case s.Player != 0:
		return fmt.Sprintf("hero %d in server %d", s.Player, t.Server)
	case s.Battle != 0:
		return fmt.Sprintf("battle %d in server %d", s.Battle, t.Server)
	}
	return fmt.Sprintf("server %d", t.Server)
}
