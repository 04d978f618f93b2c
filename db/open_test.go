package db

import (
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"troubadour/db/dbtest"
)

func TestADatabaseKeepsTheKindItWasCreatedAs(t *testing.T) {
	location := dbtest.Location(t)
	openAs(t, location, Live).Close()
	_, err := Open(t.Context(), location, Options{Kind: Sandbox})
	failsWith(t, err, ErrWrongKind)
	if kind := openAs(t, location, "").Kind(); kind != Live {
		t.Errorf("a data command found kind %q", kind)
	}
}

func TestADataCommandCreatesNothing(t *testing.T) {
	location := dbtest.Location(t)
	for range 2 {
		_, err := Open(t.Context(), location, Options{})
		failsWith(t, err, ErrNoDatabase)
	}
	if !IsPostgres(location) && len(filesBeside(t, location)) > 0 {
		t.Error("a file was created")
	}
}

func TestARefusedDatabaseIsLeftUntouched(t *testing.T) {
	for want, create := range map[error]func(location string){
		ErrNewer: func(location string) {
			d, err := open(t.Context(), location, Options{Kind: Live}, migrationsWith(t, createNotes))
			succeeds(t, err)
			d.Close()
		},
		ErrWrongKind: func(location string) { openAs(t, location, Sandbox).Close() },
		ErrForeign: func(location string) {
			if !IsPostgres(location) {
				succeeds(t, os.WriteFile(location, nil, 0o600))
			}
			d, err := connect(location, Options{})
			succeeds(t, err)
			execute(t, d, `CREATE TABLE recipes (name TEXT)`)
			d.Close()
		},
	} {
		location := dbtest.Location(t)
		create(location)
		var before map[string]string
		if !IsPostgres(location) {
			before = filesBeside(t, location)
		}
		_, err := Open(t.Context(), location, Options{Kind: Live})
		failsWith(t, err, want)
		if before != nil && !maps.Equal(before, filesBeside(t, location)) {
			t.Errorf("the files changed on: %v", want)
		}
	}
}

func TestProcessesThatStartTogetherMigrateOnce(t *testing.T) {
	location := dbtest.Location(t)
	startTogether := func(start func() (*DB, error)) {
		var group errgroup.Group
		for range 4 {
			group.Go(func() error {
				d, err := start()
				if err != nil {
					return err
				}
				return d.Close()
			})
		}
		succeeds(t, group.Wait())
	}
	startTogether(func() (*DB, error) { return Open(t.Context(), location, Options{Kind: Sandbox}) })
	d := openNotes(t, location)
	succeeds(t, writeNote(t, d, "a"))

	next := migrationsWith(t, `UPDATE notes SET body = body || '!'`)
	startTogether(func() (*DB, error) { return open(t.Context(), location, Options{Kind: Sandbox}, next) })
	holdsNotes(t, d, "a!")
}

func TestAFileIsBackedUpBeforeItIsMigrated(t *testing.T) {
	path := dbtest.SQLite(t)
	old := openNotes(t, path)
	succeeds(t, writeNote(t, old, "kept"))
	old.Close()

	options := Options{Kind: Sandbox, BackupDir: filepath.Join(t.TempDir(), "backups")}
	d, err := open(t.Context(), path, options, migrationsWith(t, `DELETE FROM notes`))
	succeeds(t, err)
	defer d.Close()
	holdsNotes(t, d)
	backups, _ := filepath.Glob(filepath.Join(options.BackupDir, "*"))
	if len(backups) != 1 {
		t.Fatalf("the backups are %q", backups)
	}
	holdsNotes(t, openAs(t, backups[0], ""), "kept")
}

func TestAnUpgradeThatFailsLeavesTheOldVersionWhole(t *testing.T) {
	path := dbtest.SQLite(t)
	old := openNotes(t, path)
	succeeds(t, writeNote(t, old, "kept"))
	old.Close()

	for statement, backupDir := range map[string]string{
		"DELETE FROM notes;\nDELETE FROM missing": "",
		"DELETE FROM notes":                       filepath.Join(path, "not a folder"),
	} {
		if _, err := open(t.Context(), path, Options{Kind: Sandbox, BackupDir: backupDir}, migrationsWith(t, statement)); err == nil {
			t.Fatalf("%q succeeded", statement)
		}
		holdsNotes(t, openAs(t, path, Sandbox), "kept")
	}
}

func TestAnyFileNameIsTakenLiterally(t *testing.T) {
	names := []string{"a b.db", "50%25.db", "#1&x=y.db", "勇者's.db"}
	if runtime.GOOS != "windows" {
		names = append(names, "what?mode=memory", ":memory:", "file:x", `a\b`)
	}
	for _, name := range names {
		t.Chdir(t.TempDir())
		openAs(t, name, Live).Close()
		if got := slices.Collect(maps.Keys(filesBeside(t, name))); !slices.Equal(got, []string{name}) {
			t.Errorf("%q made %q", name, got)
		}
	}
}

func TestAWrongLocationIsRefusedWithoutItsPassword(t *testing.T) {
	for _, location := range []string{
		"", t.TempDir(), "mysql://ann:hunter2@127.0.0.1/game", "postgres://ann:hunter2%zz@127.0.0.1/game", "host=127.0.0.1 password=hunter2",
	} {
		_, err := Open(t.Context(), location, Options{Kind: Live})
		failsWith(t, err, ErrLocation)
		if strings.Contains(err.Error(), "hunter2") {
			t.Error(err)
		}
	}
}

func TestSQLiteIsDurablePrivateAndChecked(t *testing.T) {
	d := openAs(t, dbtest.SQLite(t), Live)
	for pragma, want := range map[string]string{
		"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "secure_delete": "1", "busy_timeout": "30000",
	} {
		var got string
		succeeds(t, d.writePool.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got))
		if got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
	info, err := os.Stat(d.path)
	succeeds(t, err)
	if runtime.GOOS != "windows" && info.Mode().Perm() != privateFile {
		t.Errorf("the file's mode is %v", info.Mode())
	}
}
