package db

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"
)

// Reasons for which [Restore] refuses.
var (
	ErrInUse     = errors.New("a bot or another program has the database open; stop it first")
	ErrNoBackup  = errors.New("there is no backup here; check the path")
	ErrBadBackup = errors.New("the file is damaged or is not a database; choose another backup")
)

// Restore checks the backup file and then makes a copy of it the SQLite
// database at location, which nothing may have open. It returns where it put
// the database that was there, if any. A failure changes neither file.
func Restore(ctx context.Context, file, location string) (kept string, err error) {
	if IsPostgres(location) || IsPostgres(file) {
		return "", ErrUsePgDump
	}
	backup, err := connect(file, Options{})
	if err != nil {
		return "", err
	}
	defer backup.Close()
	target, err := connect(location, Options{})
	if err != nil {
		return "", err
	}
	defer target.Close()

	if err := backup.checkAsBackup(ctx); err != nil {
		return "", err
	}
	// A damaged or newer database is what a restore is for.
	if err := target.recognise(ctx); errors.Is(err, ErrForeign) {
		return "", target.named(err)
	}
	err = copyDatabase(ctx, backup.path, target.path, func(partial, _ string) (err error) {
		kept, err = target.replaceWith(ctx, partial)
		return err
	})
	return kept, target.named(err)
}

// checkAsBackup has advice of its own, since the usual advice is to restore a backup.
func (d *DB) checkAsBackup(ctx context.Context) error {
	err := d.named(d.recognise(ctx))
	if err == nil {
		err = d.CheckIntegrity(ctx)
	}
	if errors.Is(err, ErrNoDatabase) {
		return d.named(ErrNoBackup)
	}
	if errors.Is(err, ErrCorrupt) {
		return d.named(ErrBadBackup)
	}
	return err
}

// recognise returns nil for a database that this program can open.
func (d *DB) recognise(ctx context.Context) error {
	migrator, err := d.migrator(migrations())
	if err == nil {
		_, err = d.admit(ctx, "", newestVersion(migrator))
	}
	return err
}

// checkUnused relies on every open connection to a database in WAL mode
// holding a shared lock on its file, which ends when its process does.
func (d *DB) checkUnused(ctx context.Context) error {
	if !exists(d.path) {
		return nil
	}
	pool := sqlitePool(d.path, url.Values{"mode": {"rw"}, "_pragma": {"locking_mode(EXCLUSIVE)"}})
	defer pool.Close()
	_, err := pool.ExecContext(ctx, `BEGIN EXCLUSIVE; ROLLBACK`)
	switch fault := faultOf(err); {
	case errors.Is(fault, ErrBusy):
		return ErrInUse
	case errors.Is(fault, ErrCorrupt):
		return nil
	default:
		return err
	}
}

// replaceWith moves the database aside along with its log, which SQLite would
// otherwise replay onto the new file.
func (d *DB) replaceWith(ctx context.Context, file string) (kept string, err error) {
	if err := d.checkUnused(ctx); err != nil {
		return "", err
	}
	aside := d.unusedRestoreName()
	var moves []move
	for _, suffix := range append([]string{""}, sidecars...) {
		if exists(d.path + suffix) {
			moves = append(moves, move{d.path + suffix, aside + suffix})
		}
	}
	if err := moveAll(append(moves, move{file, d.path})); err != nil || !exists(aside) {
		return "", err
	}
	return aside, nil
}

func (d *DB) unusedRestoreName() string {
	for n := 1; ; n++ {
		name := filepath.Join(filepath.Dir(d.path), d.copyName(fmt.Sprintf("before-restore-%d", n), time.Now()))
		if !exists(name) && !exists(name+"-wal") {
			return name
		}
	}
}

type move struct{ from, to string }

// moveAll makes every move, or undoes those it made.
func moveAll(moves []move) error {
	if len(moves) == 0 {
		return nil
	}
	first := moves[0]
	if err := os.Rename(first.from, first.to); err != nil {
		return err
	}
	if err := moveAll(moves[1:]); err != nil {
		return errors.Join(err, os.Rename(first.to, first.from))
	}
	return nil
}
