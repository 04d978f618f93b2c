package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// BackUpDaily makes the backup for now's date in UTC, unless it exists, and
// returns its path if it made one. Once that backup is safe, it deletes every
// automatic copy from keep or more days ago, so that erased data ages out.
// It does nothing if keep is 0, or on PostgreSQL.
func (d *DB) BackUpDaily(ctx context.Context, now time.Time, keep int) (string, error) {
	if keep <= 0 || d.onPostgres() {
		return "", nil
	}
	file := filepath.Join(d.backupDir, d.copyName("daily", now))
	if exists(file) {
		file = ""
	} else if err := d.backUpAutomatically(ctx, file); err != nil {
		return "", err
	}
	expired := now.UTC().AddDate(0, 0, -keep).Format(time.DateOnly)
	return file, errors.Join(d.deleteCopies(d.backupDir, expired), d.deleteCopies(filepath.Dir(d.path), expired))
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

// copyEnding matches what copyName adds to a stem, and captures the date and extension.
var copyEnding = regexp.MustCompile(`^\.(?:daily|before-(?:upgrade|restore)-\d+)\.(\d{4}-\d\d-\d\d)(.*?)(?:\.\d+\.partial)?(?:-wal|-shm|-journal)?$`)

// deleteCopies deletes the files in folder that copyName named, dated expired
// or earlier, along with whatever a crash left of them.
func (d *DB) deleteCopies(folder, expired string) error {
	stem, extension := d.splitName()
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		rest, ours := strings.CutPrefix(entry.Name(), stem)
		if match := copyEnding.FindStringSubmatch(rest); ours && match != nil && match[1] <= expired && match[2] == extension {
			if failure := os.Remove(filepath.Join(folder, entry.Name())); !errors.Is(failure, fs.ErrNotExist) {
				err = errors.Join(err, failure)
			}
		}
	}
	return explain(err)
}
