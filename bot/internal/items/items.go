package items

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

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
