package market

import "troubadour/db"

// OfferID is as it is stored.
type OfferID = db.OfferID

// TradeID is as it is stored.
type TradeID = db.TradeID

// Shelf is as it is stored.
type Shelf = db.Shelf

// The stored values that callers tell apart.
const (
	SaleTrade      = db.SaleTrade
	GiftTrade      = db.GiftTrade
	TakenBackTrade = db.TakenBackTrade
	PutTrade       = db.PutTrade
	TakeTrade      = db.TakeTrade
	HandedOutTrade = db.HandedOutTrade
)
