package db

import (
	"context"
	"time"

	"troubadour/game"
)

// Puzzles and their tries belong to the host, so these queries are not scoped to a server.

// Day counts days since 1970, in UTC.
type Day int64

const secondsInDay = 24 * 60 * 60

// DayOf is the day in which a time falls.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsInDay) }

// Start is the day's midnight.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// PuzzlePost shares Hero's result in Channel. Its Turn is the puzzle's day, and it has no battle.
const PuzzlePost PostKind = "puzzle"

// Puzzle is one day's.
type Puzzle struct {
	Day      Day
	Salt     string
	Setup    *game.Setup
	Solution []game.Action
}

func (p *Puzzle) fields() []any {
	return []any{&p.Day, &p.Salt, asJSON(&p.Setup), asJSON(&p.Solution)}
}

// Puzzle finds a day's puzzle.
func (r *Reader) Puzzle(day Day) (Puzzle, bool) {
	return first(collect(r, (*Puzzle).fields, `SELECT day, salt, setup, solution FROM puzzles WHERE day = $1`, day))
}

// PuzzleSalt is empty for a day that has no puzzle.
func (r *Reader) PuzzleSalt(day Day) string {
	salt, _ := first(column[string](r, `SELECT salt FROM puzzles WHERE day = $1`, day))
	return salt
}

// HasPuzzle reports whether a day's puzzle has been made.
func (d *DB) HasPuzzle(ctx context.Context, day Day) (bool, error) {
	return readAll(ctx, d, func(r *Reader) bool { return r.PuzzleSalt(day) != "" })
}

// PuzzleDays lists the days whose puzzles are stored.
func (d *DB) PuzzleDays(ctx context.Context) ([]Day, error) {
	return readAll(ctx, d, (*Reader).puzzleDays)
}

func (r *Reader) puzzleDays() []Day { return column[Day](r, `SELECT day FROM puzzles ORDER BY day`) }

// AddPuzzle stores a puzzle, unless its day has one.
func (d *DB) AddPuzzle(ctx context.Context, p Puzzle) error {
	return d.global(ctx, func(tx *Tx) error {
		tx.changeAll(`INSERT INTO puzzles (day, salt, setup, solution) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, p.fields()...)
		return nil
	})
}

// PrunePuzzles deletes the puzzles from before yesterday with their tries, and those of yesterday's that hold no streak.
func (d *DB) PrunePuzzles(ctx context.Context, today Day) error {
	return d.global(ctx, func(tx *Tx) error {
		tx.changeAll(`DELETE FROM puzzles WHERE day < $1`, today-1)
		tx.changeAll(`DELETE FROM puzzle_tries WHERE day < $1 AND status <> $2`, today, TrySolved)
		return nil
	})
}

// TryStatus is how a first try stands.
type TryStatus string

// The statuses.
const (
	TryOpen   TryStatus = "open"
	TrySolved TryStatus = "solved"
	TryFailed TryStatus = "failed"
	TryErased TryStatus = "erased" // all that is known is that there was one
)

// Try is a user's first at a day's puzzle.
type Try struct {
	Day    Day
	Hash   BanHash
	Server ServerID // with Battle, set while it is open
	Battle BattleID
	Status TryStatus
	Run    int // days solved running, before this one
	Shared bool
}

// Streak is the days solved running, as the try leaves it.
func (t Try) Streak() int {
	switch t.Status {
	case TrySolved:
		return t.Run + 1
	case TryOpen:
		return t.Run
	case TryFailed, TryErased:
	}
	return 0
}

func (t *Try) fields() []any {
	return []any{&t.Day, &t.Hash, &t.Server, &t.Battle, &t.Status, &t.Run, flag{&t.Shared}}
}

const tryColumns = `day, hash, played_in, battle, status, run, shared`

// Try finds a first try.
func (r *Reader) Try(day Day, hash BanHash) (Try, bool) {
	return first(collect(r, (*Try).fields, `SELECT `+tryColumns+` FROM puzzle_tries WHERE day = $1 AND hash = $2`, day, hash))
}

// ClaimTry stores a try, and reports false if the user has had their first in any server.
func (tx *Tx) ClaimTry(t Try) bool {
	return tx.changeAll(`INSERT INTO puzzle_tries (`+tryColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`, t.fields()...) == 1
}

// ForfeitTry fails a try that is still open, in whichever server.
func (tx *Tx) ForfeitTry(t Try) {
	tx.changeAll(`UPDATE puzzle_tries SET status = $3, played_in = 0, battle = 0 WHERE day = $1 AND hash = $2 AND status = $4`, t.Day, t.Hash, TryFailed, TryOpen)
}

// EndTry records the result of a battle, if it is a first try at today's puzzle.
func (tx *Tx) EndTry(battle BattleID, today Day, status TryStatus) {
	tx.change(`UPDATE puzzle_tries SET status = $4, played_in = 0, battle = 0 WHERE played_in = $1 AND battle = $2 AND day = $3`, battle, today, status)
}

// ShareTry marks a try as shared, and reports whether it had not been.
func (tx *Tx) ShareTry(t Try) bool {
	return tx.changeAll(`UPDATE puzzle_tries SET shared = 1 WHERE day = $1 AND hash = $2 AND shared = 0`, t.Day, t.Hash) == 1
}

func (r *Reader) triesOf(hash func(salt string) BanHash) (tries []Try) {
	for _, day := range r.puzzleDays() {
		if try, found := r.Try(day, hash(r.PuzzleSalt(day))); found {
			tries = append(tries, try)
		}
	}
	return tries
}

// TriesOf lists the tries of the user who has the given hashes.
func (d *DB) TriesOf(ctx context.Context, hash func(salt string) BanHash) ([]Try, error) {
	return readAll(ctx, d, func(r *Reader) []Try { return r.triesOf(hash) })
}

// EraseTries deletes a user's tries, but for the fact that they have had today's.
func (d *DB) EraseTries(ctx context.Context, hash func(salt string) BanHash, today Day) error {
	return d.global(ctx, func(tx *Tx) error {
		for _, try := range tx.triesOf(hash) {
			tx.changeAll(`DELETE FROM puzzle_tries WHERE day = $1 AND hash = $2`, try.Day, try.Hash)
			if try.Day >= today {
				tx.ClaimTry(Try{Day: try.Day, Hash: try.Hash, Status: TryErased})
			}
		}
		return nil
	})
}
