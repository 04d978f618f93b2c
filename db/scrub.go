package db

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"
)

const checkpointPause = 50 * time.Millisecond

// RequestScrub notes, with the transaction, that ScrubIfRequested has work to do.
func (tx *Tx) RequestScrub() {
	tx.changeAll(`INSERT INTO meta (name, value) VALUES ('scrub', $1) ON CONFLICT (name) DO UPDATE SET value = excluded.value`, rand.Text())
}

// ScrubIfRequested is one [DB.Scrub] for all the requests so far, and reports whether there were any.
func (d *DB) ScrubIfRequested(ctx context.Context) (bool, error) {
	requests, err := readAll(ctx, d, func(r *Reader) []string { return column[string](r, `SELECT value FROM meta WHERE name = 'scrub'`) })
	if len(requests) == 0 {
		return false, err
	}
	if err := d.Scrub(ctx); err != nil {
		return true, err
	}
	return true, d.global(ctx, func(tx *Tx) error {
		tx.changeAll(`DELETE FROM meta WHERE name = 'scrub' AND value = $1`, requests[0])
		return nil
	})
}

// Scrub makes what has been deleted or overwritten leave a SQLite database's
// files. It rewrites the whole file while writers wait, so call it once for
// many erasures. It is [ErrBusy] if a long read, such as a backup, is in the
// way. On PostgreSQL it does nothing: there, autovacuum reclaims deleted rows.
func (d *DB) Scrub(ctx context.Context) error {
	if d.onPostgres() {
		return nil
	}
	// Even a failed rewrite leaves a large log to empty.
	return d.named(cmp.Or(d.asWriter(ctx, d.vacuum), d.emptyLog(ctx)))
}

// vacuum reaches what secure_delete does not: the stale copy that a row can
// leave on a page from which it was once moved.
func (d *DB) vacuum(ctx context.Context) error {
	_, err := d.writePool.ExecContext(ctx, `VACUUM`)
	return err
}

// emptyLog truncates the write-ahead log, which holds old versions of pages.
// It waits for readers between attempts, so that writers can go on meanwhile.
func (d *DB) emptyLog(ctx context.Context) error {
	for deadline := time.Now().Add(lockTimeout); ; {
		err := d.asWriter(ctx, d.checkpoint)
		if !errors.Is(err, ErrBusy) || time.Now().After(deadline) {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(checkpointPause):
		}
	}
}

// asWriter runs fn in its turn among the writers, outside any transaction.
func (d *DB) asWriter(ctx context.Context, fn func(context.Context) error) error {
	if err := d.lane(0).Acquire(ctx, 1); err != nil {
		return err
	}
	defer d.lane(0).Release(1)
	return explain(fn(ctx))
}

func (d *DB) checkpoint(ctx context.Context) error {
	pool := sqlitePool(d.path, checkpointSettings)
	defer pool.Close()
	var blocked bool
	var logged, copied int
	err := pool.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, &logged, &copied)
	if err == nil && blocked {
		return ErrBusy
	}
	return err
}
