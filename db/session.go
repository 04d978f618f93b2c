package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"time"

	"modernc.org/sqlite"
)

// mode is what a transaction is for.
type mode int

const (
	snapshot  mode = iota // reading one moment
	flushed               // writing, with a commit that waits for the disk
	unflushed             // writing, with one that does not
)

// session is an open transaction. Rollback must follow, even after Commit.
type session interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	Commit() error
	Rollback() error
}

func begin(ctx context.Context, pool *sql.DB, m mode) (session, error) {
	if _, isSQLite := pool.Driver().(*sqlite.Driver); isSQLite {
		return beginSQLite(ctx, pool, m)
	}
	// A database restart cuts every pooled connection.
	for attempt := 0; ; attempt++ {
		tx, err := beginPostgres(ctx, pool, m)
		if err == nil || cannotConnect(err) || !errors.Is(faultOf(err), ErrUnreachable) || attempt == max(readers, postgresWriters) {
			return tx, err
		}
	}
}

func beginPostgres(ctx context.Context, pool *sql.DB, m mode) (session, error) {
	// A writer must see what was committed while it waited for its lock.
	options := sql.TxOptions{Isolation: sql.LevelReadCommitted}
	if m == snapshot {
		options = sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	}
	tx, err := pool.BeginTx(ctx, &options)
	if err != nil {
		return nil, err
	}
	if m == unflushed {
		if _, err := tx.ExecContext(ctx, `SET LOCAL synchronous_commit = off`); err != nil {
			_ = tx.Rollback() // The first error is the cause.
			return nil, err
		}
	}
	return tx, nil
}

// sqliteSession begins and commits by statements of its own. A [sql.Tx] starts
// a goroutine for each query, which costs about as much as SQLite's answer.
type sqliteSession struct {
	*sql.Conn
	committed bool
}

func beginSQLite(ctx context.Context, pool *sql.DB, m mode) (session, error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	s := &sqliteSession{Conn: conn}
	if err := s.begin(ctx, m); err != nil {
		_ = s.Rollback() // The first error is the cause.
		return nil, err
	}
	return s, nil
}

func (s *sqliteSession) begin(ctx context.Context, m mode) (err error) {
	if m == snapshot {
		return s.run(`BEGIN`)
	}
	if err := s.Raw(func(conn any) error { return conn.(*cachingConn).setUnflushed(m == unflushed) }); err != nil {
		return err
	}
	// SQLite's wait for a lock heeds no context, so it is cut to what the context has left.
	if deadline, set := ctx.Deadline(); set && time.Until(deadline) < lockTimeout {
		if err := s.run(`PRAGMA ` + busyTimeout(time.Until(deadline)+time.Millisecond)); err != nil {
			return err
		}
		defer func() {
			if errors.Is(faultOf(err), ErrBusy) {
				<-ctx.Done() // SQLite keeps its own time, and can give up a moment sooner.
			}
			err = errors.Join(err, s.run(`PRAGMA `+waitForLocks))
		}()
	}
	// A transaction that starts as a reader and then writes fails at once if
	// anyone else has written, so a writer takes the lock first.
	_, err = s.ExecContext(ctx, `BEGIN IMMEDIATE`)
	return err
}

func (s *sqliteSession) Commit() error {
	err := s.run(`COMMIT`)
	s.committed = err == nil
	return err
}

// Rollback gives the connection back, or discards it if it might still be in the transaction.
func (s *sqliteSession) Rollback() error {
	if !s.committed && s.run(`ROLLBACK`) != nil {
		return s.Raw(func(any) error { return driver.ErrBadConn })
	}
	return s.Close()
}

func (s *sqliteSession) run(statement string) error {
	_, err := s.ExecContext(context.Background(), statement)
	return err
}
