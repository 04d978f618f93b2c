package inventory

import (
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// The causes of a change to a pack or a purse. They are stored.
const (
	Kit       db.Cause = "kit"
	Dropped   db.Cause = "drop"
	Given     db.Cause = "gift"
	TakenBack db.Cause = "taken_back"
	Discarded db.Cause = "discarded"
	NoRoom    db.Cause = "no_room"
	Retired   db.Cause = "retired"
	Salvaged  db.Cause = "salvaged"
	Bought    db.Cause = "shop"
	Won       db.Cause = "win"
	Solved    db.Cause = "puzzle"
	Swapped   db.Cause = "swapped"
	tempered  db.Cause = "tempered"
	marketFee db.Cause = "fee"
	used      db.Cause = "used"
	worn      db.Cause = "worn"
)

// lineLife is how long a change stays in the ledger as a line of its own.
const lineLife = 7 * calendar.Day

// Make puts a new belonging in a pack, and gives it with its id.
func Make(w *work.Work, cause db.Cause, owner game.HeroID, b db.Belonging) db.Belonging {
	b.ID, b.Hero = db.BelongingID(w.Tx.NextID()), owner
	w.Tx.StoreBelonging(&b, cause, w.Now)
	return b
}

// Move puts a belonging, unworn, in another hero's pack.
func Move(w *work.Work, cause db.Cause, b *db.Belonging, to game.HeroID) {
	b.Hero, b.Worn = to, false
	w.Tx.StoreBelonging(b, cause, w.Now)
}

// Deposit moves a belonging out of its pack, into an offer or a stash.
func Deposit(w *work.Work, cause db.Cause, b db.Belonging, in db.Holding) {
	w.Tx.HoldBelonging(appraised(w.Scope, b), in, cause, w.Now)
}

// Destroy takes belongings out of the game.
func Destroy(w *work.Work, cause db.Cause, things ...db.Belonging) {
	for _, b := range things {
		w.Tx.DestroyBelonging(b.ID, cause, w.Now)
	}
}

// Wear puts an item on or takes it off.
func Wear(w *work.Work, b *db.Belonging, on bool) {
	b.Worn = on
	w.Tx.StoreBelonging(b, worn, w.Now)
}

// Use leaves an object with so much health, and destroys one that has none.
func Use(w *work.Work, b db.Belonging, left int) {
	switch {
	case left == b.Object.Health:
	case left > 0:
		b.Object.Health = left
		w.Tx.StoreBelonging(&b, used, w.Now)
	default:
		Destroy(w, used, b)
	}
}

// Prune sums a batch of old lines into balances, and reports whether there may be more.
func Prune(w *work.Work) (more bool) {
	const batch = 200
	return w.Tx.PruneLedger(w.Now.Add(-lineLife), batch) == batch
}
