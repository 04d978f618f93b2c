package market

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// PageSize is how many offers fit a phone's screen.
const PageSize = 5

// newest is later than any offer or trade.
const newest = math.MaxInt64

// Listing is an offer with its thing.
type Listing struct {
	db.Offer
	Thing   db.Belonging
	Expires time.Time // by the wall's clock, if the bot stays up
}

// Quote is what a buyer who is shown the listing agrees to.
func (l Listing) Quote() Quote { return Quote{l.ID, l.Price} }

// Salvage is what the thing would bring instead.
func (l Listing) Salvage() int { return inventory.Value(l.Thing) }

func listingsOf(sc *work.Scope, offers ...db.Offer) (listings []Listing) {
	down := sc.Uptime().TotalDown
	for _, o := range offers {
		listings = append(listings, Listing{o, thingOf(sc, o), o.ExpiresAt.Add(down)})
	}
	return listings
}

// Search is one page of a list of offers, which runs from the newest.
type Search struct {
	Shelf  db.Shelf // empty for all
	Usable bool     // only objects, and gear that the viewer's class can wear
	// Before is the last offer of the page before, or 0. With Back, the page that ends there is wanted.
	Before db.OfferID
	Back   bool
}

// Page is what a search found.
type Page struct {
	Search
	Pack   *inventory.Pack // the viewer's
	Offers []Listing
	More   bool
}

// Browse lists a page of what is on sale. It costs the same however much is.
func (a Area) Browse(ctx context.Context, c work.Caller, s Search) (*Page, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Page, error) {
		p := &Page{Search: s, Pack: inventory.PackOf(sc, hero)}
		if filter, possible := s.filter(sc, p.Pack.Class); possible {
			p.fill(sc, filter)
		}
		return p, mustBeOpen(sc)
	})
}

// filter is not possible for a slot in which the class can wear nothing.
func (s Search) filter(sc *work.Scope, class *game.Class) (_ db.OfferFilter, possible bool) {
	const objects game.ItemTypeID = ""
	switch {
	case !s.Usable || s.Shelf == db.ObjectShelf:
		return db.OfferFilter{Shelf: s.Shelf}, true
	case s.Shelf == "":
		return db.OfferFilter{Types: append(slices.Clone(class.Wears), objects)}, true
	}
	types := sift.Keep(class.Wears, func(id game.ItemTypeID) bool {
		itemType, _ := sc.Core.Content.ItemType(id)
		return db.Shelf(itemType.Slot) == s.Shelf
	})
	return db.OfferFilter{Types: types}, len(types) > 0
}

func (p *Page) fill(sc *work.Scope, filter db.OfferFilter) {
	if p.Back {
		newer := sc.OffersSince(p.Before, filter, PageSize+1)
		if p.Before, p.Back = 0, false; len(newer) > PageSize {
			p.Before = newer[PageSize].ID
		}
	}
	offers := sc.OffersBefore(cmp.Or(p.Before, newest), filter, PageSize+1)
	if len(offers) == 0 && p.Before != 0 { // the rest have gone since
		p.Before, offers = 0, sc.OffersBefore(newest, filter, PageSize+1)
	}
	p.Offers, p.More = listingsOf(sc, offers[:min(len(offers), PageSize)]...), len(offers) > PageSize
}
