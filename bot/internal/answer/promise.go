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
	// Buttons in old messages hold the checksum of this very text.
	shown := fmt.Sprint(t.State.Hero(seat).ID, preview.Order.From, healingOf(preview), preview.Mana)
	for _, hit := range preview.Only(game.DamageEffect) {
		shown += fmt.Sprint(hit.Target, hit.Amount)
	}
	if preview.Order.Verb == game.Invoke {
		for _, e := range preview.Effects {
			shown += fmt.Sprintln(e.Kind, e.Target, e.Amount, e.Void, e.To, e.Stop, e.Obstacle, e.Quarry, e.Sting)
		}
	}
	return Promise{t.Battle.ID, t.State.Round, seat, preview.Order, crc32.ChecksumIEEE([]byte(shown))}
}

// ErrOutdated reports a button whose order would no longer do what it showed.
var ErrOutdated = errors.New("the battle has moved on since the order was offered")

func healingOf(preview game.Preview) (total int) {
	for _, e := range preview.Only(game.HealingEffect) {
		total += e.Amount.Min
	}
	return total
}
