package db

import (
	"fmt"
	"strings"
	"time"

	"troubadour/game"
)

// OfferID names an offer within a server. A thing that is offered again gets another.
type OfferID int64

// Shelf is where a thing is listed: under its slot, or with the objects.
type Shelf string

// ObjectShelf has the potions and magical weapons.
const ObjectShelf Shelf = "object"

// Offer is a belonging that the market holds for a hero.
type Offer struct {
	ID         OfferID
	Seller     game.HeroID
	Belonging  BelongingID
	Price, Fee int
	Shelf      Shelf
	Type       game.ItemTypeID // empty for an object
	NameKey    string
	// ExpiresAt is net of Uptime.TotalDown. It is zero for a thing that only waits for room in the seller's pack.
	ExpiresAt time.Time
}

// OnSale reports whether the offer can be bought.
func (o Offer) OnSale() bool { return !o.ExpiresAt.IsZero() }

var offers = newTable("offers", "id", "seller_id, belonging_id, price, fee, shelf, item_type, name_key, expires_at",
	func(o *Offer) []any {
		return []any{&o.ID, &o.Seller, &o.Belonging, &o.Price, &o.Fee, &o.Shelf, &o.Type, &o.NameKey, stamp{&o.ExpiresAt}}
	})

// Offer finds an offer.
func (r *Reader) Offer(id OfferID) (Offer, bool) { return offers.find(r, `AND id = $2`, id) }

// OffersOf lists a hero's offers, newest first.
func (r *Reader) OffersOf(hero game.HeroID) []Offer {
	return offers.list(r, `AND seller_id = $2 ORDER BY id DESC`, hero)
}

// OffersAfter lists a batch of all the offers, oldest first.
func (r *Reader) OffersAfter(id OfferID, limit int) []Offer {
	return offers.list(r, `AND id > $2 ORDER BY id LIMIT $3 + 0`, id, limit)
}

// OffersNamedFrom lists what is on sale by name and then price, from a folded name on.
func (r *Reader) OffersNamedFrom(key string, limit int) []Offer {
	return offers.list(r, `AND expires_at > 0 AND name_key >= $2 ORDER BY name_key, price, id LIMIT $3 + 0`, key, limit)
}

// OfferFilter narrows what is on sale to some types or, with none, to a shelf. The zero one lets all through.
type OfferFilter struct {
	Shelf Shelf
	Types []game.ItemTypeID
}

// OffersBefore lists what is on sale and older than an offer, newest first.
func (r *Reader) OffersBefore(id OfferID, f OfferFilter, limit int) []Offer {
	return r.offersFrom(`id < $2 ORDER BY id DESC`, id, f, limit)
}

// OffersSince lists what is on sale from an offer on, oldest first.
func (r *Reader) OffersSince(id OfferID, f OfferFilter, limit int) []Offer {
	return r.offersFrom(`id >= $2 ORDER BY id`, id, f, limit)
}

// offersFrom reads at most a page of each type's index, so that offers of other types cost nothing.
func (r *Reader) offersFrom(walk string, id OfferID, f OfferFilter, limit int) []Offer {
	page := `AND expires_at > 0 AND ` + walk + ` LIMIT $3 + 0`
	switch {
	case len(f.Types) == 0 && f.Shelf == "":
		return offers.list(r, page, id, limit)
	case len(f.Types) == 0:
		return offers.list(r, `AND shelf = $4 `+page, id, limit, f.Shelf)
	}
	args, ofEach := []any{id, limit}, make([]string, len(f.Types))
	for i, itemType := range f.Types {
		args = append(args, itemType)
		ofEach[i] = fmt.Sprintf(`SELECT id FROM (SELECT id FROM offers WHERE server_id = $1 AND item_type = $%d %s) AS of_type`, i+4, page)
	}
	_, order, _ := strings.Cut(walk, "$2")
	return offers.list(r, `AND id IN (`+strings.Join(ofEach, ` UNION ALL `)+`)`+order+` LIMIT $3 + 0`, args...)
}

// PutOffer stores an offer.
func (tx *Tx) PutOffer(o *Offer) { offers.put(tx, o) }

// DeleteOffer deletes an offer, and leaves its belonging where it is.
func (tx *Tx) DeleteOffer(id OfferID) {
	tx.change(`DELETE FROM offers WHERE server_id = $1 AND id = $2`, id)
}
