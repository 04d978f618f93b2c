package script

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"troubadour/bot/sandbox"
)

// newestSent stands for the newest file that the bot has sent.
const newestSent = "sent"

// open finds the file that a line uploads: among those that the bot has sent, or else on disk.
func (r *Runner) open(path string) (sandbox.File, error) {
	if file, sent := r.sent[path]; sent {
		return file, nil
	}
	// A script that was written on Windows plays anywhere.
	for _, spelt := range []string{path, strings.ReplaceAll(path, `\`, "/")} {
		places := []string{spelt}
		if r.opts.Folder != "" && !filepath.IsAbs(spelt) {
			places = append(places, filepath.Join(r.opts.Folder, spelt))
		}
		for _, place := range places {
			if data, err := readUpload(place); err == nil {
				return sandbox.File{Name: filepath.Base(place), Data: data}, nil
			} else if !errors.Is(err, fs.ErrNotExist) {
				return sandbox.File{}, r.wrong("cannot upload the file: %w", err)
			}
		}
	}
	if path == newestSent {
		return sandbox.File{}, r.wrong("the bot has sent no file yet")
	}
	return sandbox.File{}, r.wrong("there is no file %s; a path starts from the working directory, or else from the script's folder", path)
}

// readUpload reads no more than shows that a file is too large.
func readUpload(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New(path + " is a folder or a device")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, sandbox.MaxUpload+1))
}
