package market

import (
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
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
	thing, err := PickThing(pack, typed)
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

// Stall is what the market holds for one hero.
type Stall struct {
	Pack   *inventory.Pack
	Offers []Listing
	Sales  []Dealing // the latest few
	Closed bool
}

// Stall lists the caller's own offers, even while the market is closed.
func (a Area) Stall(ctx context.Context, c work.Caller) (*Stall, error) {
	const lookedAt, shown = 30, 3
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Stall, error) {
		sales := sift.Keep(sc.TradesFrom(hero.ID, newest, lookedAt), func(t db.Trade) bool { return t.Kind == db.SaleTrade })
		return &Stall{
			Pack: inventory.PackOf(sc, hero), Offers: listingsOf(sc, sc.OffersOf(hero.ID)...),
			Sales: dealingsOf(sc, sales[:min(len(sales), shown)]), Closed: sc.Server.Settings.MarketOff,
		}, nil
	})
}

// WithdrawOffer returns one of the caller's offers to their pack.
func (a Area) WithdrawOffer(ctx context.Context, c work.Caller, typed string) (Acquired, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (Acquired, error) {
		own, err := pickOwn(listingsOf(w.Scope, w.OffersOf(hero.ID)...), typed)
		if err != nil {
			return Acquired{}, err
		}
		if err := MustHaveRoom(w.Scope, hero, own.Thing); err != nil {
			return Acquired{}, err
		}
		closeOffer(w, own.Offer)
		return Acquire(w, withdrawn, own.Thing, hero), nil
	})
}

func pickOwn(own []Listing, typed string) (Listing, error) {
	if id, keyed := keyIn(typed); keyed {
		i := slices.IndexFunc(own, func(l Listing) bool { return int64(l.ID) == id || int64(l.Belonging) == id })
		if i < 0 {
			return Listing{}, &answer.Refusal{Reason: NotOffered}
		}
		return own[i], nil
	}
	var candidates []spelling.Candidate[Listing]
	for _, l := range own {
		name, key := l.Thing.Name(), Key(l.ID)
		candidates = append(candidates, spelling.Candidate[Listing]{Value: l, Name: name, Label: name + " " + key, Keys: []string{key[1:]}})
	}
	return answer.Pick(AnOwnOffer, typed, candidates)
}
