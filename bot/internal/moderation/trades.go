package moderation

import (
	"context"

	"troubadour/bot/internal/market"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// Trades is a page of what a player's heroes, retired ones too, have lately sold, bought, given, been given and stashed.
type Trades struct {
	market.Log
	Player db.UserID
}

// Trades lists a player's trades before one or, for 0, the latest.
func (mod Moderator) Trades(ctx context.Context, user db.UserID, before db.TradeID) (Trades, error) {
	return work.Read(ctx, mod.core, mod.caller, func(sc *work.Scope) (Trades, error) {
		heroes := sc.AllHeroesOf(user)
		return Trades{market.LogOf(sc, before, func(before db.TradeID, limit int) []db.Trade { return market.TradesOf(sc, heroes, before, limit) }), user}, nil
	})
}
