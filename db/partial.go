package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A copy is built under a partial name, with a lock beside it that ends when its
// process does. One whose lock is free was left by a crash.
const (
	partialSuffix = ".partial"
	lockSuffix    = "-copying"
)

// partialName captures a partial copy's name from its own, its lock's or a sidecar's.
var partialName = regexp.MustCompile(`^(.+\.\d+\.partial)(?:-copying|-wal|-shm|-journal)?$`)

// createPartial makes an empty file beside file. Discard removes whatever is left of it.
func createPartial(ctx context.Context, file string) (partial *os.File, discard func(), err error) {
	if !exists(filepath.Dir(file)) {
		return nil, nil, fmt.Errorf("%w (there is no folder %s)", ErrReadOnly, filepath.Dir(file))
	}
	name := fmt.Sprintf("%s.%d%s", file, rand.Uint32(), partialSuffix)
	unlock, err := lockFile(ctx, name+lockSuffix, 0)
	if errors.Is(err, ErrBusy) || err == nil && !exists(name+lockSuffix) {
		// A sweep came upon the lock before it was held.
		if err == nil {
			unlock()
		}
		return createPartial(ctx, file)
	} else if err != nil {
		return nil, nil, err
	}
	discard = func() { _ = removePartial(name, unlock) } // The next sweep tries again.
	if partial, err = os.OpenFile(name, os.O_CREATE|os.O_EXCL|os.O_RDWR, privateFile); err != nil {
		discard()
		return nil, nil, err
	}
	return partial, discard, nil
}

// sweepPartials removes the abandoned copies in a folder: those with a lock of
// ours beside them, and those without whose names start with prefix.
func sweepPartials(ctx context.Context, folder, prefix string) error {
	entries, err := readFolder(folder)
	for _, entry := range entries {
		match := partialName.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		name := filepath.Join(folder, match[1])
		switch {
		case exists(name + lockSuffix):
			unlock, failure := lockFile(ctx, name+lockSuffix, 0)
			if failure == nil {
				failure = removePartial(name, unlock)
			}
			if !errors.Is(failure, ErrBusy) {
				err = errors.Join(err, failure)
			}
		case strings.HasPrefix(match[1], prefix):
			err = errors.Join(err, removeDatabase(name))
		}
	}
	return err
}

func removePartial(name string, unlock func()) error {
	err := removeDatabase(name)
	unlock() // Windows removes no file that is open.
	if err != nil {
		return err
	}
	return remove(name + lockSuffix)
}

// removeDatabase removes a file along with its sidecars.
func removeDatabase(path string) error {
	err := remove(path)
	for _, suffix := range sidecars {
		err = errors.Join(err, remove(path+suffix))
	}
	return err
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// readFolder finds nothing in a folder that has yet to be made.
func readFolder(folder string) ([]os.DirEntry, error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return entries, err
}
