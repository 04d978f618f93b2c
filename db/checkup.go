package db

import (
	"context"
	"time"
)

// Backlog counts the work that is not getting done, across all servers.
type Backlog struct {
	StalledBattles int // with nowhere to post
	FailingPosts   int // tried several times
	LateDeadlines  int // that a running bot has left unfired
}

// Backlog takes a deadline to be late if it was due longer than grace before the last pulse.
func (d *DB) Backlog(ctx context.Context, grace time.Duration) (Backlog, error) {
	return readAll(ctx, d, func(r *Reader) Backlog {
		uptime := r.Uptime()
		backlog, _ := first(collect(r, func(b *Backlog) []any { return []any{&b.StalledBattles, &b.FailingPosts, &b.LateDeadlines} },
			`SELECT (SELECT COUNT(*) FROM battles WHERE ended_at = 0 AND stall <> ''),
				(SELECT COUNT(*) FROM outbox WHERE failures >= 3),
				(SELECT COUNT(*) FROM battles WHERE due_at > 0 AND due_at < $1) + (SELECT COUNT(*) FROM timers WHERE due_at < $1)`,
			uptime.LastAlive.Add(-uptime.TotalDown-grace).UnixMilli()))
		return backlog
	})
}

// CheckWritable commits a write that leaves nothing behind.
func (d *DB) CheckWritable(ctx context.Context) error {
	return d.named(d.global(ctx, func(tx *Tx) error {
		tx.changeAll(`INSERT INTO meta (name, value) VALUES ('trial', '')`)
		tx.changeAll(`DELETE FROM meta WHERE name = 'trial'`)
		return nil
	}))
}
