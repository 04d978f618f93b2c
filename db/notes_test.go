package db

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

// The tests of storage itself keep notes, in a table of their own.
const createNotes = `CREATE TABLE notes (
	server_id BIGINT NOT NULL REFERENCES servers (id),
	id BIGINT NOT NULL,
	body TEXT,
	PRIMARY KEY (server_id, id)
)`

func openNotes(t testing.TB, location string) *DB {
	t.Helper()
	d := openAs(t, location, Sandbox)
	execute(t, d, createNotes)
	return d
}

func openAs(t testing.TB, location string, kind Kind) *DB {
	t.Helper()
	d, err := Open(t.Context(), location, Options{Kind: kind})
	succeeds(t, err)
	t.Cleanup(func() { d.Close() })
	return d
}

func execute(t testing.TB, d *DB, statement string) {
	t.Helper()
	_, err := d.writePool.ExecContext(t.Context(), statement)
	succeeds(t, err)
}

// addNote numbers the note by reading first, so it fails if writers overlap.
func (tx *Tx) addNote(body string) error {
	var last int64
	if err := tx.row(`SELECT COALESCE(MAX(id), 0) FROM notes WHERE server_id = $1`, tx.server).Scan(&last); err != nil {
		return err
	}
	_, err := tx.exec(`INSERT INTO notes (server_id, id, body) VALUES ($1, $2, $3)`, tx.server, last+1, body)
	return err
}

func (r *Reader) notes() ([]string, error) {
	return r.texts(`SELECT body FROM notes WHERE server_id = $1 ORDER BY id`, r.server)
}

func writeNote(t testing.TB, d *DB, body string) error {
	return d.InServer(t.Context(), 1, func(tx *Tx) error { return tx.addNote(body) })
}

func readNotes(t testing.TB, d *DB) (notes []string) {
	t.Helper()
	succeeds(t, d.Read(t.Context(), 1, func(r *Reader) (err error) {
		notes, err = r.notes()
		return err
	}))
	return notes
}

// migrationsWith returns the real migrations followed by one more.
func migrationsWith(t *testing.T, statement string) fs.FS {
	t.Helper()
	files := fstest.MapFS{"09999_next.sql": {Data: []byte("-- +goose Up\n" + statement + ";\n")}}
	names, err := fs.Glob(migrations(), "*.sql")
	succeeds(t, err)
	for _, name := range names {
		data, err := fs.ReadFile(migrations(), name)
		succeeds(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

// filesBeside returns the bytes of each file in the folder that holds path.
func filesBeside(t testing.TB, path string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	succeeds(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(filepath.Dir(path), entry.Name()))
		succeeds(t, err)
		files[entry.Name()] = string(data)
	}
	return files
}

func succeeds(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func failsWith(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func holdsNotes(t testing.TB, d *DB, want ...string) {
	t.Helper()
	if got := readNotes(t, d); !slices.Equal(got, want) {
		t.Fatalf("the notes are %q, want %q", got, want)
	}
}
