package db

import "time"

// HoldingKind is what keeps a belonging that is in no pack. It names the ledger's account too.
type HoldingKind string

// The kinds.
const (
	OnOffer HoldingKind = "offer"
	InStash HoldingKind = "stash"
)

// Holding is an offer on the market, or a faction's stash.
type Holding struct {
	Kind HoldingKind
	ID   int64
}

type heldThing struct {
	Belonging
	in Holding
}

var heldThings = newTable("held", "id", "account, holder_id, item, object, provenance",
	func(h *heldThing) []any {
		return []any{&h.ID, &h.in.Kind, &h.in.ID, asJSON(&h.Item), asJSON(&h.Object), asJSON(&h.Provenance)}
	})

// HeldIn lists what a holding keeps, oldest first.
func (r *Reader) HeldIn(in Holding) (things []Belonging) {
	for _, h := range heldThings.list(r, `AND account = $2 AND holder_id = $3 ORDER BY id`, in.Kind, in.ID) {
		things = append(things, h.Belonging)
	}
	return things
}

// HeldThing finds a belonging that is in no pack, and where it is.
func (r *Reader) HeldThing(id BelongingID) (Belonging, Holding, bool) {
	h, found := heldThings.find(r, `AND id = $2`, id)
	return h.Belonging, h.in, found
}

// Holdings lists every holding of a kind that keeps something.
func (r *Reader) Holdings(kind HoldingKind) []Holding {
	return collect(r, func(h *Holding) []any { return []any{&h.Kind, &h.ID} },
		`SELECT DISTINCT account, holder_id FROM held WHERE server_id = $1 AND account = $2 ORDER BY holder_id`, r.server, kind)
}

// HoldBelonging moves a belonging into a holding, and enters that in the ledger.
func (tx *Tx) HoldBelonging(b Belonging, in Holding, cause Cause, at time.Time) {
	tx.entering(b.ID, cause, at, func() { heldThings.put(tx, &heldThing{b, in}) })
}
