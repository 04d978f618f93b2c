// Package db stores the game in SQLite or PostgreSQL, through one set of
// queries and migrations. Every read is one snapshot, every write is one
// durable transaction, and both are scoped to a server.
package db

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// lockTimeout is how long a transaction waits for another program's lock.
	lockTimeout = 30 * time.Second
	readers     = 8
)

// Kind keeps real players and sandbox players out of each other's databases.
type Kind string

// A database is given its kind when it is created.
const (
	Live    Kind = "live"
	Sandbox Kind = "sandbox"
)

// Options adjusts [Open]. The zero value suits commands that only handle data.
type Options struct {
	// Kind is the kind to create, and the only kind accepted. When it is empty
	// either kind is accepted, and a missing database is [ErrNoDatabase].
	Kind Kind
	// BackupDir holds automatic backups. By default they sit beside the database.
	BackupDir string
}

// DB is an open database, safe for concurrent use.
type DB struct {
	writePool *sql.DB
	readPool  *sql.DB
	// lanes queue writers first come, first served, which database/sql's own
	// pool does not. Each lane has one connection.
	lanes     []*semaphore.Weighted
	name      string // for messages; never holds a password
	path      string // empty on PostgreSQL
	backupDir string
	kind      Kind
	ownMark   bool // this process had marked it as served when it was opened
	setups    setupCache
	pulses    pulseMemory
}

// Open opens the SQLite file or postgres:// URL at location and brings its
// schema up to date, after backing up a SQLite file. A database that it
// refuses is left as it was. Several processes may open one at the same time.
func Open(ctx context.Context, location string, options Options) (*DB, error) {
	return open(ctx, location, options, migrations())
}

func open(ctx context.Context, location string, options Options, migrations fs.FS) (*DB, error) {
	d, err := connect(location, options)
	if err != nil {
		return nil, err
	}
	_, d.ownMark = marked.Load(location)
	if err := d.prepare(ctx, options.Kind, migrations); err != nil {
		d.Close()
		return nil, d.named(err)
	}
	return d, nil
}

// connect sets up the pools, which touch nothing until they are used.
func connect(location string, options Options) (*DB, error) {
	switch {
	case IsPostgres(location):
		return connectPostgres(location)
	case location == "" || strings.Contains(location, "://") || strings.Contains(location, "password="):
		return nil, ErrLocation
	default:
		return connectSQLite(location, options.BackupDir)
	}
}

// IsPostgres reports whether location is a PostgreSQL URL and not a file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Kind returns the kind that the database was created as.
func (d *DB) Kind() Kind { return d.kind }

// String names the database without any password.
func (d *DB) String() string { return d.name }

// Ping checks that the database can be read.
func (d *DB) Ping(ctx context.Context) error {
	return d.readGlobal(ctx, func(r *Reader) error {
		_, err := r.kind()
		return err
	})
}

// Close releases the database. The writer closes last, which lets SQLite fold
// its write-ahead log into the file.
func (d *DB) Close() error {
	err := d.readPool.Close()
	if !d.onPostgres() && d.kind != "" {
		// A write that was cancelled may have cost the writer its connection. Failing leaves the log, which loses nothing.
		_, _ = d.writePool.ExecContext(context.Background(), `PRAGMA schema_version`)
	}
	return errors.Join(err, d.writePool.Close())
}

func (d *DB) onPostgres() bool { return d.path == "" }

func (d *DB) sizePools(writers int) {
	d.writePool.SetMaxOpenConns(writers)
	d.writePool.SetMaxIdleConns(writers)
	d.readPool.SetMaxOpenConns(readers)
	d.readPool.SetMaxIdleConns(readers)
	for range writers {
		d.lanes = append(d.lanes, semaphore.NewWeighted(1))
	}
}
