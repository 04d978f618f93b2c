package market

import (
	"fmt"
	"strings"

	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/spelling"
	"troubadour/db"
)

// Quote is an offer with the price that a buyer was shown.
type Quote struct {
	Offer db.OfferID
	Price int
}

// Key is a way to type one offer that no name can be mistaken for.
func Key(id db.OfferID) string { return fmt.Sprintf("#%d", id) }

// String is how a quote is typed. It has the form of a label whose first detail is the price.
func (q Quote) String() string {
	return fmt.Sprintf("%s %s %d", Key(q.Offer), spelling.Separator, q.Price)
}

// QuoteIn reads a quote, or a suggestion's label.
func QuoteIn(typed string) (_ Quote, found bool) {
	id, keyed := inventory.KeyIn(typed)
	parts := strings.Split(typed, spelling.Separator)
	if !keyed || len(parts) < 2 {
		return Quote{}, false
	}
	price := valueOf(parts[1])
	return Quote{db.OfferID(id), price}, price > 0
}
