package market

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Acquired is a thing that has come into a pack.
type Acquired struct {
	Pack  *inventory.Pack // afterwards
	Thing db.Belonging
}

// MustHaveRoom refuses a thing that a hero has asked for, rather than salvage another for it.
func MustHaveRoom(sc *work.Scope, hero db.Hero, thing db.Belonging) error {
	if !inventory.HasRoom(sc, hero.ID) {
		return &answer.Refusal{Reason: NoRoom, Name: thing.Name()}
	}
	return nil
}

// Acquire moves a thing out of its holding, into a pack that has room.
func Acquire(w *work.Work, cause db.Cause, thing db.Belonging, hero db.Hero) Acquired {
	inventory.Move(w, cause, &thing, hero.ID)
	return Acquired{inventory.PackOf(w.Scope, hero), thing}
}

// Purchase is an offer that has been bought.
type Purchase struct {
	Acquired
	Price int
}

// BuyOffer pays exactly the quoted price for exactly the quoted offer, or changes nothing.
func (a Area) BuyOffer(ctx context.Context, c work.Caller, q Quote) (Purchase, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (Purchase, error) {
		offer, err := onSale(w.Scope, hero, q.Offer)
		if err != nil {
			return Purchase{}, err
		}
		thing := thingOf(w.Scope, offer)
		switch {
		case offer.Seller == hero.ID:
			return Purchase{}, &answer.Refusal{Reason: OwnOffer, Name: thing.Name()}
		case offer.Price != q.Price:
			return Purchase{}, &answer.Refusal{Reason: OtherPrice, Name: thing.Name(), Number: offer.Price}
		}
		if err := MustHaveRoom(w.Scope, hero, thing); err != nil {
			return Purchase{}, err
		}
		if err := inventory.Pay(w, sold, hero.ID, offer.Seller, offer.Price, offer.Fee); err != nil {
			return Purchase{}, err
		}
		closeOffer(w, offer)
		settleGifts(w, hero.ID, offer.Seller)
		w.Tx.RecordTrade(db.Trade{
			Kind: db.SaleTrade, From: offer.Seller, To: hero.ID, Offer: offer.ID, Thing: thing.Name(), Price: offer.Price, Fee: offer.Fee, At: w.Now,
		})
		w.Tell(db.Notice{Hero: offer.Seller, Kind: db.SoldNotice, From: hero.ID, Belonging: thing.ID, Thing: thing.Name(), Amount: offer.Price - offer.Fee})
		return Purchase{Acquire(w, sold, thing, hero), offer.Price}, nil
	})
}

// settleGifts makes final what two heroes have just given each other, as a sale may be its payment.
func settleGifts(w *work.Work, buyer, seller game.HeroID) {
	for _, gift := range w.GiftsOf(buyer) {
		if gift.Status == db.Untouched && (gift.From == seller || gift.To == seller) {
			gift.Status = db.Traded
			w.Tx.PutGift(&gift)
		}
	}
}

// onSale finds an offer. A buyer who asks twice is not told that someone else was quicker.
func onSale(sc *work.Scope, viewer db.Hero, id db.OfferID) (db.Offer, error) {
	const lookedAt = 30
	offer, found := sc.Offer(id)
	if found && offer.OnSale() {
		return offer, mustBeOpen(sc)
	}
	for _, t := range sc.TradesTo(viewer.ID, newest, lookedAt) {
		if t.Kind == db.SaleTrade && t.Offer == id {
			return offer, &answer.Refusal{Reason: BoughtAlready, Name: t.Thing}
		}
	}
	return offer, &answer.Refusal{Reason: OfferGone}
}
