package market

import (
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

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
	if id, keyed := inventory.KeyIn(typed); keyed {
		i := slices.IndexFunc(own, func(l Listing) bool { return int64(l.ID) == id || int64(l.Belonging) == id })
		if i < 0 {
			return Listing{}, &answer.Refusal{Reason: NotOffered}
		}
		return own[i], nil
	}
	var candidates []spelling.Candidate[Listing]
	for _, l := range own {
		candidates = append(candidates, inventory.Candidate(l, l.Thing.Name(), Key(l.ID), typed))
	}
	return answer.Pick(AnOwnOffer, typed, candidates)
}
