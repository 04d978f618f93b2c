package db

import (
	"time"

	"troubadour/game"
)

// BelongingID names an item or a carried object within a server.
type BelongingID int64

// Belonging is one thing in a pack: an Item or an Object, never both.
type Belonging struct {
	ID     BelongingID  `json:"id"`
	Hero   game.HeroID  `json:"-"`
	Worn   bool         `json:"worn,omitempty"`
	Item   *game.Item   `json:"item,omitempty"`
	Object *game.Object `json:"object,omitempty"` // without its ID and Owner, which are the row's
	Provenance
}

// Origin is how a belonging came into the game.
type Origin string

// The origins.
const (
	FromKit  Origin = "kit"
	FromDrop Origin = "drop"
	FromBoss Origin = "trophy"
	FromShop Origin = "shop"
)

// Provenance is what is known of a belonging besides its numbers. It is empty for one that is older than such records.
type Provenance struct {
	Origin   Origin `json:"origin,omitempty"`
	Depth    int    `json:"depth,omitempty"`
	Tempered int    `json:"tempered,omitempty"` // how many times
	Trophy   string `json:"trophy,omitempty"`   // its id in the content
}

// Name is the item's or the object's.
func (b Belonging) Name() string {
	if b.Item != nil {
		return b.Item.Name
	}
	return b.Object.Name
}

var belongings = newTable("belongings", "id", "hero_id, worn, item, object, provenance",
	func(b *Belonging) []any {
		return []any{&b.ID, &b.Hero, flag{&b.Worn}, asJSON(&b.Item), asJSON(&b.Object), asJSON(&b.Provenance)}
	})

// Pack lists all that a hero owns, oldest first.
func (r *Reader) Pack(hero game.HeroID) []Belonging {
	return belongings.list(r, `AND hero_id = $2 ORDER BY id`, hero)
}

// ObjectsIn lists the objects carried by everyone who has entered a battle.
func (r *Reader) ObjectsIn(battle BattleID) []Belonging {
	return belongings.list(r, `AND hero_id IN (`+entrants+`) AND object <> 'null' ORDER BY hero_id, id`, battle)
}

// StoreBelonging makes or changes a belonging, or moves it into a pack, and enters that in the ledger. If it was a gift, that counts as touching it.
func (tx *Tx) StoreBelonging(b *Belonging, cause Cause, at time.Time) {
	tx.entering(b.ID, cause, at, func() { belongings.put(tx, b) })
}

// DestroyBelonging deletes a belonging, and enters that in the ledger.
func (tx *Tx) DestroyBelonging(id BelongingID, cause Cause, at time.Time) {
	tx.entering(id, cause, at, func() {})
}

// PutBelonging is [Tx.StoreBelonging] for a change from outside the game.
func (tx *Tx) PutBelonging(b *Belonging) { tx.StoreBelonging(b, outside, time.Time{}) }

// DeleteBelonging is [Tx.DestroyBelonging] for a change from outside the game.
func (tx *Tx) DeleteBelonging(id BelongingID) { tx.DestroyBelonging(id, outside, time.Time{}) }
