package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/maphash"

	"golang.org/x/sync/semaphore"
)

// ServerID is a Discord server's id.
type ServerID int64

// Reader reads one server's data. It is valid only inside the function that
// was given it, and on one goroutine. Close a query's rows before the next
// query: PostgreSQL runs one at a time.
type Reader struct {
	ctx     context.Context
	tx      session
	server  ServerID
	db      *DB // nil while a database is being opened or checked
	failure error
}

// Tx is a [Reader] that can also write.
type Tx struct {
	*Reader
}

// The update changes nothing, but PostgreSQL still locks the row for it.
const lockServer = `INSERT INTO servers (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET last_id = 0 WHERE false`

// InServer runs fn as the only writer of a server's data, in any process, and
// commits if it returns nil. An error, a panic or a failed statement undoes
// all of it. Writers take their turns in order of arrival, and leave the queue
// when ctx ends. fn must not start another write.
func (d *DB) InServer(ctx context.Context, server ServerID, fn func(*Tx) error) error {
	return d.write(ctx, flushed, server, locking(fn))
}

// InServerUnflushed is [DB.InServer] without the wait for the disk, for a change
// that can be made again. A power cut may undo it, wholly, until the next
// flushed commit; the end of a process cannot.
func (d *DB) InServerUnflushed(ctx context.Context, server ServerID, fn func(*Tx) error) error {
	return d.write(ctx, unflushed, server, locking(fn))
}

func locking(fn func(*Tx) error) func(*Tx) error {
	return func(tx *Tx) error {
		if _, err := tx.exec(lockServer, tx.server); err != nil {
			return err
		}
		return fn(tx)
	}
}

// Read runs fn on one snapshot of a server's data. It never waits for a writer.
func (d *DB) Read(ctx context.Context, server ServerID, fn func(*Reader) error) error {
	return transact(ctx, d.readPool, snapshot, server, func(r *Reader) error {
		r.db = d
		return fn(r)
	})
}

// global writes what belongs to no one server. Such writes exclude each other
// in every process, but on PostgreSQL they run alongside [DB.InServer].
func (d *DB) global(ctx context.Context, fn func(*Tx) error) error {
	return d.write(ctx, flushed, 0, func(tx *Tx) error {
		if d.onPostgres() {
			if _, err := tx.exec(advisoryLock, globalWriteLock); err != nil {
				return err
			}
		}
		return fn(tx)
	})
}

// readGlobal is [DB.Read] across all servers.
func (d *DB) readGlobal(ctx context.Context, fn func(*Reader) error) error {
	return d.Read(ctx, 0, fn)
}

var laneSeed = maphash.MakeSeed()

// lane keeps a server to one connection, so a busy one cannot take them all.
func (d *DB) lane(server ServerID) *semaphore.Weighted {
	if server == 0 || len(d.lanes) == 1 {
		return d.lanes[0]
	}
	return d.lanes[1+maphash.Comparable(laneSeed, server)%uint64(len(d.lanes)-1)]
}

func (d *DB) write(ctx context.Context, m mode, server ServerID, fn func(*Tx) error) error {
	lane := d.lane(server)
	if err := lane.Acquire(ctx, 1); err != nil {
		return err
	}
	defer lane.Release(1)
	return transact(ctx, d.writePool, m, server, func(r *Reader) error {
		r.db = d
		return fn(&Tx{r})
	})
}

func transact(ctx context.Context, pool *sql.DB, m mode, server ServerID, fn func(*Reader) error) error {
	tx, err := begin(ctx, pool, m)
	if err != nil {
		return explain(cutShort(ctx, err))
	}
	defer tx.Rollback() //nolint:errcheck // After a commit or a fault there is nothing left to undo.

	r := &Reader{ctx: ctx, tx: tx, server: server}
	err = fn(r)
	if r.failure != nil && !errors.Is(err, r.failure) {
		err = r.failure
	}
	if r.failure != nil {
		err = cutShort(ctx, err)
	}
	if err = cmp.Or(err, ctx.Err()); err == nil {
		err = tx.Commit()
	}
	if errors.Is(err, sql.ErrTxDone) {
		return cmp.Or(ctx.Err(), err)
	}
	return explain(err)
}

// cutShort adds the end of ctx to a driver's error, which does not always name it.
func cutShort(ctx context.Context, err error) error {
	if ctx.Err() == nil || errors.Is(err, ctx.Err()) {
		return err
	}
	return fmt.Errorf("%w (%w)", ctx.Err(), err)
}

func (r *Reader) row(query string, args ...any) *sql.Row {
	row := r.tx.QueryRowContext(r.ctx, query, args...)
	r.abortOn(row.Err())
	return row
}

func (r *Reader) rows(query string, args ...any) (*sql.Rows, error) {
	rows, err := r.tx.QueryContext(r.statementContext(), query, args...)
	r.abortOn(err)
	return rows, err
}

func (tx *Tx) exec(query string, args ...any) (sql.Result, error) {
	result, err := tx.tx.ExecContext(tx.statementContext(), query, args...)
	tx.abortOn(err)
	return result, err
}

// statementContext lets a game's statement on SQLite run to its end, which is
// sooner than the driver could start a goroutine to watch it. Once the
// transaction's context has ended, no statement starts and nothing is committed.
func (r *Reader) statementContext() context.Context {
	if r.server == 0 || r.db.onPostgres() || r.ctx.Err() != nil {
		return r.ctx
	}
	return context.Background()
}

// abortOn ends the transaction at its first failed statement, as PostgreSQL
// does. SQLite may have rolled back by itself, and would then commit each
// later statement on its own.
func (r *Reader) abortOn(err error) {
	if err != nil && r.failure == nil {
		r.failure = err
		ctx, cancel := context.WithCancel(r.ctx)
		cancel()
		r.ctx = ctx
	}
}

// texts returns the single text column of a query.
func (r *Reader) texts(query string, args ...any) ([]string, error) {
	rows, err := r.rows(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var texts []string
	for rows.Next() {
		var text string
		if err := rows.Scan(&text); err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, rows.Err()
}
