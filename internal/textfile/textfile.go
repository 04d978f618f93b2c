// Package textfile reads text as editors save it, and hands back UTF-8 with
// "\n" line ends and no byte-order mark.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// ErrTooLarge is wrapped by the error for a file over its size limit.
var ErrTooLarge = errors.New("the file is too large")

// Read returns the clean text of the file at path, which may hold at most
// limit bytes. Its errors name the file; a missing one is [fs.ErrNotExist].
func Read(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readFile(file, path, limit)
}

// ReadFS is [Read] for a file of fsys.
func ReadFS(fsys fs.FS, name string, limit int64) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readFile(file, name, limit)
}

// Decode returns the clean text of a file that is already in memory.
func Decode(raw []byte) ([]byte, error) {
	return io.ReadAll(NewReader(bytes.NewReader(raw)))
}

func readFile(file fs.File, name string, limit int64) ([]byte, error) {
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: this is a folder; name a file", name)
	}
	raw, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(raw)) > limit {
		return nil, fmt.Errorf("%s: %w: the limit is %s", name, ErrTooLarge, size(limit))
	}
	text, err := Decode(raw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return text, nil
}

func size(n int64) string {
	switch {
	case n%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", n>>20)
	case n%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", n>>10)
	default:
		return fmt.Sprintf("%d bytes", n)
	}
}
