package db

import (
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"strings"
	"syscall"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Faults of the storage itself, which any call may return. Each says what the
// host can do.
var (
	ErrFull        = errors.New("the disk is full; free some space")
	ErrReadOnly    = errors.New("cannot write there; check that the folder exists and that the bot's user may write to it and to the database's files")
	ErrCorrupt     = errors.New("the file is damaged or is not a database; check the path, or load a backup with `troubadour restore`")
	ErrBusy        = errors.New("another program is keeping the database locked; close it, or try again")
	ErrUnreachable = errors.New("cannot reach PostgreSQL; check that it is running, and the host and port in the URL")
	ErrLogin       = errors.New("PostgreSQL refused the login; check the user, password and database name in the URL")
)

// Reasons for which [Open] refuses a database.
var (
	ErrLocation   = errors.New("the database must be a file's path, or a URL such as postgres://user:password@host/name with any symbols in the password percent-encoded")
	ErrNoDatabase = errors.New("there is no database here; check the path, or run `troubadour serve` to create one")
	ErrForeign    = errors.New("this database belongs to another program; give Troubadour a new file or an empty database")
	ErrNewer      = errors.New("a newer version of Troubadour wrote this database; upgrade, or restore a backup from before the upgrade")
	ErrWrongKind  = errors.New("live and sandbox games cannot share a database; choose another with --db")
)

// Passing reports whether err is a fault of the storage as a whole, which says
// nothing about the data that was being changed.
func Passing(err error) bool {
	return errors.Is(err, ErrUnreachable) || errors.Is(err, ErrFull) || errors.Is(err, ErrReadOnly) || errors.Is(err, ErrLogin)
}

// explain puts plain words in front of a driver's error, where there are any.
func explain(err error) error {
	fault := faultOf(err)
	if fault == nil || errors.Is(err, fault) {
		return err
	}
	return fmt.Errorf("%w (%w)", fault, err)
}

// named explains err and says which database it is about.
func (d *DB) named(err error) error { return about(d.name, err) }

func about(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, explain(err))
}

func faultOf(err error) error {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return sqliteFault(cause.Code())
	}
	if cause, ok := errors.AsType[*pgconn.PgError](err); ok {
		return postgresFault(cause.Code)
	}
	_, network := errors.AsType[*net.OpError](err)
	_, garbled := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case garbled: // JSON that is cut short ends as a dropped connection does
		return nil
	case network, cannotConnect(err), errors.Is(err, driver.ErrBadConn),
		errors.Is(err, pgconn.ErrConnClosed), errors.Is(err, io.ErrUnexpectedEOF):
		return ErrUnreachable
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return ErrFull
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ErrReadOnly
	default:
		return nil
	}
}

func cannotConnect(err error) bool {
	_, ok := errors.AsType[*pgconn.ConnectError](err)
	return ok
}

func sqliteFault(extendedCode int) error {
	if extendedCode == sqlite3.SQLITE_IOERR_SHMSIZE {
		return ErrFull
	}
	switch extendedCode & 0xff {
	case sqlite3.SQLITE_FULL:
		return ErrFull
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return ErrReadOnly
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return ErrCorrupt
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		return ErrBusy
	default:
		return nil
	}
}

func postgresFault(state string) error {
	switch state {
	case "53100": // disk_full
		return ErrFull
	case "25006", "42501": // read_only_sql_transaction, insufficient_privilege
		return ErrReadOnly
	case "XX001", "XX002": // data_corrupted, index_corrupted
		return ErrCorrupt
	case "55P03", "40P01", "40001": // lock_not_available, deadlock_detected, serialization_failure
		return ErrBusy
	case "28000", "28P01", "3D000": // invalid_authorization, invalid_password, invalid_catalog_name
		return ErrLogin
	}
	// Connection exceptions, shutdowns and too_many_connections.
	if strings.HasPrefix(state, "08") || strings.HasPrefix(state, "57P") || state == "53300" {
		return ErrUnreachable
	}
	return nil
}
