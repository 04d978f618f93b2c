package db

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"troubadour/db/dbtest"
)

func filesHolding(t *testing.T, path, text string) (names []string) {
	t.Helper()
	for name, data := range filesBeside(t, path) {
		if strings.Contains(data, text) {
			names = append(names, name)
		}
	}
	return names
}

// Rows that grow and shrink make SQLite move their neighbours between pages,
// which can leave stale copies that deleting the row does not reach.
func TestErasedTextLeavesTheFilesHoweverItsRowsHadMoved(t *testing.T) {
	path := dbtest.SQLite(t)
	d := openNotes(t, path)
	execute(t, d, `CREATE INDEX notes_by_body ON notes (body)`)
	random := rand.New(rand.NewPCG(8, 2)) // a seed that leaves such a copy
	const notes = 600
	succeeds(t, d.InServer(t.Context(), 1, func(tx *Tx) error {
		for range 4 * notes {
			id := random.IntN(notes)
			body := fmt.Sprint(random.Uint32(), strings.Repeat(".", random.IntN(200)), " stays")
			if id%10 == 0 {
				body = strings.Replace(body, "stays", "Ann the Bold", 1)
			}
			_, err := tx.exec(`INSERT INTO notes VALUES (1, $1, $2) ON CONFLICT DO UPDATE SET body = excluded.body`, id, body)
			succeeds(t, err)
		}
		return nil
	}))
	execute(t, d, `DELETE FROM notes WHERE id % 10 = 0`)
	if len(filesHolding(t, path, "Ann the Bold")) == 0 {
		t.Fatal("there was nothing to scrub")
	}
	succeeds(t, d.Scrub(t.Context()))
	if names := filesHolding(t, path, "Ann the Bold"); len(names) > 0 {
		t.Errorf("the name is still in %q", names)
	}
	if len(readNotes(t, d)) < notes/2 {
		t.Error("other notes were lost")
	}
}

func TestScrubDoesNotClaimSuccessWhileAReaderHoldsTheOldText(t *testing.T) {
	path := dbtest.SQLite(t)
	d := openNotes(t, path)
	succeeds(t, writeNote(t, d, "Ann the Bold"))
	succeeds(t, d.Read(t.Context(), 1, func(r *Reader) error {
		_, err := r.notes()
		execute(t, d, `DELETE FROM notes`)
		impatient, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		failsWith(t, d.Scrub(impatient), context.DeadlineExceeded)
		return err
	}))
	succeeds(t, d.Scrub(t.Context()))
	if names := filesHolding(t, path, "Ann the Bold"); len(names) > 0 {
		t.Errorf("the name is still in %q", names)
	}
}

func BenchmarkScrub100MB(b *testing.B) {
	d := openNotes(b, dbtest.SQLite(b))
	succeeds(b, writeNote(b, d, "a"))
	execute(b, d, `WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 50000)
		INSERT INTO notes SELECT 1, i, hex(randomblob(1000)) FROM n`)
	for b.Loop() {
		succeeds(b, d.Scrub(b.Context()))
	}
}
