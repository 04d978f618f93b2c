package db

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"troubadour/db/dbtest"
)

// backupOf returns a backup that holds one note.
func backupOf(t *testing.T, note string) string {
	t.Helper()
	d, file := openNotes(t, dbtest.SQLite(t)), dbtest.SQLite(t)
	succeeds(t, writeNote(t, d, note))
	succeeds(t, d.Backup(t.Context(), file))
	return file
}

// closedWith returns a database that holds one note, and that nothing has open.
func closedWith(t *testing.T, note string) string {
	t.Helper()
	d := openNotes(t, dbtest.SQLite(t))
	succeeds(t, errors.Join(writeNote(t, d, note), d.Close()))
	return d.path
}

func TestABackupTakenDuringPlayHoldsOnlyWholeTransactions(t *testing.T) {
	d := openNotes(t, dbtest.SQLite(t))
	writePair := func(tx *Tx) error { return errors.Join(tx.addNote("a"), tx.addNote("b")) }
	succeeds(t, d.InServer(t.Context(), 1, writePair))
	playing, stop := context.WithCancel(t.Context())
	var play errgroup.Group
	play.Go(func() (err error) {
		for playing.Err() == nil && err == nil {
			err = d.InServer(t.Context(), 1, writePair)
		}
		return err
	})
	file, location := dbtest.SQLite(t), dbtest.SQLite(t)
	err := d.Backup(t.Context(), file)
	stop()
	succeeds(t, errors.Join(err, play.Wait()))

	kept, err := Restore(t.Context(), file, location)
	succeeds(t, err)
	if n := len(readNotes(t, openAs(t, location, Sandbox))); n == 0 || n%2 != 0 || kept != "" {
		t.Errorf("restored %d notes, and kept %q", n, kept)
	}
	if files := filesBeside(t, file); len(files) != 1 {
		t.Errorf("the backup is %d files", len(files))
	}
}

func TestABackupReplacesNothing(t *testing.T) {
	d, earlier := openNotes(t, dbtest.SQLite(t)), backupOf(t, "earlier")
	for _, file := range []string{d.path, d.path + "-wal", d.path + "-journal", earlier} {
		failsWith(t, d.Backup(t.Context(), file), ErrFileExists)
	}
	failsWith(t, renameNew(backupOf(t, "racing"), earlier), ErrFileExists)
	failsWith(t, d.Backup(t.Context(), filepath.Join(t.TempDir(), "missing", "b.db")), ErrReadOnly)
	holdsNotes(t, openAs(t, earlier, ""), "earlier")
}

func TestARestoreKeepsTheDatabaseItReplaces(t *testing.T) {
	location := closedWith(t, "first")
	first, err := Restore(t.Context(), backupOf(t, "second"), location)
	succeeds(t, err)
	second, err := Restore(t.Context(), backupOf(t, "third"), location)
	succeeds(t, err)
	holdsNotes(t, openAs(t, first, ""), "first")
	holdsNotes(t, openAs(t, second, ""), "second")
	holdsNotes(t, openAs(t, location, Sandbox), "third")
}

func TestARestoreReplacesADamagedOrCrashedDatabase(t *testing.T) {
	running := openNotes(t, dbtest.SQLite(t))
	succeeds(t, writeNote(t, running, "only in the log"))
	for _, damaged := range []bool{false, true} {
		location := dbtest.SQLite(t)
		for name, data := range filesBeside(t, running.path) {
			if damaged {
				data = "damaged" + data
			}
			succeeds(t, os.WriteFile(filepath.Join(filepath.Dir(location), name), []byte(data), 0o600))
		}
		kept, err := Restore(t.Context(), backupOf(t, "restored"), location)
		succeeds(t, err)
		holdsNotes(t, openAs(t, location, Sandbox), "restored")
		if !damaged {
			holdsNotes(t, openAs(t, kept, ""), "only in the log")
		}
	}
}

func TestARestoreIsRefusedWhileABotHasTheDatabaseOpen(t *testing.T) {
	location := backupOf(t, "playing")
	d := openAs(t, location, Sandbox)
	_, err := Restore(t.Context(), backupOf(t, "old"), location)
	failsWith(t, err, ErrInUse)
	succeeds(t, writeNote(t, d, "on"))
	holdsNotes(t, d, "playing", "on")
}

func TestABadBackupIsRefusedAndNothingChanges(t *testing.T) {
	location := closedWith(t, "precious")
	before := filesBeside(t, location)
	alter := func(statement string) func(string) error {
		return func(file string) error {
			d := openAs(t, file, "")
			execute(t, d, statement)
			return d.Close()
		}
	}
	for _, c := range []struct {
		spoil func(file string) error
		want  error
	}{
		{os.Remove, ErrNoBackup},
		{func(file string) error { return os.Truncate(file, 0) }, ErrNoBackup},
		{func(file string) error { return os.Truncate(file, 3*4096) }, ErrBadBackup},
		{damageAPage, ErrBadBackup},
		{alter(`UPDATE ` + versionTable + ` SET version_id = 9999`), ErrNewer},
		{alter(`DROP TABLE ` + versionTable), ErrForeign},
	} {
		file := backupOf(t, "bad")
		succeeds(t, c.spoil(file))
		_, err := Restore(t.Context(), file, location)
		failsWith(t, err, c.want)
		if !maps.Equal(before, filesBeside(t, location)) {
			t.Errorf("the files changed on: %v", err)
		}
	}
}

func TestMovesThatFailPartWayAreUndone(t *testing.T) {
	path := closedWith(t, "precious")
	before := filesBeside(t, path)
	failsWith(t, moveAll([]move{{path, path + ".old"}, {path + ".missing", path}}), os.ErrNotExist)
	if !maps.Equal(before, filesBeside(t, path)) {
		t.Error("the files changed")
	}
}

func TestDailyBackupsRotateAndSpareOtherFiles(t *testing.T) {
	d := openNotes(t, dbtest.SQLite(t))
	d.backupDir = t.TempDir()
	spared := []string{"other.daily.2020-01-01.db", "troubadour.daily.2020-01-01.db.gz", "troubadour.mine.2020-01-01.db"}
	expired := []string{"troubadour.before-restore-1.2020-01-01.db-wal", "troubadour.before-upgrade-1.2020-01-01.db", "troubadour.daily.2020-01-01.db.123.partial"}
	for _, name := range slices.Concat(spared, expired) {
		succeeds(t, os.WriteFile(filepath.Join(d.backupDir, name), nil, 0o600))
	}
	made := 0
	for hours := 0; hours < 4*24; hours += 12 {
		file, err := d.BackUpDaily(t.Context(), time.Date(2030, 1, 30, hours, 0, 0, 0, time.UTC), 2)
		succeeds(t, err)
		if file != "" {
			made++
		}
	}
	want := slices.Sorted(slices.Values(append(spared, "troubadour.daily.2030-02-01.db", "troubadour.daily.2030-02-02.db")))
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(filesBeside(t, filepath.Join(d.backupDir, "any"))))); diff != "" || made != 4 {
		t.Errorf("made %d backups in 4 days\n%s", made, diff)
	}
}

func TestNoBackupIsDeletedUnlessANewOneWasMade(t *testing.T) {
	path := closedWith(t, "a")
	d, now := openAs(t, path, ""), time.Now()
	good, err := d.BackUpDaily(t.Context(), now, 1)
	succeeds(t, err)
	if file, err := d.BackUpDaily(t.Context(), now.AddDate(1, 0, 0), 0); file != "" || err != nil {
		t.Errorf("with backups off: %q, %v", file, err)
	}
	execute(t, d, orphanNotes)
	_, err = d.BackUpDaily(t.Context(), now.AddDate(1, 0, 0), 1)
	failsWith(t, err, ErrCorrupt)
	holdsNotes(t, openAs(t, good, ""), "a")
}

func TestPostgresIsBackedUpByItsOwnTools(t *testing.T) {
	location := dbtest.Postgres(t)
	failsWith(t, openAs(t, location, Live).Backup(t.Context(), dbtest.SQLite(t)), ErrUsePgDump)
	_, err := Restore(t.Context(), backupOf(t, "a"), location)
	failsWith(t, err, ErrUsePgDump)
}
