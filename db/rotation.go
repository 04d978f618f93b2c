package db

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// BackUpDaily makes the backup for now's date in UTC, unless it exists, and
// returns its path if it made one. It deletes every automatic copy from keep or
// more days ago, so that erased data ages out, but spares the last good one while
// no backup can be made. If keep is 0 it only removes what a killed backup or
// restore has left. On PostgreSQL it does nothing.
func (d *DB) BackUpDaily(ctx context.Context, now time.Time, keep int) (string, error) {
	if d.onPostgres() {
		return "", nil
	}
	var untidy error
	stem, _ := d.splitName()
	for _, folder := range d.copyFolders() {
		untidy = errors.Join(untidy, sweepPartials(ctx, folder, stem+"."))
	}
	if keep <= 0 {
		return "", explain(untidy)
	}
	copies, err := d.automaticCopies()
	expired := expiredCopies(copies, now, keep)
	untidy = errors.Join(untidy, err)

	file := filepath.Join(d.backupDir, d.copyName("daily", now))
	if exists(file) {
		return "", explain(errors.Join(untidy, removeCopies(expired)))
	}
	err = d.backUpAutomatically(ctx, file)
	if err != nil && len(expired) > 0 && len(copies) > 1 {
		// The expired copies may be what fills the disk.
		if spared := lastGood(ctx, copies); ctx.Err() == nil {
			untidy = errors.Join(untidy, removeCopies(slices.DeleteFunc(slices.Clone(expired), func(c automaticCopy) bool { return c == spared })))
			err = d.backUpAutomatically(ctx, file)
		}
	}
	if err != nil {
		return "", errors.Join(err, explain(untidy))
	}
	return file, explain(errors.Join(untidy, removeCopies(expired)))
}

// backUpBeforeUpgrade keeps one copy for each version and day, so an upgrade
// that fails in a restart loop cannot fill the disk.
func (d *DB) backUpBeforeUpgrade(ctx context.Context, version int64) error {
	name := d.copyName(fmt.Sprintf("before-upgrade-%d", version), time.Now())
	return d.backUpAutomatically(ctx, filepath.Join(d.backupDir, name))
}

func (d *DB) backUpAutomatically(ctx context.Context, file string) error {
	err := os.MkdirAll(d.backupDir, 0o700)
	if err == nil {
		err = copyDatabase(ctx, d.path, file, os.Rename)
	}
	return about("backing up to "+file, err)
}

// copyName turns troubadour.db into, say, troubadour.daily.2030-01-31.db.
func (d *DB) copyName(label string, now time.Time) string {
	stem, extension := d.splitName()
	return stem + "." + label + "." + now.UTC().Format(time.DateOnly) + extension
}

func (d *DB) splitName() (stem, extension string) {
	extension = filepath.Ext(d.path)
	return strings.TrimSuffix(filepath.Base(d.path), extension), extension
}

func (d *DB) copyFolders() []string {
	return slices.Compact([]string{d.backupDir, filepath.Dir(d.path)})
}

// automaticCopy is a file that copyName named.
type automaticCopy struct{ path, date string }

// copyEnding matches what copyName adds to a stem, and captures the date, the extension and a sidecar's suffix.
var copyEnding = regexp.MustCompile(`^\.(?:daily|before-(?:upgrade|restore)-\d+)\.(\d{4}-\d\d-\d\d)(.*?)(-wal|-shm|-journal)?$`)

// automaticCopies lists the newest first, with those of which only a sidecar is left.
func (d *DB) automaticCopies() (copies []automaticCopy, err error) {
	stem, extension := d.splitName()
	for _, folder := range d.copyFolders() {
		entries, failure := readFolder(folder)
		err = errors.Join(err, failure)
		for _, entry := range entries {
			rest, ours := strings.CutPrefix(entry.Name(), stem)
			if match := copyEnding.FindStringSubmatch(rest); ours && match != nil && match[2] == extension {
				copies = append(copies, automaticCopy{filepath.Join(folder, strings.TrimSuffix(entry.Name(), match[3])), match[1]})
			}
		}
	}
	slices.SortFunc(copies, func(a, b automaticCopy) int { return cmp.Or(cmp.Compare(b.date, a.date), cmp.Compare(b.path, a.path)) })
	return slices.Compact(copies), err
}

// expiredCopies cannot tell the age of a copy that a wrong clock dated in the
// future, so such a one goes with the next that expires.
func expiredCopies(copies []automaticCopy, now time.Time, keep int) []automaticCopy {
	day := func(offset int) string { return now.UTC().AddDate(0, 0, offset).Format(time.DateOnly) }
	if len(copies) == 0 || copies[len(copies)-1].date > day(-keep) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(copies), func(c automaticCopy) bool { return c.date > day(-keep) && c.date <= day(1) })
}

// lastGood is the newest copy that passes its check, or failing that the newest.
func lastGood(ctx context.Context, copies []automaticCopy) automaticCopy {
	return copies[max(0, slices.IndexFunc(copies, func(c automaticCopy) bool {
		info, err := os.Stat(c.path)
		return err == nil && info.Size() > 0 && peekSQLite(ctx, c.path, checkSQLite) == nil
	}))]
}

func removeCopies(copies []automaticCopy) (err error) {
	for _, c := range copies {
		err = errors.Join(err, removeDatabase(c.path))
	}
	return err
}
