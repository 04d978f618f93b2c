package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"
)

// versionTable also tells our databases from those of other programs.
const versionTable = "troubadour_migrations"

//go:embed migrations/*.sql
var embedded embed.FS

func migrations() fs.FS {
	folder, _ := fs.Sub(embedded, "migrations") // fails only on a malformed name
	return folder
}

// identity is what a database says about itself. An empty one has version 0.
type identity struct {
	version int64
	kind    Kind
}

// prepare checks the database, and only then changes it.
func (d *DB) prepare(ctx context.Context, want Kind, migrations fs.FS) error {
	migrator, err := d.migrator(migrations)
	if err != nil {
		return err
	}
	newest := newestVersion(migrator)
	found, err := d.admit(ctx, want, newest)
	if err != nil {
		return err
	}
	if found.version < newest {
		if err := d.migrate(ctx, want, migrator); err != nil {
			return err
		}
	}
	if want == "" {
		d.kind = found.kind
		return d.Ping(ctx)
	}
	d.kind = want
	return d.claim(ctx, want)
}

func (d *DB) migrator(migrations fs.FS) (*goose.Provider, error) {
	dialect := goose.DialectSQLite3
	if d.onPostgres() {
		dialect = goose.DialectPostgres
	}
	return goose.NewProvider(dialect, d.writePool, migrations,
		goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
}

func newestVersion(migrator *goose.Provider) int64 {
	sources := migrator.ListSources()
	return sources[len(sources)-1].Version
}

// admit returns the database's identity, or the reason to leave it alone.
func (d *DB) admit(ctx context.Context, want Kind, newest int64) (identity, error) {
	var found identity
	var err error
	switch {
	case d.onPostgres():
		err = d.readGlobal(ctx, func(r *Reader) error { return found.read(r, postgresTables, newest) })
	case exists(d.path):
		err = peekSQLite(ctx, d.path, func(r *Reader) error { return found.read(r, sqliteTables, newest) })
	}
	switch {
	case err != nil:
		return found, err
	case want == "" && found.kind == "":
		return found, ErrNoDatabase
	default:
		return found, checkKind(found.kind, want)
	}
}

func (id *identity) read(r *Reader, listTables string, newest int64) error {
	tables, err := r.texts(listTables)
	if err != nil || len(tables) == 0 {
		return err
	}
	if !slices.Contains(tables, versionTable) {
		return ErrForeign
	}
	if err := r.row(`SELECT COALESCE(MAX(version_id), 0) FROM ` + versionTable).Scan(&id.version); err != nil {
		return err
	}
	if id.version > newest {
		return fmt.Errorf("%w (its schema is version %d, and this program knows up to %d)", ErrNewer, id.version, newest)
	}
	if id.version > 0 {
		id.kind, err = r.kind()
	}
	return err
}

func checkKind(found, want Kind) error {
	if found != "" && want != "" && found != want {
		return fmt.Errorf("this is a %s database, and %w", found, ErrWrongKind)
	}
	return nil
}

func (d *DB) migrate(ctx context.Context, want Kind, migrator *goose.Provider) error {
	withLock := d.withSQLiteMigrationLock
	if d.onPostgres() {
		withLock = d.withPostgresMigrationLock
	}
	return withLock(ctx, func() error {
		// Another process may have done the work while this one waited.
		newest := newestVersion(migrator)
		found, err := d.admit(ctx, want, newest)
		if err != nil || found.version == newest {
			return err
		}
		if err := d.checkNoOlderBot(ctx, found.version); err != nil {
			return err
		}
		if !d.onPostgres() {
			if err := d.readyForMigration(ctx, found.version); err != nil {
				return err
			}
		}
		_, err = migrator.Up(ctx)
		return err
	})
}

func (d *DB) readyForMigration(ctx context.Context, version int64) error {
	if version == 0 {
		return d.createSQLite(ctx)
	}
	return d.backUpBeforeUpgrade(ctx, version)
}

// claim marks a new database with its kind. On any other it proves that the
// bot can write, before a player finds out that it cannot.
func (d *DB) claim(ctx context.Context, want Kind) error {
	if !d.onPostgres() {
		if err := d.useWAL(ctx); err != nil {
			return err
		}
	}
	return d.global(ctx, func(tx *Tx) error {
		if _, err := tx.exec(`INSERT INTO meta (name, value) VALUES ('kind', $1) ON CONFLICT DO NOTHING`, want); err != nil {
			return err
		}
		found, err := tx.kind()
		if err != nil {
			return err
		}
		return checkKind(found, want)
	})
}

func (r *Reader) kind() (Kind, error) {
	var kind Kind
	err := r.row(`SELECT value FROM meta WHERE name = 'kind'`).Scan(&kind)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return kind, err
}
