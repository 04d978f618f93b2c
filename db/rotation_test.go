package db

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"troubadour/db/dbtest"
)

func namesIn(t *testing.T, folder string) []string {
	return slices.Sorted(maps.Keys(filesBeside(t, filepath.Join(folder, "any"))))
}

func backUpOn(t *testing.T, d *DB, keep int, days ...int) {
	t.Helper()
	for _, day := range days {
		_, err := d.BackUpDaily(t.Context(), noon.AddDate(0, 0, day), keep)
		succeeds(t, err)
	}
}

func TestWhileNoBackupCanBeMadeExpiredOnesGoButForTheLastGoodOne(t *testing.T) {
	d := openNotes(t, dbtest.SQLite(t))
	d.backupDir = t.TempDir()
	succeeds(t, writeNote(t, d, "a"))
	backUpOn(t, d, 4, 0, 1, 2, 3)
	succeeds(t, damageAPage(filepath.Join(d.backupDir, "troubadour.daily.2030-01-10.db")))
	execute(t, d, orphanNotes)
	for _, c := range []struct {
		day  int
		left []string
	}{
		{5, []string{"troubadour.daily.2030-01-09.db", "troubadour.daily.2030-01-10.db"}},
		{50, []string{"troubadour.daily.2030-01-09.db"}},
		{51, []string{"troubadour.daily.2030-01-09.db"}},
	} {
		_, err := d.BackUpDaily(t.Context(), noon.AddDate(0, 0, c.day), 4)
		failsWith(t, err, ErrCorrupt)
		same(t, namesIn(t, d.backupDir), c.left)
	}
}

func TestABackupDatedInTheFutureExpiresLikeAnother(t *testing.T) {
	d := openNotes(t, dbtest.SQLite(t))
	d.backupDir = t.TempDir()
	backUpOn(t, d, 2, 365, 0, 1)
	same(t, len(namesIn(t, d.backupDir)), 3)
	backUpOn(t, d, 2, 2)
	same(t, namesIn(t, d.backupDir), []string{"troubadour.daily.2030-01-08.db", "troubadour.daily.2030-01-09.db"})
}

// abandon leaves what a killed copy does: its files, with nobody holding the lock.
func abandon(t *testing.T, file string, suffixes ...string) (left []string) {
	for _, suffix := range append(suffixes, "") {
		left = append(left, file+".123.partial"+suffix)
		succeeds(t, os.WriteFile(file+".123.partial"+suffix, nil, 0o600))
	}
	return left
}

func TestWhatAKilledCopyLeftGoesAndACopyInProgressStays(t *testing.T) {
	for _, keep := range []int{0, 7} {
		d := openNotes(t, dbtest.SQLite(t))
		d.backupDir = t.TempDir()
		beside := filepath.Dir(d.path)
		left := slices.Concat(
			abandon(t, filepath.Join(d.backupDir, d.copyName("daily", noon)), lockSuffix, "-journal"),
			abandon(t, filepath.Join(beside, "by-hand.db"), lockSuffix),
			abandon(t, d.path), // a restore by a version that took no lock
		)
		foreign := abandon(t, filepath.Join(beside, "film.mkv"))[0]

		copied := filepath.Join(beside, "troubadour.mine.db")
		succeeds(t, copyDatabase(t.Context(), d.path, copied, func(partial, file string) error {
			backUpOn(t, d, keep, 0)
			return os.Rename(partial, file)
		}))
		same(t, slices.DeleteFunc(left, func(file string) bool { return !exists(file) }), nil)
		same(t, []bool{exists(foreign), exists(copied)}, []bool{true, true})
	}
}

func TestTheNextBackupOrRestoreRemovesWhatAKilledOneLeft(t *testing.T) {
	d, file, location := openNotes(t, dbtest.SQLite(t)), dbtest.SQLite(t), dbtest.SQLite(t)
	abandon(t, file, lockSuffix)
	abandon(t, location)
	succeeds(t, d.Backup(t.Context(), file))
	_, err := Restore(t.Context(), file, location)
	succeeds(t, err)
	same(t, slices.Concat(namesIn(t, filepath.Dir(file)), namesIn(t, filepath.Dir(location))), []string{"troubadour.db", "troubadour.db"})
}

func TestABackupThatIsCalledOffLeavesNothingAndDeletesNothing(t *testing.T) {
	d := openNotes(t, dbtest.SQLite(t))
	d.backupDir = t.TempDir()
	backUpOn(t, d, 2, 0, 1)
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	_, err := d.BackUpDaily(ctx, noon.AddDate(1, 0, 0), 2)
	failsWith(t, err, context.DeadlineExceeded)
	same(t, len(namesIn(t, d.backupDir)), 2)
}
