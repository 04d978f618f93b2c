package inventory

import (
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// Deposit moves a belonging out of its pack, into an offer or a stash.
func Deposit(w *work.Work, cause db.Cause, b db.Belonging, in db.Holding) {
	w.Tx.HoldBelonging(appraised(w.Scope, b), in, cause, w.Now)
}

// Held lists what a holding keeps, oldest first.
func Held(sc *work.Scope, in db.Holding) []db.Belonging { return sc.HeldIn(in) }

// HeldThing finds a belonging that is in no pack, and where it is.
func HeldThing(sc *work.Scope, id db.BelongingID) (db.Belonging, db.Holding, bool) {
	return sc.HeldThing(id)
}

// Release moves a belonging out of its holding, into a pack, and makes room for it.
func Release(w *work.Work, cause db.Cause, b db.Belonging, to db.Hero) Receipt {
	receipt := makeRoom(w, to, nil)
	Move(w, cause, &b, to.ID)
	receipt.Thing = b
	return receipt
}
