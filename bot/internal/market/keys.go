package market

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"troubadour/bot/internal/answer"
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
func (q Quote) String() string { return fmt.Sprintf("%s %s %d", Key(q.Offer), spelling.Separator, q.Price) }

// QuoteIn reads a quote, or a suggestion's label.
func QuoteIn(typed string) (_ Quote, found bool) {
	id, keyed := keyIn(typed)
	parts := strings.Split(typed, spelling.Separator)
	if !keyed || len(parts) < 2 {
		return Quote{}, false
	}
	price := valueOf(parts[1])
	return Quote{db.OfferID(id), price}, price > 0
}

var endsInKey = regexp.MustCompile(`# ?(\d{1,18})$`)

// keyIn finds the number of a key, alone or after a name.
func keyIn(typed string) (id int64, found bool) {
	key := endsInKey.FindStringSubmatch(tidy(spelling.WithoutDetails(typed)))
	if key == nil {
		return 0, false
	}
	id, err := strconv.ParseInt(key[1], 10, 64)
	return id, err == nil
}

// PickThing is [inventory.Pick], but a key whose thing has gone is refused as that, and fits no other.
func PickThing(pack *inventory.Pack, typed string) (db.Belonging, error) {
	id, keyed := keyIn(typed)
	if !keyed {
		return inventory.Pick(pack, typed, inventory.IsPartable)
	}
	thing, kept := inventory.Find(pack, func(b db.Belonging) bool { return b.ID == db.BelongingID(id) })
	if !kept {
		return thing, &answer.Refusal{Reason: answer.Gone, Thing: answer.AnItem}
	}
	return thing, nil
}
