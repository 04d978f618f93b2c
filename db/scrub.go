package db

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"
)

// SQLite's secure_delete zeroes a deleted row and a freed page. It misses two
// things: the copy that a row can leave on a page of its own table or index from
// which it was once moved, and old versions of pages in the write-ahead log.

const checkpointPause = 50 * time.Millisecond

// A scrub rebuilds every table but these, so a new table is covered unless it is listed.
var (
	// anonymousTables hold no typed text, and no id of a user or a channel.
	anonymousTables = []string{
		versionTable, "meta", "uptime", "logins", "request_pace", "receipts", "interactions",
		"belongings", "memberships", "openings", "turns", "entries", "duels", "weekly_scores", "notices", "gifts",
		"ledger", "balances", "held", "purses", "drop_choices", "purchases", "timers", "puzzles", "seasons", "dusks", "marches", "honours", "ranks", "tallies", "totals",
		"offers", "trades", "deposits", "stash_rights",
	}
	// channelTables hold channels' ids and nothing of a player's, so they are rebuilt only when a server goes.
	channelTables = []string{"servers", "battles", "outbox"}
)

// The names in meta of a request for a scrub.
const (
	playerScrub = "scrub players"
	serverScrub = "scrub"
)

// RequestScrub notes, with the transaction, that ScrubIfRequested has work to do.
// After [Tx.DeleteServer], that work takes in the server's channels too.
func (tx *Tx) RequestScrub() {
	request := playerScrub
	if tx.number(`SELECT COUNT(*) FROM servers WHERE id = $1`) == 0 {
		request = serverScrub
	}
	tx.changeAll(`INSERT INTO meta (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value`, request, rand.Text())
}

type scrubRequest struct{ name, nonce string }

// ScrubIfRequested is one [DB.Scrub] for all the requests so far, and reports whether there were any.
func (d *DB) ScrubIfRequested(ctx context.Context) (bool, error) {
	requests, err := readAll(ctx, d, func(r *Reader) []scrubRequest {
		return collect(r, func(s *scrubRequest) []any { return []any{&s.name, &s.nonce} },
			`SELECT name, value FROM meta WHERE name IN ($1, $2)`, playerScrub, serverScrub)
	})
	if len(requests) == 0 {
		return false, err
	}
	if slices.ContainsFunc(requests, func(s scrubRequest) bool { return s.name == serverScrub }) {
		err = d.scrubAllBut(ctx, anonymousTables)
	} else {
		err = d.Scrub(ctx)
	}
	if err != nil {
		return true, err
	}
	return true, d.global(ctx, func(tx *Tx) error {
		for _, request := range requests {
			tx.changeAll(`DELETE FROM meta WHERE name = $1 AND value = $2`, request.name, request.nonce)
		}
		return nil
	})
}

// Scrub makes the names and users' ids that have been deleted or overwritten
// leave a SQLite database's files. It rebuilds the tables that hold them, and
// writers wait for one table at a time. It is [ErrBusy] if a long read, such as
// a backup, is in the way. On PostgreSQL it does nothing: there, autovacuum
// reclaims deleted rows.
func (d *DB) Scrub(ctx context.Context) error {
	return d.scrubAllBut(ctx, slices.Concat(anonymousTables, channelTables))
}

func (d *DB) scrubAllBut(ctx context.Context, spared []string) error {
	if d.onPostgres() {
		return nil
	}
	tables, err := readAll(ctx, d, func(r *Reader) []string { return column[string](r, sqliteTables) })
	for _, table := range tables {
		if err == nil && !slices.Contains(spared, table) {
			err = d.rebuild(ctx, table)
		}
	}
	// Even after a failure, the log has most of what there is to clear.
	return d.named(cmp.Or(err, d.emptyLog(ctx)))
}

// rebuild empties a table, which zeroes every page of it and of its indexes, and
// puts the rows back, in one transaction. Its connection enforces no foreign
// keys, so nothing cascades.
func (d *DB) rebuild(ctx context.Context, table string) error {
	pool := sqlitePool(d.path, rebuildSettings)
	defer pool.Close()
	pool.SetMaxOpenConns(1) // The twin belongs to its connection.
	if err := d.createTwin(ctx, pool, table); err != nil {
		return err
	}
	stored, twin := "main."+quoted(table), "temp."+quoted(table)
	err := d.asWriter(ctx, func(ctx context.Context) error {
		// The checkpoint waits for the disk instead, while writers go on.
		return transact(ctx, pool, unflushed, 0, func(r *Reader) error {
			tx := &Tx{r}
			tx.changeAll(`INSERT INTO ` + twin + ` SELECT * FROM ` + stored)
			tx.changeAll(`DELETE FROM ` + stored)
			tx.changeAll(`INSERT INTO ` + stored + ` SELECT * FROM ` + twin)
			return nil
		})
	})
	return cmp.Or(err, d.foldLog(ctx))
}

// createTwin makes an empty table in memory with the same columns and indexes.
// Between such tables SQLite copies records as they are, without sorting.
func (d *DB) createTwin(ctx context.Context, pool *sql.DB, table string) error {
	definitions, err := readAll(ctx, d, func(r *Reader) []string {
		return column[string](r, `SELECT sql FROM sqlite_schema WHERE tbl_name = $1 AND sql IS NOT NULL ORDER BY type <> 'table'`, table)
	})
	if err != nil {
		return err
	}
	_, err = pool.ExecContext(ctx, strings.Replace(strings.Join(definitions, ";\n"), "CREATE TABLE", "CREATE TEMP TABLE", 1))
	return err
}

// emptyLog truncates the write-ahead log. It waits for readers between
// attempts, so that writers can go on meanwhile.
func (d *DB) emptyLog(ctx context.Context) error {
	for deadline := time.Now().Add(lockTimeout); ; {
		err := d.foldLog(ctx)
		if err == nil {
			err = d.asWriter(ctx, func(ctx context.Context) error { return d.checkpoint(ctx, "TRUNCATE") })
		}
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

// foldLog copies what it can of the log into the file while writers go on, which
// leaves little for a checkpoint that holds them up.
func (d *DB) foldLog(ctx context.Context) error {
	if err := explain(d.checkpoint(ctx, "PASSIVE")); !errors.Is(err, ErrBusy) {
		return err
	}
	return nil // A writer is doing the same.
}

// asWriter runs fn in its turn among the writers, outside any transaction.
func (d *DB) asWriter(ctx context.Context, fn func(context.Context) error) error {
	if err := d.lane(0).Acquire(ctx, 1); err != nil {
		return err
	}
	defer d.lane(0).Release(1)
	return explain(fn(ctx))
}

func (d *DB) checkpoint(ctx context.Context, kind string) error {
	pool := sqlitePool(d.path, checkpointSettings)
	defer pool.Close()
	var blocked bool
	var logged, copied int
	err := pool.QueryRowContext(ctx, `PRAGMA wal_checkpoint(`+kind+`)`).Scan(&blocked, &logged, &copied)
	if err == nil && blocked {
		return ErrBusy
	}
	return err
}
