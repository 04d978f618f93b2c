package db

import (
	"context"
	"time"
)

// What replicas agree through the database. None of it waits for the disk, as
// all of it is out of date before a database could come back from a power cut.

const (
	// postgresNow is one clock for replicas whose own may differ, in microseconds.
	postgresNow       = `CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000000 AS BIGINT)`
	postgresNowMillis = postgresNow + ` / 1000`

	// receiptLife outlasts the signature on a request, by any replica's clock.
	receiptLife = 5 * time.Minute
)

// Shared reports whether several bots may be using the database at once.
// Leases and the pace of requests exist only then.
func (d *DB) Shared() bool { return d.onPostgres() }

// RenewLease holds a post for a term from now, unless it has been put back.
func (d *DB) RenewLease(ctx context.Context, p Post, term time.Duration) error {
	return d.write(ctx, unflushed, p.Server, func(tx *Tx) error {
		tx.change(`UPDATE outbox SET lease_ends = `+postgresNowMillis+` + $3 WHERE server_id = $1 AND id = $2 AND lease_ends > 0`, p.ID, term.Milliseconds())
		return nil
	})
}

// ReserveRequest books the next turn to send a request, keeps the turn after it
// a gap away, and returns how long it is until the booked one.
func (d *DB) ReserveRequest(ctx context.Context, gap time.Duration) (time.Duration, error) {
	wait, err := d.paceRequests(ctx, 0, gap)
	return max(0, wait-gap), err
}

// PauseRequests gives out no turn sooner than a pause from now.
func (d *DB) PauseRequests(ctx context.Context, pause time.Duration) error {
	_, err := d.paceRequests(ctx, pause, 0)
	return err
}

func (d *DB) paceRequests(ctx context.Context, pause, gap time.Duration) (untilNext time.Duration, err error) {
	err = d.write(ctx, unflushed, 0, func(tx *Tx) error {
		micros, _ := first(column[int64](tx.Reader, `INSERT INTO request_pace (id, next_at) VALUES (1, `+postgresNow+` + $1 + $2)
			ON CONFLICT (id) DO UPDATE SET next_at = GREATEST(request_pace.next_at, `+postgresNow+` + $1) + $2
			RETURNING next_at - `+postgresNow, pause.Microseconds(), gap.Microseconds()))
		untilNext = time.Duration(micros) * time.Microsecond
		return nil
	})
	return untilNext, err
}

// Receive notes that an interaction has arrived, and reports whether it is the
// first time. [DB.Pulse] forgets it once its signature has long expired.
func (d *DB) Receive(ctx context.Context, id InteractionID, now time.Time) (fresh bool, err error) {
	// Any lane will do, and the id spreads them.
	err = d.write(ctx, unflushed, ServerID(id), func(tx *Tx) error {
		fresh = tx.changeAll(`INSERT INTO receipts (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, millis(now)) == 1
		return nil
	})
	return fresh && err == nil, err
}
