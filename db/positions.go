package db

import (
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

// Position is a battle as one turn left it.
type Position struct {
	State  *game.State // battles with the same content share its Setup, which must not be changed
	Events []game.Event
}

// Position reads what is needed to show a turn, or to play on from it.
// A battle whose rules this program does not know gives a [game.Refusal].
func (r *Reader) Position(battle BattleID, turn int) (Position, error) {
	type row struct{ setup, state, events []byte }
	stored, found := first(collect(r, func(s *row) []any { return []any{format{}, &s.setup, format{}, &s.state, &s.events} },
		`SELECT o.format, o.setup, t.format, t.state, t.events
		FROM turns t JOIN openings o ON o.server_id = t.server_id AND o.battle_id = t.battle_id
		WHERE t.server_id = $1 AND t.battle_id = $2 AND t.number = $3`, r.server, battle, turn))
	switch {
	case r.Err() != nil:
		return Position{}, r.Err()
	case !found:
		return Position{}, ErrNoLog
	}
	p := Position{State: new(game.State)}
	setup, err := r.db.setups.decode(stored.setup)
	if _, unknown := errors.AsType[*game.Refusal](err); unknown {
		return Position{}, err
	}
	if err := errors.Join(err, decode(stored.state, p.State), decode(stored.events, &p.Events)); err != nil {
		return Position{}, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	p.State.Setup = setup
	return p, nil
}
