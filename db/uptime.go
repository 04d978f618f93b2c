package db

import (
	"context"
	"sync"
	"time"
)

const (
	// mostSkew is the furthest apart that replicas' clocks are taken to be. A time
	// further ahead than this was written by a clock that has since been set back.
	mostSkew = 15 * time.Minute
	// mostSilence is how long a clock that is ahead may miss its pulses before a slower one takes over.
	mostSilence = 15 * time.Second
)

// Uptime is when a bot last ran, and for how long in all none has. A jump of the
// system clock counts as time down, which is negative for a jump back, so that
// LastAlive less TotalDown only ever moves on, and at the pace of play.
type Uptime struct {
	LastAlive time.Time
	TotalDown time.Duration
}

func (u *Uptime) fields() []any { return []any{stamp{&u.LastAlive}, span{&u.TotalDown}} }

// Uptime is zero until the first pulse.
func (r *Reader) Uptime() Uptime {
	uptime, _ := first(collect(r, (*Uptime).fields, `SELECT last_alive, total_down FROM uptime`))
	return uptime
}

// Uptime reads the uptime outside any server.
func (d *DB) Uptime(ctx context.Context) (Uptime, error) { return readAll(ctx, d, (*Reader).Uptime) }

// Pulse records that a bot is running now. A gap since the last pulse that is
// longer than tolerance counts as time down. A clock that is behind the last
// pulse is ignored while a faster one keeps time, and otherwise takes over.
func (d *DB) Pulse(ctx context.Context, now time.Time, tolerance time.Duration) error {
	_, err := d.KeepTime(ctx, now, tolerance)
	return err
}

// KeepTime is [DB.Pulse], and returns what it added to the time down.
func (d *DB) KeepTime(ctx context.Context, now time.Time, tolerance time.Duration) (down time.Duration, err error) {
	now = time.UnixMilli(now.UnixMilli()) // by the wall clock, as it is stored
	err = d.global(ctx, func(tx *Tx) error {
		uptime := tx.Uptime()
		var leads bool
		if down, leads = d.pulses.judge(now, uptime.LastAlive, tolerance); !leads {
			return nil
		}
		uptime = Uptime{LastAlive: now, TotalDown: uptime.TotalDown + down}
		if down < 0 {
			tx.bringBackTo(now, -down)
		}
		tx.recallPosts(now)
		tx.changeAll(`DELETE FROM receipts WHERE at < $1`, millis(now.Add(-receiptLife)))
		tx.changeAll(`INSERT INTO uptime (id, last_alive, total_down) VALUES (1, $1, $2)
			ON CONFLICT (id) DO UPDATE SET last_alive = excluded.last_alive, total_down = excluded.total_down`, uptime.fields()...)
		return nil
	})
	if err != nil {
		return 0, err
	}
	return down, nil
}

// pulseMemory is what this process has seen at its own pulses, by which it tells
// a clock that was set back from one that is slower than another replica's.
type pulseMemory struct {
	mu        sync.Mutex
	at        time.Time     // its last pulse
	lastAlive time.Time     // what was stored then
	silence   time.Duration // for how long it has run with that ahead of it, and unmoved
}

// judge reports whether a pulse is to be stored, and the time down that it shows.
func (m *pulseMemory) judge(now, lastAlive time.Time, tolerance time.Duration) (down time.Duration, leads bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	step, gap := now.Sub(m.at), now.Sub(lastAlive)
	steady := !m.at.IsZero() && step >= 0
	if !steady || !lastAlive.Equal(m.lastAlive) {
		m.silence = 0
	} else if step <= tolerance {
		m.silence += step
	}
	m.at, m.lastAlive = now, lastAlive
	switch {
	case lastAlive.IsZero(), gap > 0 && gap <= tolerance:
		return 0, true
	case gap > 0:
		return gap, true
	case gap < -mostSkew && !steady, m.silence >= mostSilence:
		return gap - m.silence, true
	default:
		return 0, false
	}
}
