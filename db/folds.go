package db

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"

	"troubadour/game"
	"troubadour/internal/squeeze"
)

// A folded turn keeps its actions. In place of its state and events it has a
// seal of them, and whoever reads it plays it again from the turn before.

const (
	// sealMark begins a seal, and neither JSON nor a packed text.
	sealMark = "#"
	// wholeEvery is how often a turn stays whole, which bounds the play that reading one takes.
	wholeEvery = 16
)

var errSealBroken = errors.New("its actions do not lead to the state and events that it had")

func (s *storedTurn) folded() bool { return strings.HasPrefix(s.state, sealMark) && s.events == "" }

// turnText is a turn's outcome as JSON.
type turnText struct{ state, events []byte }

func (t turnText) seal() string {
	sum := sha256.Sum256(slices.Concat(t.state, t.events))
	return sealMark + base64.RawStdEncoding.EncodeToString(sum[:9])
}

// FoldLog shrinks a battle's turns, each of which reads as it did. It is for one that is over, as
// reading a folded turn costs more. A log that does not replay exactly is left as it is.
func (tx *Tx) FoldLog(battle BattleID) {
	var rows []storedTurn
	from, err := tx.before(battle, 1)
	for row := range tx.storedTurns(battle, 0) {
		if err != nil || row.Number != len(rows)+1 {
			return
		}
		var played, stored turnText
		if from, played, err = row.play(from); err != nil {
			return
		}
		if stored, err = row.unpacked(); err != nil || stored.seal() != played.seal() {
			return
		}
		if row.Number%wholeEvery != 0 {
			row.state, row.events = played.seal(), ""
		}
		rows = append(rows, row)
	}
	// SQLite would leave a row that shrank alone on its page.
	tx.change(`DELETE FROM turns WHERE server_id = $1 AND battle_id = $2`, battle)
	for i := range rows {
		tx.change(insertTurn, turns.fields(&rows[i])...)
	}
}

// before is what a turn starts from. Only the first starts with events, which are the opening's.
func (r *Reader) before(battle BattleID, turn int) (from Position, err error) {
	if turn > 1 {
		from, err = r.Position(battle, turn-1)
		return Position{State: from.State}, err
	}
	type row struct{ setup, dice, heroes []byte }
	stored, found := first(collect(r, func(s *row) []any { return []any{new(BattleID), format{}, &s.setup, &s.dice, &s.heroes} },
		selectOpening, r.server, battle))
	if !found {
		return from, ErrNoLog
	}
	var o Opening
	o.Setup, err = r.db.setups.decode(stored.setup)
	if err := errors.Join(err, decodePacked(stored.dice, &o.Dice), decodePacked(stored.heroes, &o.Heroes)); err != nil {
		return from, err
	}
	defer survive(&err)
	from.State, from.Events, err = game.Begin(o.Setup, o.Dice, o.Heroes...)
	return from, err
}

// play takes a turn's actions, and gives what the next turn starts from.
func (s *storedTurn) play(from Position) (next Position, text turnText, err error) {
	defer survive(&err)
	var actions []game.Action
	if err := decodePacked([]byte(s.actions), &actions); err != nil {
		return next, text, err
	}
	for _, action := range actions {
		var more []game.Event
		if from.State, more, err = game.Apply(from.State, action); err != nil {
			return next, text, fmt.Errorf("its action is %w", err)
		}
		from.Events = append(from.Events, more...)
	}
	if text.state, err = encode(from.State); err == nil {
		text.events, err = encode(&from.Events)
	}
	return Position{State: from.State}, text, err
}

// survive is for playing what is stored: damage can make a state that no play could reach, on which the engine may panic.
func survive(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it cannot be replayed: %v", cause)
	}
}

func (s *storedTurn) unpacked() (text turnText, err error) {
	if text.state, err = squeeze.Unpack([]byte(s.state)); err == nil {
		text.events, err = squeeze.Unpack([]byte(s.events))
	}
	return text, err
}

// outcome reads a turn's state, without its setup, and its events. If the turn is folded it is played
// from a position, which is looked up if it is zero, and next is what the following turn starts from.
func (r *Reader) outcome(s *storedTurn, from Position) (p, next Position, err error) {
	var text turnText
	if !s.folded() {
		text, err = s.unpacked()
	} else if next, text, err = r.unfold(s, from); err == nil && text.seal() != s.state {
		err = errSealBroken
	}
	if err == nil {
		err = errors.Join(decode(text.state, &p.State), decode(text.events, &p.Events))
	}
	if err != nil {
		return Position{}, Position{}, unreadable(err)
	}
	return p, next, nil
}

func (r *Reader) unfold(s *storedTurn, from Position) (next Position, text turnText, err error) {
	if from.State == nil {
		if from, err = r.before(s.Battle, s.Number); err != nil {
			return next, text, err
		}
	}
	return s.play(from)
}
