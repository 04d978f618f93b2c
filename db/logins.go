package db

import (
	"context"
	"time"
)

// Logins lists the gateway logins since a time, oldest first.
func (d *DB) Logins(ctx context.Context, since time.Time) ([]time.Time, error) {
	return readAll(ctx, d, func(r *Reader) []time.Time {
		return collect(r, func(t *time.Time) []any { return []any{stamp{t}} }, `SELECT at FROM logins WHERE at >= $1 ORDER BY at`, millis(since))
	})
}

// RecordLogin notes a gateway login, and forgets those that are two days old.
// Any that a wrong clock dated far ahead count as made just before it.
func (d *DB) RecordLogin(ctx context.Context, at time.Time) error {
	return d.global(ctx, func(tx *Tx) error {
		tx.changeAll(`DELETE FROM logins WHERE at < $1`, millis(at.Add(-48*time.Hour)))
		misdated := tx.changeAll(`DELETE FROM logins WHERE at > $1`, millis(at.Add(mostSkew)))
		for earlier := range misdated + 1 {
			tx.changeAll(`INSERT INTO logins (at) VALUES ($1) ON CONFLICT DO NOTHING`, millis(at)-earlier)
		}
		return nil
	})
}
