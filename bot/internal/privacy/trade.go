package privacy

import (
	"math"
	"time"

	"troubadour/bot/internal/market"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// TradingDossier is a hero's part in the market and in stashes. It names no other player.
type TradingDossier struct {
	Offers   []OfferDossier   `json:"offers,omitempty"`
	Trades   []TradeDossier   `json:"recent_trades,omitempty"`
	Deposits []DepositDossier `json:"put_in_stashes,omitempty"`
	Rights   []RightDossier   `json:"stash_rights,omitempty"`
}

// OfferDossier is a thing that the market holds for a hero. With no price, it waits for room in their pack.
type OfferDossier struct {
	Thing   db.Belonging `json:"thing"`
	Price   int          `json:"price,omitempty"`
	Fee     int          `json:"fee,omitempty"`
	Expires time.Time    `json:"expires_at,omitzero"`
}

// TradeDossier is a thing that came to a hero, or left them.
type TradeDossier struct {
	Kind     db.TradeKind `json:"kind"`
	Thing    string       `json:"thing"`
	Received bool         `json:"came_to_you"`
	Faction  string       `json:"faction,omitempty"`
	Price    int          `json:"price,omitempty"`
	Fee      int          `json:"fee,omitempty"`
	At       time.Time    `json:"at"`
}

// DepositDossier is a thing that a hero put in a stash, and that is still there.
type DepositDossier struct {
	Faction string `json:"faction"`
	Thing   string `json:"thing"`
}

// RightDossier is what a founder has said of a hero.
type RightDossier struct {
	Faction string `json:"faction"`
	MayTake bool   `json:"may_take"`
}

func tradingDossier(sc *work.Scope, h db.Hero) (d TradingDossier) {
	for _, o := range sc.OffersOf(h.ID) {
		offer := OfferDossier{Price: o.Price, Fee: o.Fee}
		if offer.Thing, _, _ = sc.HeldThing(o.Belonging); o.OnSale() {
			offer.Expires = o.ExpiresAt.Add(sc.Uptime().TotalDown)
		}
		d.Offers = append(d.Offers, offer)
	}
	for _, t := range market.TradesOf(sc, []db.Hero{h}, math.MaxInt64, math.MaxInt32) {
		faction, _ := sc.Faction(t.Faction)
		d.Trades = append(d.Trades, TradeDossier{t.Kind, t.Thing, t.To == h.ID, faction.Name, t.Price, t.Fee, t.At})
	}
	for _, deposit := range sc.DepositsOf(h.ID) {
		faction, _ := sc.Faction(deposit.Faction)
		if thing, _, held := sc.HeldThing(deposit.Belonging); held {
			d.Deposits = append(d.Deposits, DepositDossier{faction.Name, thing.Name()})
		}
	}
	for _, right := range sc.StashRightsOf(h.ID) {
		faction, _ := sc.Faction(right.Faction)
		d.Rights = append(d.Rights, RightDossier{faction.Name, right.MayTake})
	}
	return d
}
