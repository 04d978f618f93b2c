package db

import (
	"database/sql/driver"
	"errors"
	"path/filepath"
	"testing"
)

func TestClosingFoldsTheLogEvenIfTheWriterHasLostItsConnection(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.db")
	d, err := Open(t.Context(), file, Options{Kind: Sandbox})
	if err != nil {
		t.Fatal(err)
	}
	writer, err := d.writePool.Conn(t.Context())
	if err := errors.Join(err, d.Ping(t.Context())); err != nil {
		t.Fatal(err)
	}
	_ = writer.Raw(func(any) error { return driver.ErrBadConn }) // as when it is interrupted
	if err := d.Close(); err != nil || exists(file+"-wal") {
		t.Errorf("closing gave %v, and left a log: %t", err, exists(file+"-wal"))
	}
}
