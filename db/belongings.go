package db

import "troubadour/game"

// BelongingID names an item or a carried object within a server.
type BelongingID int64

// Belonging is one thing in a pack: an Item or an Object, never both.
type Belonging struct {
	ID     BelongingID  `json:"id"`
	Hero   game.HeroID  `json:"-"`
	Worn   bool         `json:"worn,omitempty"`
	Item   *game.Item   `json:"item,omitempty"`
	Object *game.Object `json:"object,omitempty"` // without its ID and Owner, which are the row's
}

// Name is the item's or the object's.
func (b Belonging) Name() string {
	if b.Item != nil {
		return b.Item.Name
	}
	return b.Object.Name
}

var belongings = newTable("belongings", "id", "hero_id, worn, item, object",
	func(b *Belonging) []any {
		return []any{&b.ID, &b.Hero, flag{&b.Worn}, asJSON(&b.Item), asJSON(&b.Object)}
	})

// Pack lists all that a hero owns, oldest first.
func (r *Reader) Pack(hero game.HeroID) []Belonging {
	return belongings.list(r, `AND hero_id = $2 ORDER BY id`, hero)
}

// ObjectsIn lists the objects carried by everyone who has entered a battle.
func (r *Reader) ObjectsIn(battle BattleID) []Belonging {
	return belongings.list(r, `AND hero_id IN (`+entrants+`) AND object <> 'null' ORDER BY hero_id, id`, battle)
}

// PutBelonging stores a belonging. If it was a gift, that counts as touching it.
func (tx *Tx) PutBelonging(b *Belonging) {
	tx.touchGift(b.ID)
	belongings.put(tx, b)
}

// DeleteBelonging destroys a belonging.
func (tx *Tx) DeleteBelonging(id BelongingID) {
	tx.touchGift(id)
	tx.change(`DELETE FROM belongings WHERE server_id = $1 AND id = $2`, id)
}
