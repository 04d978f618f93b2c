package db

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/errgroup"

	"troubadour/db/dbtest"
)

func TestATransactionIsKeptWhollyOrNotAtAll(t *testing.T) {
	d := openNotes(t, dbtest.Location(t))
	refusal := errors.New("refused")
	for name, spoil := range map[string]func(*Tx, context.CancelFunc) error{
		"an error":            func(*Tx, context.CancelFunc) error { return refusal },
		"a panic":             func(*Tx, context.CancelFunc) error { panic(refusal) },
		"a cancelled context": func(_ *Tx, cancel context.CancelFunc) error { cancel(); return nil },
		"an ignored failure": func(tx *Tx, _ context.CancelFunc) error {
			_, _ = tx.exec(`INSERT INTO notes (server_id, id) VALUES (404, 1)`)
			_ = tx.addNote("after")
			return nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			defer holdsNotes(t, d)
			defer func() { _ = recover() }()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			if d.InServer(ctx, 1, func(tx *Tx) error { return errors.Join(tx.addNote("before"), spoil(tx, cancel)) }) == nil {
				t.Error("the transaction reported success")
			}
		})
	}
	succeeds(t, writeNote(t, d, "kept"))
	holdsNotes(t, d, "kept")
}

func TestWritersNeverOverlapEvenAcrossProcesses(t *testing.T) {
	location := dbtest.Location(t)
	replicas := []*DB{openNotes(t, location), openAs(t, location, Sandbox)}
	execute(t, replicas[0], `INSERT INTO servers (id) VALUES (2)`)
	var group errgroup.Group
	for i := range 32 {
		d := replicas[i%2]
		group.Go(func() error { return writeNote(t, d, "in a server") })
		group.Go(func() error {
			return d.global(t.Context(), func(tx *Tx) error {
				tx.server = 2
				return tx.addNote("global")
			})
		})
	}
	succeeds(t, group.Wait())
	holdsNotes(t, replicas[0], slices.Repeat([]string{"in a server"}, 32)...)
}

func TestWritersAreServedInOrderOfArrivalAndMayGiveUp(t *testing.T) {
	path := dbtest.SQLite(t)
	synctest.Test(t, func(t *testing.T) {
		d := openNotes(t, path)
		var group errgroup.Group
		var want []string
		succeeds(t, d.InServer(t.Context(), 1, func(*Tx) error {
			for i := range 20 {
				want = append(want, strconv.Itoa(i))
				group.Go(func() error { return writeNote(t, d, strconv.Itoa(i)) })
				synctest.Wait()
			}
			impatient, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			failsWith(t, d.InServer(impatient, 1, func(tx *Tx) error { return tx.addNote("late") }), context.DeadlineExceeded)
			return nil
		}))
		succeeds(t, group.Wait())
		holdsNotes(t, d, want...)
	})
}

func TestAWriterWaitsForAnotherProgramsLockWhileReadersGoOn(t *testing.T) {
	location := dbtest.Location(t)
	d, other := openNotes(t, location), openAs(t, location, Sandbox)
	var waiting errgroup.Group
	succeeds(t, other.InServer(t.Context(), 1, func(tx *Tx) error {
		impatient, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		failsWith(t, d.InServer(impatient, 1, func(tx *Tx) error { return tx.addNote("late") }), context.DeadlineExceeded)
		waiting.Go(func() error { return writeNote(t, d, "second") })
		holdsNotes(t, d)
		return tx.addNote("first")
	}))
	succeeds(t, waiting.Wait())
	holdsNotes(t, d, "first", "second")
}

func TestAReadSeesOneSnapshotAndCannotWrite(t *testing.T) {
	d := openNotes(t, dbtest.Location(t))
	succeeds(t, writeNote(t, d, "old"))
	err := d.Read(t.Context(), 1, func(r *Reader) error {
		for range 2 {
			if notes, err := r.notes(); err != nil || len(notes) != 1 {
				t.Errorf("got %q, %v", notes, err)
			}
			succeeds(t, writeNote(t, d, "new"))
		}
		return (&Tx{r}).addNote("forbidden")
	})
	failsWith(t, err, ErrReadOnly)
}

func TestACachedQueryCanRunInsideItsOwnRows(t *testing.T) {
	d := openNotes(t, dbtest.SQLite(t))
	succeeds(t, errors.Join(writeNote(t, d, "a"), writeNote(t, d, "b")))
	const query = `SELECT body FROM notes ORDER BY id`
	var seen []string
	succeeds(t, d.Read(t.Context(), 1, func(r *Reader) error {
		_, err := r.texts(query)
		succeeds(t, err)
		rows, err := r.rows(query)
		succeeds(t, err)
		defer rows.Close()
		for rows.Next() {
			var outer, inner string
			succeeds(t, errors.Join(r.row(query).Scan(&inner), rows.Scan(&outer)))
			seen = append(seen, outer+inner)
		}
		return rows.Err()
	}))
	if !slices.Equal(seen, []string{"aa", "ba"}) {
		t.Errorf("saw %q", seen)
	}
}

func BenchmarkCommit(b *testing.B) {
	d := openNotes(b, dbtest.Location(b))
	for b.Loop() {
		succeeds(b, writeNote(b, d, "a turn"))
	}
}

func BenchmarkReadOfTenQueries(b *testing.B) {
	d := openNotes(b, dbtest.Location(b))
	succeeds(b, writeNote(b, d, "a turn"))
	for b.Loop() {
		succeeds(b, d.Read(b.Context(), 1, func(r *Reader) (err error) {
			for i := 0; i < 10 && err == nil; i++ {
				_, err = r.notes()
			}
			return err
		}))
	}
}
