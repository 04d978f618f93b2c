package market

import (
	"errors"
	"fmt"
	"slices"

	"troubadour/db"
)

// Check gives a fault for each offer that trade could not have left, and each thing that no offer accounts for.
func Check(r *db.Reader) (faults []error) {
	const batch = 500
	for offers := r.OffersAfter(0, batch); len(offers) > 0; offers = r.OffersAfter(offers[len(offers)-1].ID, batch) {
		for _, o := range offers {
			if fault := checkOffer(r, o); fault != nil {
				faults = append(faults, fmt.Errorf("offer %d: %w", o.ID, fault))
			}
		}
	}
	for _, holding := range r.Holdings(db.OnOffer) {
		if _, exists := r.Offer(db.OfferID(holding.ID)); !exists {
			faults = append(faults, fmt.Errorf("offer %d is missing, and the market still holds its thing", holding.ID))
		}
	}
	return faults
}

func checkOffer(r *db.Reader, o db.Offer) error {
	held, timer := r.HeldIn(holdingOf(o)), timerOf(o)
	seller, _ := r.Hero(o.Seller)
	timed := slices.ContainsFunc(r.TimersOf(timer.Subject), func(t db.Timer) bool { return t.Kind == timer.Kind && t.About == timer.About })
	switch {
	case len(held) != 1 || held[0].ID != o.Belonging:
		return errors.New("it does not hold exactly its thing")
	case filed(o, held[0]).Shelf != o.Shelf || filed(o, held[0]).Type != o.Type:
		return errors.New("it is listed as another kind of thing than it holds")
	case !seller.RetiredAt.IsZero():
		return errors.New("its seller has retired")
	case o.OnSale() && (checkPrice(o.Price) != nil || o.Fee < 0 || o.Fee > o.Price):
		return fmt.Errorf("its price of %d with a fee of %d is impossible", o.Price, o.Fee)
	case o.OnSale() != timed:
		return errors.New("it and its timer disagree on whether it is on sale")
	}
	return nil
}
