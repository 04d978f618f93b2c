package items

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// AllWorse is what to type to salvage or discard all gear that is worse than what is worn.
const AllWorse = "all worse"

// Pack lists what the caller owns.
func (a Area) Pack(ctx context.Context, c work.Caller) (*inventory.Pack, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*inventory.Pack, error) { return inventory.PackOf(sc, hero), nil })
}

// Handled is a belonging that has been put on, taken off or given away.
type Handled struct {
	Thing    db.Belonging
	Replaced *db.Belonging // what was worn in its place
	To       db.Hero       // who was given it
	WasWorn  bool          // until it was given
	Fighting bool          // the hero is in a battle where it is too late to change gear
	Gift     db.GiftID     // set if it was given, and can be taken back
	UnfitFor string        // the name of the receiver's class, if that cannot wear it
}

// handle is a change to one typed belonging of the caller's.
func (a Area) handle(ctx context.Context, c work.Caller, typed string, fits func(*inventory.Pack, db.Belonging) bool, change func(*work.Work, *inventory.Pack, *Handled) error) (*Handled, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Handled, error) {
		pack := inventory.PackOf(w.Scope, hero)
		thing, err := inventory.Pick(pack, typed, fits)
		if err != nil {
			return nil, err
		}
		return handleThing(w, pack, thing, change)
	})
}

func handleThing(w *work.Work, pack *inventory.Pack, thing db.Belonging, change func(*work.Work, *inventory.Pack, *Handled) error) (*Handled, error) {
	h := &Handled{Thing: thing, Fighting: battles.GearIsFixed(w.Scope, pack.Owner)}
	if err := change(w, pack, h); err != nil {
		return nil, err
	}
	return h, nil
}

// Equip puts an item on, in place of whatever is in its slot.
func (a Area) Equip(ctx context.Context, c work.Caller, typed string) (*Handled, error) {
	return a.handle(ctx, c, typed, inventory.IsUnworn, equip)
}

func equip(w *work.Work, pack *inventory.Pack, h *Handled) error {
	switch item := h.Thing.Item; {
	case item == nil:
		return &answer.Refusal{Reason: answer.NotGear, Name: h.Thing.Name()}
	case h.Thing.Worn:
		return &answer.Refusal{Reason: answer.AlreadyWorn, Name: item.Name}
	case !pack.Class.CanWear(*item):
		return &answer.Refusal{Reason: answer.CannotWear, Name: item.Name, Text: pack.Class.Name}
	}
	if old, found := pack.WornIn(h.Thing.Item.Type.Slot); found {
		inventory.Wear(w, &old, false)
		h.Replaced = &old
	}
	inventory.Wear(w, &h.Thing, true)
	return nil
}

// Unequip takes an item off.
func (a Area) Unequip(ctx context.Context, c work.Caller, typed string) (*Handled, error) {
	return a.handle(ctx, c, typed, inventory.IsWorn, func(w *work.Work, _ *inventory.Pack, h *Handled) error {
		if !h.Thing.Worn {
			return &answer.Refusal{Reason: answer.NotWorn, Name: h.Thing.Name()}
		}
		inventory.Wear(w, &h.Thing, false)
		return nil
	})
}

// Disposal is what a player has been asked to confirm salvaging or discarding.
type Disposal struct {
	Only        db.BelongingID // 0 for all that is worse than what is worn
	Fingerprint uint32
}

// Rubbish finds what discarding the typed thing would destroy. It changes nothing.
func (a Area) Rubbish(ctx context.Context, c work.Caller, typed string) (things []db.Belonging, d Disposal, err error) {
	pack, err := a.Pack(ctx, c)
	if err != nil {
		return nil, d, err
	}
	if d.Only, err = pickRubbish(pack, typed); err != nil {
		return nil, d, err
	}
	if things, d.Fingerprint = rubbishIn(pack, d.Only); len(things) == 0 {
		err = &answer.Refusal{Reason: answer.NothingWorse}
	}
	return things, d, err
}

// pickRubbish gives 0 for all that is worse than what is worn.
func pickRubbish(pack *inventory.Pack, typed string) (db.BelongingID, error) {
	_, namesake := inventory.Find(pack, func(b db.Belonging) bool { return spelling.Fold(b.Name()) == spelling.Head(typed) })
	if typed == AllWorse || !namesake && slices.Contains([]string{spelling.Fold(AllWorse), "worse"}, spelling.Head(typed)) {
		return 0, nil
	}
	thing, err := inventory.Pick(pack, typed, inventory.IsPartable)
	return thing.ID, err
}

func rubbishIn(p *inventory.Pack, only db.BelongingID) (things []db.Belonging, fingerprint uint32) {
	if things = p.Worse(); only != 0 {
		things = sift.Keep(p.Things, func(b db.Belonging) bool { return b.ID == only })
	}
	for _, thing := range things {
		fingerprint = crc32.Update(fingerprint, crc32.IEEETable, fmt.Append(nil, thing.ID, thing.Worn))
	}
	return things, fingerprint
}

// Discard destroys exactly what the caller was shown, or nothing.
func (a Area) Discard(ctx context.Context, c work.Caller, d Disposal) ([]db.Belonging, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) ([]db.Belonging, error) {
		things, fingerprint := rubbishIn(inventory.PackOf(w.Scope, hero), d.Only)
		if len(things) == 0 || fingerprint != d.Fingerprint {
			return nil, &answer.Refusal{Reason: answer.Gone, Thing: answer.AnItem}
		}
		inventory.Destroy(w, inventory.Discarded, things...)
		return things, nil
	})
}
