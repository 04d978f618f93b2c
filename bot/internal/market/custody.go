package market

import (
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

const expiryTimer db.TimerKind = "offer"

func init() {
	work.OnTimer(expiryTimer, func(w *work.Work, t db.Timer) error {
		if offer, open := w.Offer(db.OfferID(t.About)); open {
			thing := takeOffSale(w, offer, expired)
			w.Tell(db.Notice{Hero: offer.Seller, Kind: db.ExpiredNotice, Belonging: thing.ID, Thing: thing.Name()})
		}
		return nil
	})
	inventory.OnFarewell(func(w *work.Work, hero db.Hero) error {
		for _, offer := range w.OffersOf(hero.ID) {
			inventory.Destroy(w, inventory.Retired, thingOf(w.Scope, offer))
			closeOffer(w, offer)
		}
		return nil
	})
}

func holdingOf(o db.Offer) db.Holding { return db.Holding{Kind: db.OnOffer, ID: int64(o.ID)} }

func timerOf(o db.Offer) db.Timer {
	return db.Timer{Subject: db.Subject{Player: o.Seller}, Kind: expiryTimer, About: int64(o.ID)}
}

func thingOf(sc *work.Scope, o db.Offer) db.Belonging {
	thing, _, _ := sc.HeldThing(o.Belonging)
	return thing
}

// Shelves lists where things can be listed.
func Shelves() (shelves []db.Shelf) {
	for _, slot := range game.Slots() {
		shelves = append(shelves, db.Shelf(slot))
	}
	return append(shelves, db.ObjectShelf)
}

// ShelfOf is where a thing is listed.
func ShelfOf(b db.Belonging) db.Shelf {
	if b.Item == nil {
		return db.ObjectShelf
	}
	return db.Shelf(b.Item.Type.Slot)
}

// filed is an offer of a thing, with the facts that lists find it by.
func filed(o db.Offer, b db.Belonging) db.Offer {
	if o.Belonging, o.Shelf, o.NameKey, o.Type = b.ID, ShelfOf(b), spelling.Gist(b.Name()), ""; b.Item != nil {
		o.Type = b.Item.Type.ID
	}
	return o
}

func openOffer(w *work.Work, cause db.Cause, o db.Offer, b db.Belonging) db.Offer {
	o.ID = db.OfferID(w.Tx.NextID())
	o = filed(o, b)
	inventory.Deposit(w, cause, b, holdingOf(o))
	storeOffer(w, o)
	return o
}

// storeOffer keeps an offer's timer in step with it.
func storeOffer(w *work.Work, o db.Offer) {
	timer := timerOf(o)
	timer.At = o.ExpiresAt
	w.Tx.PutOffer(&o)
	w.Tx.PutTimer(timer)
}

// closeOffer is for an offer whose thing has left it.
func closeOffer(w *work.Work, o db.Offer) {
	w.Tx.DeleteOffer(o.ID)
	w.Tx.PutTimer(timerOf(o))
}

// takeOffSale returns a thing to its seller. If their pack is full, it waits among their offers.
func takeOffSale(w *work.Work, o db.Offer, cause db.Cause) db.Belonging {
	thing := thingOf(w.Scope, o)
	if inventory.HasRoom(w.Scope, o.Seller) {
		inventory.Move(w, cause, &thing, o.Seller)
		closeOffer(w, o)
	} else {
		storeOffer(w, filed(db.Offer{ID: o.ID, Seller: o.Seller}, thing))
	}
	return thing
}

// Deliver puts a thing in a hero's pack or, if that is full, keeps it among their offers until they withdraw it.
func Deliver(w *work.Work, cause db.Cause, b db.Belonging, to db.Hero) {
	if inventory.HasRoom(w.Scope, to.ID) {
		inventory.Move(w, cause, &b, to.ID)
	} else {
		openOffer(w, cause, db.Offer{Seller: to.ID}, b)
	}
}

// Unlist takes all of a banned hero's offers off sale, and gives how many there were.
func Unlist(w *work.Work, hero db.Hero) (count int) {
	notice := db.Notice{Hero: hero.ID, Kind: db.UnlistedNotice}
	for _, offer := range w.OffersOf(hero.ID) {
		if offer.OnSale() {
			notice.Belonging = takeOffSale(w, offer, withdrawn).ID
			notice.Amount++
		}
	}
	if notice.Amount > 0 {
		w.TellIn(0, notice)
	}
	return notice.Amount
}
