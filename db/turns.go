package db

import (
	"errors"
	"fmt"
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
		return []any{&o.Battle, format{}, asJSON(&o.Setup), asJSON(&o.Dice), asJSON(&o.Heroes)}
	})

// Opening finds a battle's opening, unless its log has been pruned.
func (r *Reader) Opening(battle BattleID) (Opening, bool) {
	return openings.find(r, `AND battle_id = $2`, battle)
}

// PutOpening stores a battle's opening.
func (tx *Tx) PutOpening(o *Opening) { openings.put(tx, o) }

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

var turns = newTable("turns", "battle_id, number", "format, rules, actions, events, state, at",
	func(t *Turn) []any {
		return []any{&t.Battle, &t.Number, format{}, &t.Rules, asJSON(&t.Actions), asJSON(&t.Events), asJSON(&t.State), stamp{&t.At}}
	})

// TurnsAfter lists a battle's turns from the one after the given number.
func (r *Reader) TurnsAfter(battle BattleID, number int) []Turn {
	return turns.list(r, `AND battle_id = $2 AND number > $3 ORDER BY number`, battle, number)
}

// turnBatch bounds the memory that reading a log takes.
const turnBatch = 64

// Turns yields a battle's turns from the one after the given number. One that cannot
// be read comes with only its Number and [ErrUnreadable], and does not doom the transaction.
func (r *Reader) Turns(battle BattleID, after int) iter.Seq2[Turn, error] {
	type row struct {
		Turn
		actions, events, state []byte
	}
	fields := func(s *row) []any {
		return []any{&s.Battle, &s.Number, format{}, &s.Rules, &s.actions, &s.events, &s.state, stamp{&s.At}}
	}
	return func(yield func(Turn, error) bool) {
		for more := true; more; {
			rows := collect(r, fields, turns.selects+`AND battle_id = $2 AND number > $3 ORDER BY number LIMIT $4 + 0`, r.server, battle, after, turnBatch)
			for _, s := range rows {
				after, s.State = s.Number, new(game.State)
				err := errors.Join(decode(s.actions, &s.Actions), decode(s.events, &s.Events), decode(s.state, s.State))
				if err != nil {
					s.Turn, err = Turn{Number: s.Number}, fmt.Errorf("%w: %w", ErrUnreadable, err)
				}
				if !yield(s.Turn, err) {
					return
				}
			}
			more = len(rows) == turnBatch
		}
	}
}

// ReplaceTurn stores a turn in place of the one with its number.
func (tx *Tx) ReplaceTurn(t *Turn) { turns.put(tx, t) }

// AddTurn appends a turn. It fails the transaction if the number is taken.
func (tx *Tx) AddTurn(t *Turn) {
	tx.change(`INSERT INTO turns (server_id, battle_id, number, format, rules, actions, events, state, at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, turns.fields(t)...)
}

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
