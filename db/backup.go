package db

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
)

// Reasons for which a backup or a restore is refused.
var (
	ErrUsePgDump  = errors.New("back PostgreSQL up with pg_dump, and restore it with pg_restore")
	ErrFileExists = errors.New("the file already exists, and a backup replaces nothing; choose another name")
)

// Backup writes one snapshot of a SQLite database to a new file, while play
// goes on. The file appears whole and checked, or not at all.
func (d *DB) Backup(ctx context.Context, file string) error {
	if d.onPostgres() {
		return ErrUsePgDump
	}
	if exists(file) || d.ownsName(file) {
		return about(file, ErrFileExists)
	}
	return about(file, copyDatabase(ctx, d.path, file, renameNew))
}

// ownsName reports whether SQLite may come to use file for this database.
func (d *DB) ownsName(file string) bool {
	folder, _ := os.Stat(filepath.Dir(file))
	ours, _ := os.Stat(filepath.Dir(d.path))
	for _, suffix := range sidecars {
		if os.SameFile(folder, ours) && filepath.Base(file) == filepath.Base(d.path)+suffix {
			return true
		}
	}
	return false
}

// sidecars end the names of the files that SQLite keeps beside a database.
var sidecars = []string{"-wal", "-shm", "-journal"}

// copyDatabase builds a checked copy of source beside file, and then has
// install give it that name.
func copyDatabase(ctx context.Context, source, file string, install func(partial, file string) error) error {
	file, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	_ = sweepPartials(ctx, filepath.Dir(file), filepath.Base(file)+".") // What cannot be removed is no reason to make no copy.
	partial, discard, err := createPartial(ctx, file)
	if err != nil {
		return err
	}
	defer discard()

	err = vacuumInto(ctx, source, partial.Name())
	if err == nil {
		err = partial.Sync()
	}
	if err := errors.Join(err, partial.Close()); err != nil {
		return err
	}
	if err := peekSQLite(ctx, partial.Name(), checkSQLite); err != nil {
		return err
	}
	if err := install(partial.Name(), file); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(file))
}

// vacuumInto copies only live rows, so erased text never reaches a backup.
func vacuumInto(ctx context.Context, source, file string) error {
	pool := sqlitePool(source, peekSettings(source))
	defer pool.Close()
	_, err := pool.ExecContext(ctx, `VACUUM INTO $1`, file)
	return err
}

// renameNew is os.Rename that replaces nothing.
func renameNew(from, to string) error {
	switch err := os.Link(from, to); {
	case err == nil:
		return os.Remove(from)
	case exists(to):
		return ErrFileExists
	default: // Not every file system has hard links.
		return os.Rename(from, to)
	}
}

// syncFolder makes a rename survive a power cut. Windows has no such call.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	return folder.Sync()
}
