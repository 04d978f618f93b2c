package db

import (
	"cmp"
	"iter"
	"time"

	"troubadour/game"
)

// Opening is what a battle began from.
type Opening struct {
	Battle BattleID
	Setup  *game.Setup
	Dice   game.Dice
	Heroes []game.Hero // a raid's first party; an arena's lobby opens empty
}

var openings = newTable("openings", "battle_id", "format, setup, dice, heroes",
	func(o *Opening) []any {
		return []any{&o.Battle, format{}, asPacked(&o.Setup), asJSON(&o.Dice), asPacked(&o.Heroes)}
	})

// setupText is the setup of the opening o, wherever it is kept.
const setupText = `COALESCE((SELECT w.setup FROM written_setups w WHERE w.server_id = o.server_id AND w.battle_id = o.battle_id), o.setup)`

const selectOpening = `SELECT o.battle_id, o.format, ` + setupText + `, o.dice, o.heroes FROM openings o WHERE o.server_id = $1 AND o.battle_id = $2`

// Opening finds a battle's opening, unless its log has been pruned.
func (r *Reader) Opening(battle BattleID) (Opening, bool) {
	return first(collect(r, openings.fields, selectOpening, r.server, battle))
}

// PutOpening stores a battle's opening.
func (tx *Tx) PutOpening(o *Opening) {
	tx.change(`DELETE FROM written_setups WHERE server_id = $1 AND battle_id = $2`, o.Battle)
	openings.put(tx, o)
}

// PutWrittenOpening is [Tx.PutOpening] for a setup that holds text which someone typed. A scrub clears it once it is deleted.
func (tx *Tx) PutWrittenOpening(o *Opening) {
	tx.PutOpening(&Opening{Battle: o.Battle, Dice: o.Dice, Heroes: o.Heroes})
	tx.change(`INSERT INTO written_setups (server_id, battle_id, setup) VALUES ($1, $2, $3)`, o.Battle, asPacked(&o.Setup))
}

// Turn is one committed step of a battle: what was asked for, the turns that
// were then played for companions and absent players, and what came of it all.
type Turn struct {
	Battle  BattleID
	Number  int // from 1
	Rules   int
	Actions []game.Action
	Events  []game.Event
	State   *game.State // as read, without its Setup, which is the Opening's
	At      time.Time
}

// storedTurn is a turn whose documents are as its row has them.
type storedTurn struct {
	Turn
	actions, events, state string
}

var turns = newTable("turns", "battle_id, number", "format, rules, actions, events, state, at",
	func(s *storedTurn) []any {
		return []any{&s.Battle, &s.Number, format{}, &s.Rules, &s.actions, &s.events, &s.state, stamp{&s.At}}
	})

// columns are the values of a whole turn's row.
func (t *Turn) columns() []any {
	return []any{t.Battle, t.Number, format{}, t.Rules, asPacked(&t.Actions), asPacked(&t.Events), asPacked(&t.State), stamp{&t.At}}
}

// TurnsAfter lists a battle's turns from the one after the given number.
func (r *Reader) TurnsAfter(battle BattleID, number int) (list []Turn) {
	for turn, err := range r.readTurns(battle, number) {
		r.abortOn(err)
		list = append(list, turn)
	}
	if r.Err() != nil {
		return nil
	}
	return list
}

// Turns yields a battle's turns from the one after the given number. One that cannot
// be read comes with only its Number and [ErrUnreadable], and does not doom the transaction.
func (r *Reader) Turns(battle BattleID, after int) iter.Seq2[Turn, error] {
	return func(yield func(Turn, error) bool) {
		for turn, err := range r.readTurns(battle, after) {
			if err == nil && turn.State == nil {
				turn.State = new(game.State)
			}
			if !yield(turn, err) {
				return
			}
		}
	}
}

func (r *Reader) readTurns(battle BattleID, after int) iter.Seq2[Turn, error] {
	return func(yield func(Turn, error) bool) {
		var from Position
		last := after
		for s := range r.storedTurns(battle, after) {
			if s.Number != last+1 {
				from = Position{}
			}
			p, next, err := r.outcome(&s, from)
			from, last, s.State, s.Events = next, s.Number, p.State, p.Events
			if err = cmp.Or(err, decodePacked([]byte(s.actions), &s.Actions)); err != nil {
				s.Turn, err = Turn{Number: s.Number}, unreadable(err)
			}
			if !yield(s.Turn, err) {
				return
			}
		}
	}
}

// turnBatch bounds the memory that reading a log takes.
const turnBatch = 64

func (r *Reader) storedTurns(battle BattleID, after int) iter.Seq[storedTurn] {
	return func(yield func(storedTurn) bool) {
		for more := true; more; {
			rows := turns.list(r, `AND battle_id = $2 AND number > $3 ORDER BY number LIMIT $4 + 0`, battle, after, turnBatch)
			for _, s := range rows {
				if after = s.Number; !yield(s) {
					return
				}
			}
			more = len(rows) == turnBatch
		}
	}
}

// ReplaceTurn stores a turn in place of the one with its number.
func (tx *Tx) ReplaceTurn(t *Turn) { tx.change(turns.upserts, t.columns()...) }

const insertTurn = `INSERT INTO turns (server_id, battle_id, number, format, rules, actions, events, state, at)
	VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`

// AddTurn appends a turn. It fails the transaction if the number is taken.
func (tx *Tx) AddTurn(t *Turn) { tx.change(insertTurn, t.columns()...) }

// PruneLogs deletes the turns and openings of up to limit battles that ended
// before a time, keeps their results, and returns how many it pruned.
func (tx *Tx) PruneLogs(before time.Time, limit int) int {
	old := column[BattleID](tx.Reader, `SELECT id FROM battles
		WHERE server_id = $1 AND ended_at > 0 AND pruned = 0 AND ended_at < $2 ORDER BY ended_at LIMIT $3`, tx.server, millis(before), limit)
	for _, battle := range old {
		tx.DropPosts(battle)
		tx.change(`UPDATE battles SET pruned = 1 WHERE server_id = $1 AND id = $2`, battle)
		tx.change(`DELETE FROM turns WHERE server_id = $1 AND battle_id = $2`, battle)
		tx.change(`DELETE FROM openings WHERE server_id = $1 AND battle_id = $2`, battle)
	}
	return len(old)
}
