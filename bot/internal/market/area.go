// Package market holds what heroes offer for sale, until it is bought, withdrawn or expires.
package market

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/internal/economy"
)

// Area is this package's part of the service.
type Area struct{ Core *work.Core }

// The market's limits.
const (
	MostPrice  = economy.MaxPrice
	MostOffers = 10 // of one hero at a time
	OfferLife  = 7 * calendar.Day
	TradeLife  = 30 * calendar.Day // how long the record of a trade is kept
)

// The causes in the ledger. They are stored.
const (
	offered   db.Cause = "offered"
	withdrawn db.Cause = "withdrawn"
	expired   db.Cause = "expired"
	sold      db.Cause = "sale"
)

// The reasons for a refusal. Name is the thing's.
const (
	BadPrice      answer.Reason = "bad_price" // Text
	PriceTooLow   answer.Reason = "price_too_low"
	PriceTooHigh  answer.Reason = "price_too_high"
	Closed        answer.Reason = "market_closed"
	Worthless     answer.Reason = "worthless" // Name
	TooManyOffers answer.Reason = "too_many_offers"
	OwnOffer      answer.Reason = "own_offer"   // Name
	OtherPrice    answer.Reason = "other_price" // Name; Number, the true one
	OfferGone     answer.Reason = "offer_gone"
	NotOffered    answer.Reason = "not_offered"    // by the caller, any more
	BoughtAlready answer.Reason = "bought_already" // Name
	NoRoom        answer.Reason = "no_room"        // Name
)

// The things that a player can name here.
const (
	AnOffer    answer.Thing = "offer"
	AnOwnOffer answer.Thing = "own_offer"
)

func mustBeOpen(sc *work.Scope) error {
	if sc.Server.Settings.MarketOff {
		return &answer.Refusal{Reason: Closed}
	}
	return nil
}
