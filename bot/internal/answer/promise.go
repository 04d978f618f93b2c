package answer

import (
	"errors"
	"fmt"
	"hash/crc32"

	"troubadour/db"
	"troubadour/game"
)

// Promise is an order as a button offered it.
type Promise struct {
	Battle      db.BattleID
	Round       int
	Seat        game.Seat
	Order       game.Order
	Fingerprint uint32
}

// Promise is what a button needs to offer a previewed order.
func (t *Table) Promise(seat game.Seat, preview game.Preview) Promise {
	shown := fmt.Sprint(t.State.Hero(seat).ID, preview.Order.From, preview.Healing, preview.Mana)
	for _, hit := range preview.Hits {
		shown += fmt.Sprint(hit.Target, hit.Damage)
	}
	return Promise{t.Battle.ID, t.State.Round, seat, preview.Order, crc32.ChecksumIEEE([]byte(shown))}
}

// ErrOutdated reports a button whose order would no longer do what it showed.
var ErrOutdated = errors.New("the battle has moved on since the order was offered")
