package db

import (
	"time"

	"troubadour/game"
)

// TradeID names a trade within a server. A later trade has a higher one.
type TradeID int64

// TradeKind is how a belonging changed hands.
type TradeKind string

// The kinds of trade, with the fields that each uses.
const (
	SaleTrade      TradeKind = "sale"       // From, To, Offer, Price, Fee
	GiftTrade      TradeKind = "gift"       // From, To
	TakenBackTrade TradeKind = "taken_back" // From the hero who had been given it, To
	PutTrade       TradeKind = "put"        // From, Faction
	TakeTrade      TradeKind = "take"       // To, Faction
	HandedOutTrade TradeKind = "handed_out" // To, from the stash of a faction that was deleted
)

// Trade records that a belonging changed hands. From and To may be UnknownHero.
type Trade struct {
	ID         TradeID
	Kind       TradeKind
	From, To   game.HeroID
	Faction    game.FactionID
	Offer      OfferID
	Thing      string // the belonging's name
	Price, Fee int
	At         time.Time
}

var trades = newTable("trades", "id", "kind, from_id, to_id, faction_id, offer_id, thing, price, fee, at",
	func(t *Trade) []any {
		return []any{&t.ID, &t.Kind, &t.From, &t.To, &t.Faction, &t.Offer, &t.Thing, &t.Price, &t.Fee, stamp{&t.At}}
	})

// RecordTrade stores a trade under a new id.
func (tx *Tx) RecordTrade(t Trade) {
	t.ID = TradeID(tx.NextID())
	trades.put(tx, &t)
}

const olderTrades = ` AND id < $3 ORDER BY id DESC LIMIT $4 + 0`

// TradesFrom lists what left a hero before a trade, newest first.
func (r *Reader) TradesFrom(hero game.HeroID, before TradeID, limit int) []Trade {
	return trades.list(r, `AND from_id = $2`+olderTrades, hero, before, limit)
}

// TradesTo lists what came to a hero before a trade, newest first.
func (r *Reader) TradesTo(hero game.HeroID, before TradeID, limit int) []Trade {
	return trades.list(r, `AND to_id = $2`+olderTrades, hero, before, limit)
}

// TradesIn lists the moves of a faction's stash before a trade, newest first.
func (r *Reader) TradesIn(faction game.FactionID, before TradeID, limit int) []Trade {
	return trades.list(r, `AND faction_id = $2`+olderTrades, faction, before, limit)
}

// ForgetTrades deletes up to limit trades from before a time, and returns how many.
func (tx *Tx) ForgetTrades(before time.Time, limit int) int {
	return int(tx.change(`DELETE FROM trades WHERE server_id = $1 AND id IN
		(SELECT id FROM trades WHERE server_id = $1 AND at < $2 ORDER BY at, id LIMIT $3 + 0)`, millis(before), limit))
}

// ForgetTrader takes a hero out of every trade and right. A trade stays while it is another hero's or a stash's.
func (tx *Tx) ForgetTrader(hero game.HeroID) {
	for _, sides := range [][2]string{{"from_id", "to_id"}, {"to_id", "from_id"}} {
		theirs := `WHERE server_id = $1 AND ` + sides[0] + ` = $2`
		// The plus keeps the planner to the hero's own trades.
		tx.change(`DELETE FROM trades `+theirs+` AND +`+sides[1]+` <= 0
			AND NOT EXISTS (SELECT 1 FROM factions WHERE server_id = $1 AND id = trades.faction_id)`, hero)
		tx.change(`UPDATE trades SET `+sides[0]+` = $3 `+theirs, hero, UnknownHero)
	}
	tx.change(`DELETE FROM stash_rights WHERE server_id = $1 AND hero_id = $2`, hero)
}
