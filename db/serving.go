package db

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync"
	"time"
)

// ErrServed means that another process holds the mark that [MarkServed] takes.
var ErrServed = errors.New("another `troubadour serve` is using this database")

// servingLock is a PostgreSQL advisory lock, numbered well clear of the transactions' own.
const servingLock = 100

const servingSuffix = "-serving"

// MarkServed marks a database as served by this process, until release is
// called or the process ends in any way. It needs no schema, so it can come
// before [Open] and keep an upgrade from starting under a running bot.
// PostgreSQL forgets the mark when it restarts.
func MarkServed(ctx context.Context, location string) (release func(), err error) {
	d, err := connect(location, Options{})
	if err != nil {
		return nil, err
	}
	mark := d.markSQLite
	if d.onPostgres() {
		mark = d.markPostgres
	}
	unmark, err := mark(ctx)
	if err != nil {
		d.Close()
		return nil, d.named(err)
	}
	marked.Store(location, true)
	return func() { marked.Delete(location); unmark(); d.Close() }, nil
}

// marked holds the locations whose mark this process has.
var marked sync.Map

func (d *DB) servedByAnother(ctx context.Context) (bool, error) {
	switch {
	case d.ownMark:
		return false, nil
	case d.onPostgres():
		return readAll(ctx, d, func(r *Reader) bool {
			taken, _ := first(column[bool](r, `SELECT NOT pg_try_advisory_xact_lock(hashtext(current_schema()), $1)`, servingLock))
			return taken
		})
	case !exists(d.path + servingSuffix):
		return false, nil
	}
	unmark, err := d.markSQLite(ctx)
	if errors.Is(err, ErrServed) {
		return true, nil
	}
	if err == nil {
		unmark()
	}
	return false, err
}

// markSQLite locks an empty database beside ours. The file stays, since to
// remove it would let two processes lock two files of one name.
func (d *DB) markSQLite(ctx context.Context) (func(), error) {
	// The wait covers a predecessor that has been killed and is not quite gone.
	unlock, err := lockFile(ctx, d.path+servingSuffix, time.Second)
	if errors.Is(err, ErrBusy) {
		return nil, ErrServed
	}
	return unlock, err
}

func (d *DB) markPostgres(ctx context.Context) (func(), error) {
	conn, err := d.readPool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	var taken bool
	err = conn.QueryRowContext(ctx, `SELECT pg_try_advisory_lock(hashtext(current_schema()), $1)`, servingLock).Scan(&taken)
	if err == nil && !taken {
		err = ErrServed
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return func() { conn.Close() }, nil
}

const commandsPrefix = "commands "

// CommandServers lists the servers that may have commands registered for them alone.
func (d *DB) CommandServers(ctx context.Context) (servers []ServerID, err error) {
	names, err := readAll(ctx, d, func(r *Reader) []string { return column[string](r, `SELECT name FROM meta ORDER BY name`) })
	for _, name := range names {
		digits, found := strings.CutPrefix(name, commandsPrefix)
		if id, fault := strconv.ParseInt(digits, 10, 64); found && fault == nil {
			servers = append(servers, ServerID(id))
		}
	}
	return servers, err
}

// NoteCommandServer adds a server to that list, or takes it off.
func (d *DB) NoteCommandServer(ctx context.Context, server ServerID, listed bool) error {
	query := `DELETE FROM meta WHERE name = $1`
	if listed {
		query = `INSERT INTO meta (name, value) VALUES ($1, '') ON CONFLICT DO NOTHING`
	}
	return d.global(ctx, func(tx *Tx) error {
		tx.changeAll(query, commandsPrefix+strconv.FormatInt(int64(server), 10))
		return nil
	})
}
