package db

import (
	"errors"
	"slices"
	"testing"

	"troubadour/db/dbtest"
)

func TestATransferCopiesEveryTableParentsFirst(t *testing.T) {
	target, source := openNotes(t, dbtest.Postgres(t)), openNotes(t, dbtest.SQLite(t))
	for _, d := range []*DB{source, target} {
		execute(t, d, `CREATE TABLE asides (server_id BIGINT, note BIGINT, body TEXT, FOREIGN KEY (server_id, note) REFERENCES notes)`)
	}
	notes := []string{"", "勇者\t'🐉'\\N\n", "007"}
	for _, note := range notes {
		succeeds(t, writeNote(t, source, note))
	}
	execute(t, source, `INSERT INTO asides VALUES (1, 2, NULL), (NULL, 9223372036854775807, '')`)

	counts, err := source.copyTo(t.Context(), target)
	succeeds(t, err)
	holdsNotes(t, target, notes...)
	if !slices.Contains(counts, TableCount{"asides", 2}) || !slices.Contains(counts, TableCount{"notes", 3}) {
		t.Errorf("counted %v", counts)
	}
}

func TestACopyThatReadsBackDifferentlyIsNotKept(t *testing.T) {
	location := dbtest.Postgres(t)
	target, source := openNotes(t, location), openAs(t, closedWith(t, "a"), "")
	execute(t, target, `ALTER TABLE notes ALTER body TYPE CHAR(5)`)
	_, err := source.copyTo(t.Context(), target)
	failsWith(t, err, ErrCopyDiffers)
	holdsNotes(t, target)

	execute(t, target, `ALTER TABLE notes ALTER body TYPE TEXT`)
	target = openAs(t, location, "")
	_, err = source.copyTo(t.Context(), target)
	succeeds(t, err)
	holdsNotes(t, target, "a")
}

func TestATransferNeedsAStoppedBotAndAnEmptyTarget(t *testing.T) {
	from, to := dbtest.SQLite(t), dbtest.Postgres(t)
	transfer := func(from, to string) error {
		_, err := Transfer(t.Context(), from, to)
		return err
	}
	failsWith(t, transfer(to, from), ErrTransferDirection)
	failsWith(t, transfer(from, to), ErrNoDatabase)

	bot := openAs(t, from, Live)
	succeeds(t, bot.InServer(t.Context(), 1, func(*Tx) error { return nil }))
	failsWith(t, transfer(from, to), ErrInUse)
	succeeds(t, errors.Join(bot.Close(), transfer(from, to)))
	if kind := openAs(t, to, "").Kind(); kind != Live {
		t.Errorf("the copy is of kind %q", kind)
	}
	failsWith(t, transfer(from, to), ErrNotEmpty)
}
