package db

import (
	"time"

	"troubadour/game"
)

// GiftID names a gift within a server.
type GiftID int64

// GiftStatus is what has become of a gift.
type GiftStatus string

// The statuses.
const (
	Untouched GiftStatus = "untouched"
	Touched   GiftStatus = "touched" // worn, used, passed on, discarded or brought into a battle
	Traded    GiftStatus = "traded"  // something went the other way
	TakenBack GiftStatus = "taken_back"
)

// Gift records that a belonging changed hands, for as long as it might be taken back.
type Gift struct {
	ID        GiftID
	From, To  game.HeroID
	Belonging BelongingID
	Thing     string // the belonging's name
	IsObject  bool
	WasWorn   bool
	Status    GiftStatus
	At        time.Time
}

var gifts = newTable("gifts", "id", "from_id, to_id, belonging_id, thing, is_object, was_worn, status, at",
	func(g *Gift) []any {
		return []any{&g.ID, &g.From, &g.To, &g.Belonging, &g.Thing, flag{&g.IsObject}, flag{&g.WasWorn}, &g.Status, stamp{&g.At}}
	})

// Gift finds a gift.
func (r *Reader) Gift(id GiftID) (Gift, bool) { return gifts.find(r, `AND id = $2`, id) }

// GiftsOf lists what a hero has lately given or been given, oldest first.
func (r *Reader) GiftsOf(hero game.HeroID) []Gift {
	return gifts.list(r, `AND id IN (SELECT id FROM gifts WHERE server_id = $1 AND from_id = $2
		UNION ALL SELECT id FROM gifts WHERE server_id = $1 AND to_id = $2) ORDER BY id`, hero)
}

// PutGift stores a gift. Store its belonging first, as any later change to that touches the gift.
func (tx *Tx) PutGift(g *Gift) { gifts.put(tx, g) }

// ForgetGifts deletes those from before a time.
func (tx *Tx) ForgetGifts(before time.Time) {
	tx.change(`DELETE FROM gifts WHERE server_id = $1 AND at < $2`, millis(before))
}

// Gifts are touched here, beneath every use case, so that none can forget to.
const touchGifts = `UPDATE gifts SET status = 'touched' WHERE server_id = $1 AND status = 'untouched' `

func (tx *Tx) touchGift(thing BelongingID) { tx.change(touchGifts+`AND belonging_id = $2`, thing) }

// touchCarriedGifts is for a hero who enters or acts in a battle, which all their objects go into.
func (tx *Tx) touchCarriedGifts(hero game.HeroID) {
	tx.change(touchGifts+`AND to_id = $2 AND is_object = 1`, hero)
}
