package db

import (
	"crypto/rand"
	"errors"
	"maps"
	"net"
	"net/url"
	"os"
	"strings"
	"testing"

	"troubadour/db/dbtest"
)

const orphanNotes = `PRAGMA foreign_keys = OFF; DELETE FROM servers`

// damageAPage spoils a page of one of the first tables, which opening the database does not read.
func damageAPage(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	copy(data[7*4096:], strings.Repeat("\xFF", 4096))
	return os.WriteFile(path, data, 0o600)
}

func TestAFullDiskLosesOnlyTheTransactionThatMetIt(t *testing.T) {
	d := openNotes(t, dbtest.SQLite(t))
	succeeds(t, writeNote(t, d, "before"))
	execute(t, d, `PRAGMA max_page_count = 1`)
	failsWith(t, d.InServer(t.Context(), 1, func(tx *Tx) error {
		return errors.Join(tx.addNote("small"), tx.addNote(strings.Repeat("large", 1<<16)), tx.addNote("small"))
	}), ErrFull)

	execute(t, d, `PRAGMA max_page_count = 100000`)
	succeeds(t, writeNote(t, d, "after"))
	holdsNotes(t, d, "before", "after")
	succeeds(t, d.CheckIntegrity(t.Context()))
}

func TestAReadOnlyFileIsRefusedAtTheStartButCanBeBackedUp(t *testing.T) {
	path := closedWith(t, "a")
	succeeds(t, os.Chmod(path, 0o400))
	if file, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		file.Close()
		t.Skip("this user may write to any file")
	}
	_, err := Open(t.Context(), path, Options{Kind: Sandbox})
	failsWith(t, err, ErrReadOnly)
	succeeds(t, openAs(t, path, "").Backup(t.Context(), dbtest.SQLite(t)))
}

func TestAMissingFolderIsNamedAsTheCause(t *testing.T) {
	_, err := Open(t.Context(), dbtest.SQLite(t)+"/missing/troubadour.db", Options{Kind: Live})
	failsWith(t, err, ErrReadOnly)
}

func TestAFileThatIsNotADatabaseIsLeftAlone(t *testing.T) {
	path := dbtest.SQLite(t)
	succeeds(t, os.WriteFile(path, []byte("db = 'troubadour.db'\n"), 0o600))
	before := filesBeside(t, path)
	_, err := Open(t.Context(), path, Options{Kind: Live})
	failsWith(t, err, ErrCorrupt)
	if !maps.Equal(before, filesBeside(t, path)) {
		t.Error("the files changed")
	}
}

func TestTheIntegrityCheckPassesOnlyASoundDatabase(t *testing.T) {
	sound := openNotes(t, dbtest.Location(t))
	succeeds(t, errors.Join(writeNote(t, sound, "a"), sound.CheckIntegrity(t.Context())))

	path := closedWith(t, "a")
	succeeds(t, damageAPage(path))
	failsWith(t, openAs(t, path, "").CheckIntegrity(t.Context()), ErrCorrupt)

	orphaned := openAs(t, closedWith(t, "a"), "")
	execute(t, orphaned, orphanNotes)
	failsWith(t, orphaned.CheckIntegrity(t.Context()), ErrCorrupt)
}

func TestALockThatIsNeverReleasedEndsAsBusy(t *testing.T) {
	location := dbtest.Location(t)
	d, other := openNotes(t, location), openAs(t, location, Sandbox)
	if d.onPostgres() {
		d = openAs(t, location+"&lock_timeout=10", "")
	} else {
		execute(t, d, `PRAGMA busy_timeout = 10`)
	}
	succeeds(t, other.InServer(t.Context(), 1, func(*Tx) error {
		failsWith(t, writeNote(t, d, "a"), ErrBusy)
		return nil
	}))
}

func TestAServerThatHangsUpIsUnreachable(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	succeeds(t, err)
	defer listener.Close()
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			conn.Close()
		}
	}()
	_, err = Open(t.Context(), "postgres://ann:hunter2@"+listener.Addr().String()+"/game", Options{Kind: Live})
	failsWith(t, err, ErrUnreachable)
	if strings.Contains(err.Error(), "hunter2") {
		t.Error(err)
	}
}

func TestAWrongDatabaseNameIsAFailedLogin(t *testing.T) {
	location, err := url.Parse(dbtest.Postgres(t))
	succeeds(t, err)
	location.Path = "/no_such_database"
	_, err = Open(t.Context(), location.String(), Options{Kind: Live})
	failsWith(t, err, ErrLogin)
}

func TestCutConnectionsAreReplacedAndTheirWorkUndone(t *testing.T) {
	location, name := dbtest.Postgres(t), rand.Text()
	admin, d := openNotes(t, location), openAs(t, location+"&application_name="+name, Sandbox)
	cut := func() {
		execute(t, admin, `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE application_name = '`+name+`'`)
	}
	failsWith(t, d.InServer(t.Context(), 1, func(tx *Tx) error {
		defer cut()
		return tx.addNote("lost")
	}), ErrUnreachable)
	succeeds(t, writeNote(t, d, "a"))
	cut()
	succeeds(t, writeNote(t, d, "b"))
	holdsNotes(t, d, "a", "b")
}
