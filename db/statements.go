package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"strings"

	"modernc.org/sqlite"
)

// mostStatements bounds each connection's cache, well above the number of
// queries in this package.
const mostStatements = 256

// cachingConnector is a SQLite URI whose connections keep their prepared
// statements, as pgx's do. Parsing a short query costs more than running it.
type cachingConnector string

func (cachingConnector) Driver() driver.Driver { return &sqlite.Driver{} }

func (uri cachingConnector) Connect(context.Context) (driver.Conn, error) {
	opened, err := uri.Driver().Open(string(uri))
	if err != nil {
		return nil, err
	}
	conn, ok := opened.(sqliteConn)
	if !ok {
		return nil, errors.Join(fmt.Errorf("unexpected SQLite connection %T", opened), opened.Close())
	}
	return &cachingConn{sqliteConn: conn, idle: map[string]statement{}}, nil
}

type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.ExecerContext
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// cachingConn lends each statement out while it runs, so a query that is
// repeated inside its own rows gets a second one.
type cachingConn struct {
	sqliteConn
	idle      map[string]statement
	unflushed bool
}

// setUnflushed sets how commits reach the disk from now on.
func (c *cachingConn) setUnflushed(wanted bool) error {
	if wanted == c.unflushed {
		return nil
	}
	pragma := `PRAGMA synchronous = FULL`
	if wanted {
		pragma = `PRAGMA synchronous = NORMAL`
	}
	if _, err := c.sqliteConn.ExecContext(context.Background(), pragma, nil); err != nil {
		return errors.Join(driver.ErrBadConn, err)
	}
	c.unflushed = wanted
	return nil
}

// BeginTx is for migrations, which always wait for the disk.
func (c *cachingConn) BeginTx(ctx context.Context, options driver.TxOptions) (driver.Tx, error) {
	if err := c.setUnflushed(false); err != nil {
		return nil, err
	}
	return c.sqliteConn.BeginTx(ctx, options)
}

func (c *cachingConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	stmt, err := c.borrow(ctx, query)
	if err != nil {
		return nil, err
	}
	defer c.giveBack(query, stmt)
	return stmt.ExecContext(ctx, args)
}

func (c *cachingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	stmt, err := c.borrow(ctx, query)
	if err != nil {
		return nil, err
	}
	rows, err := stmt.QueryContext(ctx, args)
	if err != nil {
		stmt.Close()
		return nil, err
	}
	return &borrowedRows{Rows: rows, conn: c, query: query, stmt: stmt}, nil
}

func (c *cachingConn) Close() error {
	for _, stmt := range c.idle {
		stmt.Close()
	}
	clear(c.idle)
	return c.sqliteConn.Close()
}

func (c *cachingConn) borrow(ctx context.Context, query string) (statement, error) {
	if stmt, found := c.idle[query]; found {
		delete(c.idle, query)
		return stmt, nil
	}
	prepared, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	stmt, ok := prepared.(statement)
	if !ok {
		return nil, errors.Join(fmt.Errorf("unexpected SQLite statement %T", prepared), prepared.Close())
	}
	return stmt, nil
}

func (c *cachingConn) giveBack(query string, stmt statement) {
	// Some pragmas act when they are prepared, and not when they run.
	_, cached := c.idle[query]
	if cached || len(c.idle) >= mostStatements || strings.HasPrefix(query, "PRAGMA") {
		stmt.Close()
		return
	}
	c.idle[query] = stmt
}

type borrowedRows struct {
	driver.Rows
	conn  *cachingConn
	query string
	stmt  statement
}

func (r *borrowedRows) Close() error {
	defer r.conn.giveBack(r.query, r.stmt)
	return r.Rows.Close()
}
