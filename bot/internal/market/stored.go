package market

import "troubadour/db"

// These are as they are stored.
type (
	OfferID = db.OfferID
	TradeID = db.TradeID
	Shelf   = db.Shelf
)

// The stored values that callers tell apart.
const (
	SaleTrade      = db.SaleTrade
	GiftTrade      = db.GiftTrade
	TakenBackTrade = db.TakenBackTrade
	PutTrade       = db.PutTrade
	TakeTrade      = db.TakeTrade
	HandedOutTrade = db.HandedOutTrade
)
