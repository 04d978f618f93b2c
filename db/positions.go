package db

import (
	"cmp"
	"errors"
	"fmt"

	"troubadour/game"
)

// Reasons for which one battle cannot be read. They do not doom the
// transaction, so the server's other battles can go on.
var (
	ErrNoLog      = errors.New("its log is gone")
	ErrUnreadable = errors.New("its stored data cannot be read")
)

// unreadable keeps only the words of its cause, as a refusal among those would be taken for unknown rules.
func unreadable(cause error) error {
	if errors.Is(cause, ErrUnreadable) {
		return cause
	}
	return fmt.Errorf("%w: %s", ErrUnreadable, cause.Error())
}

// Position is a battle as one turn left it.
type Position struct {
	State  *game.State // battles with the same content share its Setup, which must not be changed
	Events []game.Event
}

// Position reads what is needed to show a turn, or to play on from it.
// A battle whose rules this program does not know gives a [game.Refusal].
func (r *Reader) Position(battle BattleID, turn int) (Position, error) {
	var text []byte
	stored, found := first(collect(r, func(s *storedTurn) []any {
		return []any{format{}, &text, format{}, &s.actions, &s.state, &s.events}
	}, `SELECT o.format, `+setupText+`, t.format, t.actions, t.state, t.events
		FROM turns t JOIN openings o ON o.server_id = t.server_id AND o.battle_id = t.battle_id
		WHERE t.server_id = $1 AND t.battle_id = $2 AND t.number = $3`, r.server, battle, turn))
	switch {
	case r.Err() != nil:
		return Position{}, r.Err()
	case !found:
		return Position{}, ErrNoLog
	}
	setup, err := r.db.setups.decode(text)
	if _, unknown := errors.AsType[*game.Refusal](err); unknown {
		return Position{}, err
	} else if err != nil {
		return Position{}, unreadable(err)
	}
	stored.Battle, stored.Number = battle, turn
	p, _, err := r.outcome(&stored, Position{})
	if err != nil {
		return Position{}, cmp.Or(r.Err(), err)
	}
	if p.State == nil {
		p.State = new(game.State)
	}
	p.State.Setup = setup
	return p, nil
}
