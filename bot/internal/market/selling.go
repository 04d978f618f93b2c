package market

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/internal/economy"
)

// Spares are the things in a pack that could be parted with at once.
type Spares struct {
	Pack   *inventory.Pack
	Things []db.Belonging
}

// SparesOf leaves out what is worn, and what a battle is using.
func SparesOf(sc *work.Scope, hero db.Hero) Spares {
	pack, engaged := inventory.PackOf(sc, hero), battles.Engaged(sc, hero)
	return Spares{pack, sift.Keep(pack.Things, func(b db.Belonging) bool { return !b.Worn && engaged.Refuse(b) == nil })}
}

// Saleable lists what the caller could offer.
func (a Area) Saleable(ctx context.Context, c work.Caller) (Spares, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (Spares, error) {
		spares := SparesOf(sc, hero)
		spares.Things = sift.Keep(spares.Things, func(b db.Belonging) bool { return b.Origin != db.FromKit })
		return spares, mustBeOpen(sc)
	})
}

// Appraisal is a thing that could be offered, once it has a price.
type Appraisal struct {
	Pack               *inventory.Pack
	Thing              db.Belonging
	Salvage, Suggested int
}

// Appraise checks that the typed belonging could be offered. It changes nothing.
func (a Area) Appraise(ctx context.Context, c work.Caller, typed string) (*Appraisal, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Appraisal, error) { return appraise(sc, hero, typed) })
}

func appraise(sc *work.Scope, hero db.Hero, typed string) (*Appraisal, error) {
	if err := mustBeOpen(sc); err != nil {
		return nil, err
	}
	pack := inventory.PackOf(sc, hero)
	thing, err := inventory.PickToMove(pack, typed)
	switch {
	case err != nil:
		return nil, err
	case thing.Origin == db.FromKit:
		return nil, &answer.Refusal{Reason: Worthless, Name: thing.Name()}
	case len(sc.OffersOf(hero.ID)) >= MostOffers:
		return nil, &answer.Refusal{Reason: TooManyOffers}
	}
	salvage := inventory.Value(thing)
	return &Appraisal{pack, thing, salvage, suggestedPrice(salvage)}, battles.MayPart(sc, hero, thing)
}

// suggestedPrice is a round number that pays well over salvage, even after the fee.
func suggestedPrice(salvage int) int {
	const times, step = 3, 5
	return min(MostPrice, max(1, (times*salvage+step-1)/step)*step)
}

// Sell offers the typed belonging. It leaves the caller's pack at once.
func (a Area) Sell(ctx context.Context, c work.Caller, typed string, price int) (Listing, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (Listing, error) {
		appraisal, err := appraise(w.Scope, hero, typed)
		if err != nil {
			return Listing{}, err
		}
		if err := checkPrice(price); err != nil {
			return Listing{}, err
		}
		offer := db.Offer{Seller: hero.ID, Price: price, Fee: economy.Fee(price), ExpiresAt: w.NetNow().Add(OfferLife)}
		return listingsOf(w.Scope, openOffer(w, offered, offer, appraisal.Thing))[0], nil
	})
}
