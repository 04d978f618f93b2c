package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// privateFile keeps players' data from the machine's other users.
const privateFile = 0o600

const sqliteTables = `SELECT name FROM sqlite_schema WHERE type = 'table' AND substr(name, 1, 7) <> 'sqlite_' ORDER BY 1`

var (
	waitForLocks = busyTimeout(lockTimeout)

	readerSettings = url.Values{"mode": {"ro"}, "_pragma": {waitForLocks}}
	writerSettings = url.Values{"mode": {"rw"}, "_txlock": {"immediate"}, "_pragma": {
		waitForLocks, "synchronous(FULL)", "foreign_keys(ON)", "secure_delete(ON)", "journal_size_limit(67108864)",
	}}
	// A rebuild keeps its copy of the rows off the disk, and leaves the checkpoint until writers can go on.
	rebuildSettings = url.Values{"mode": {"rw"}, "_pragma": {
		waitForLocks, "synchronous(FULL)", "foreign_keys(OFF)", "secure_delete(ON)", "temp_store(MEMORY)", "wal_autocheckpoint(0)", "cache_size(-65536)",
	}}
	// A checkpoint holds writers up while it waits for readers, so it waits briefly.
	checkpointSettings = url.Values{"mode": {"rw"}, "_pragma": {"busy_timeout(50)", "synchronous(FULL)"}}
)

func busyTimeout(wait time.Duration) string {
	return fmt.Sprintf("busy_timeout(%d)", wait.Milliseconds())
}

func connectSQLite(location, backupDir string) (*DB, error) {
	path, err := filepath.Abs(location)
	if err != nil {
		return nil, err
	}
	// SQLite keeps its log beside a link's target.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder: %w", location, ErrLocation)
	}
	d := &DB{
		writePool: sqlitePool(path, writerSettings),
		readPool:  sqlitePool(path, readerSettings),
		name:      location,
		path:      path,
		backupDir: cmp.Or(backupDir, filepath.Dir(path)),
	}
	d.sizePools(1)
	return d, nil
}

// sqlitePool names the file by URI, so that ?, # and % are only characters.
func sqlitePool(path string, settings url.Values) *sql.DB {
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // before a Windows drive letter
	}
	uri := url.URL{Scheme: "file", Path: path, RawQuery: settings.Encode()}
	return sql.OpenDB(cachingConnector(uri.String()))
}

// peekSQLite reads a file that may not be ours, and leaves no trace.
func peekSQLite(ctx context.Context, path string, fn func(*Reader) error) error {
	pool := sqlitePool(path, peekSettings(path))
	defer pool.Close()
	return transact(ctx, pool, snapshot, 0, fn)
}

// peekSettings avoids two side effects: a writable connection folds an existing
// log into the file, and a read-only one leaves an empty log where there was none.
func peekSettings(path string) url.Values {
	if exists(path + "-wal") {
		return readerSettings
	}
	return url.Values{"mode": {"rw"}, "_pragma": {waitForLocks}}
}

// createSQLite makes the file if it is missing, and puts it in WAL mode, which
// lasts. A restored backup arrives in another mode.
func (d *DB) createSQLite(ctx context.Context) error {
	if file, err := os.OpenFile(d.path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, privateFile); err == nil {
		file.Close()
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	return d.useWAL(ctx)
}

func (d *DB) useWAL(ctx context.Context) error {
	_, err := d.writePool.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
	return err
}

// withSQLiteMigrationLock runs fn while no other process migrates.
func (d *DB) withSQLiteMigrationLock(ctx context.Context, fn func() error) error {
	path := d.path + "-migrating"
	unlock, err := lockFile(ctx, path, lockTimeout)
	if err != nil {
		return err
	}
	err = fn()
	unlock()
	_ = os.Remove(path) // Whoever still has it open removes it in turn.
	return err
}

// lockFile is [ErrBusy] if another holds the lock for longer than wait. The lock is an
// empty database, so it works wherever SQLite does, and ends with the process that holds it.
func lockFile(ctx context.Context, path string, wait time.Duration) (unlock func(), err error) {
	lock := sqlitePool(path, url.Values{"_txlock": {"immediate"}, "_pragma": {busyTimeout(wait), "journal_mode(OFF)"}})
	held, err := lock.BeginTx(context.WithoutCancel(ctx), nil)
	if err != nil {
		lock.Close()
		return nil, explain(err)
	}
	return func() { _ = held.Rollback(); lock.Close() }, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
