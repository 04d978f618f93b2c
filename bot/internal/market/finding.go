package market

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// A search by name reads so many of the newest offers, and gives at most so many.
const searched, mostFound = 250, 25

// Found is the offers that fit what a player typed.
type Found struct {
	Pack   *inventory.Pack // the viewer's
	Offers []Listing
	Seller string // the hero's name, if there is just one offer
}

// FindOffers finds the offer with a typed key or else, cheapest first, some of those with the typed name.
func (a Area) FindOffers(ctx context.Context, c work.Caller, typed string) (*Found, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Found, error) {
		offers, err := offersFitting(sc, hero, typed)
		if err != nil {
			return nil, err
		}
		found := &Found{Pack: inventory.PackOf(sc, hero), Offers: listingsOf(sc, offers...)}
		if len(offers) == 1 {
			seller, _ := sc.Hero(offers[0].Seller)
			found.Seller = seller.Name
		}
		return found, nil
	})
}

func offersFitting(sc *work.Scope, viewer db.Hero, typed string) ([]db.Offer, error) {
	if err := mustBeOpen(sc); err != nil {
		return nil, err
	}
	if id, keyed := inventory.KeyIn(typed); keyed {
		offer, err := onSale(sc, viewer, db.OfferID(id))
		return []db.Offer{offer}, err
	}
	found := slices.Concat(offerNumbered(sc, typed), offersNamed(sc, spelling.WithoutDetails(typed)))
	if len(found) == 0 {
		return nil, &answer.Refusal{Reason: answer.Unknown, Thing: AnOffer, Text: typed}
	}
	// The viewer's own count only if no others fit.
	found = sift.Prefer(distinct(found), func(o db.Offer) bool { return o.Seller != viewer.ID })
	return found[:min(len(found), mostFound)], nil
}

func distinct(offers []db.Offer) (kept []db.Offer) {
	for _, o := range offers {
		if !slices.ContainsFunc(kept, func(other db.Offer) bool { return other.ID == o.ID }) {
			kept = append(kept, o)
		}
	}
	return kept
}

// offerNumbered reads a key without its sign. With a plus, a number is the start of a name.
func offerNumbered(sc *work.Scope, typed string) []db.Offer {
	if id, err := strconv.ParseUint(tidy(typed), 10, 63); err == nil {
		if offer, _ := sc.Offer(db.OfferID(id)); offer.OnSale() {
			return []db.Offer{offer}
		}
	}
	return nil
}

// offersNamed finds the start of an English name among all offers, and among the newest any part of one, or of its translation.
func offersNamed(sc *work.Scope, typed string) []db.Offer {
	latest, gist := sc.OffersBefore(newest, db.OfferFilter{}, searched), spelling.Gist(typed)
	switch {
	case spelling.Fold(typed) == "":
		return latest
	case gist == "":
		return nil
	}
	found := sift.Keep(append(latest, sc.OffersNamedFrom(gist, mostFound)...), func(o db.Offer) bool {
		return strings.Contains(o.NameKey, gist) || strings.Contains(translatedKey(sc, o), gist)
	})
	slices.SortFunc(found, func(a, b db.Offer) int { return cmp.Or(a.Price-b.Price, cmp.Compare(a.ID, b.ID)) })
	return found
}
