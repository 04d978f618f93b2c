package db

import (
	"context"
	"time"
)

// Uptime is when a bot last ran, and for how long in all none has.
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
// longer than tolerance counts as time down.
func (d *DB) Pulse(ctx context.Context, now time.Time, tolerance time.Duration) error {
	return d.global(ctx, func(tx *Tx) error {
		uptime := tx.Uptime()
		if !now.After(uptime.LastAlive) {
			return nil
		}
		if gap := now.Sub(uptime.LastAlive); gap > tolerance && !uptime.LastAlive.IsZero() {
			uptime.TotalDown += gap
		}
		uptime.LastAlive = now
		tx.changeAll(`DELETE FROM receipts WHERE at < $1`, millis(now.Add(-receiptLife)))
		tx.changeAll(`INSERT INTO uptime (id, last_alive, total_down) VALUES (1, $1, $2)
			ON CONFLICT (id) DO UPDATE SET last_alive = excluded.last_alive, total_down = excluded.total_down`, uptime.fields()...)
		return nil
	})
}

// Logins lists the gateway logins since a time, oldest first.
func (d *DB) Logins(ctx context.Context, since time.Time) ([]time.Time, error) {
	return readAll(ctx, d, func(r *Reader) []time.Time {
		return collect(r, func(t *time.Time) []any { return []any{stamp{t}} }, `SELECT at FROM logins WHERE at >= $1 ORDER BY at`, millis(since))
	})
}

// RecordLogin notes a gateway login, and forgets those that are two days old.
func (d *DB) RecordLogin(ctx context.Context, at time.Time) error {
	return d.global(ctx, func(tx *Tx) error {
		tx.changeAll(`DELETE FROM logins WHERE at < $1`, millis(at.Add(-48*time.Hour)))
		tx.changeAll(`INSERT INTO logins (at) VALUES ($1) ON CONFLICT DO NOTHING`, millis(at))
		return nil
	})
}
