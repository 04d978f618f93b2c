package bottest

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"troubadour/db"
	"troubadour/db/dbtest"
)

// blankFile is a SQLite database that has only been migrated, which costs as much as a short test does.
var blankFile = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "troubadour-blank")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "blank.db")
	d, err := db.Open(context.Background(), file, db.Options{Kind: db.Sandbox})
	if err != nil {
		return nil, err
	}
	if err := d.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
})

// blankDatabase gives the location of one in which nobody has played.
func blankDatabase(t testing.TB) string {
	t.Helper()
	location := dbtest.Location(t)
	if db.IsPostgres(location) {
		return location
	}
	blank, err := blankFile()
	if err == nil {
		err = os.WriteFile(location, blank, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return location
}
