package service

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
)

// AllWorse is what to type to discard all gear that is worse than what is worn.
const AllWorse = "all worse"

// Pack lists what the caller owns.
func (s *Service) Pack(ctx context.Context, c Caller) (*Pack, error) {
	return readAs(ctx, s, c, func(sc *scope, hero Hero) (*Pack, error) { return sc.packOf(hero), nil })
}

// Handled is a belonging that has been put on, taken off or given away.
type Handled struct {
	Thing    Belonging
	Replaced *Belonging // what was worn in its place
	To       Hero       // who was given it
	WasWorn  bool       // until it was given
	Fighting bool       // the hero is in a battle where it is too late to change gear
	Gift     GiftID     // set if it was given, and can be taken back
	UnfitFor string     // the name of the receiver's class, if that cannot wear it
}

// handle is a change to one typed belonging of the caller's.
func (s *Service) handle(ctx context.Context, c Caller, typed string, fits func(*Pack, Belonging) bool, change func(*work, *Pack, *Handled) error) (*Handled, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Handled, error) {
		pack := w.packOf(hero)
		thing, err := pack.pick(typed, fits)
		if err != nil {
			return nil, err
		}
		return w.handle(pack, thing, change)
	})
}

func (w *work) handle(pack *Pack, thing Belonging, change func(*work, *Pack, *Handled) error) (*Handled, error) {
	h := &Handled{Thing: thing, Fighting: w.gearIsFixed(pack.Owner)}
	if err := change(w, pack, h); err != nil {
		return nil, err
	}
	return h, nil
}

// Equip puts an item on, in place of whatever is in its slot.
func (s *Service) Equip(ctx context.Context, c Caller, typed string) (*Handled, error) {
	return s.handle(ctx, c, typed, (*Pack).unworn, (*work).equip)
}

func (w *work) equip(pack *Pack, h *Handled) error {
	switch item := h.Thing.Item; {
	case item == nil:
		return &Refusal{Reason: NotGear, Name: h.Thing.Name()}
	case h.Thing.Worn:
		return &Refusal{Reason: AlreadyWorn, Name: item.Name}
	case !pack.Class.CanWear(*item):
		return &Refusal{Reason: CannotWear, Name: item.Name, Text: pack.Class.Name}
	}
	if old, found := pack.WornIn(h.Thing.Item.Type.Slot); found {
		old.Worn, h.Replaced = false, &old
		w.tx.PutBelonging(&old)
	}
	h.Thing.Worn = true
	w.tx.PutBelonging(&h.Thing)
	return nil
}

// EquipDrop puts on what the caller got from a battle, if they still have it.
func (s *Service) EquipDrop(ctx context.Context, c Caller, battle BattleID) (*Handled, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Handled, error) {
		for _, entry := range w.Entries(battle) {
			if entry.Hero != hero.ID || len(entry.Reward.Drops) == 0 {
				continue
			}
			pack := w.packOf(hero)
			drop, kept := pack.find(func(b Belonging) bool { return b.ID == entry.Reward.Drops[0].ID })
			if !kept {
				return nil, &Refusal{Reason: Gone, Thing: AnItem}
			}
			if m, err := w.match(battle); drop.Worn && err == nil {
				return nil, &Refusal{Reason: AlreadyWorn, Name: drop.Name(), Table: m.table(hero.ID)}
			}
			return w.handle(pack, drop, (*work).equip)
		}
		return nil, &Refusal{Reason: NoDrop}
	})
}

// Unequip takes an item off.
func (s *Service) Unequip(ctx context.Context, c Caller, typed string) (*Handled, error) {
	return s.handle(ctx, c, typed, (*Pack).worn, func(w *work, _ *Pack, h *Handled) error {
		if !h.Thing.Worn {
			return &Refusal{Reason: NotWorn, Name: h.Thing.Name()}
		}
		h.Thing.Worn = false
		w.tx.PutBelonging(&h.Thing)
		return nil
	})
}

// Disposal is what a player has been asked to confirm discarding.
type Disposal struct {
	Only        BelongingID // 0 for all that is worse than what is worn
	Fingerprint uint32
}

// Rubbish finds what discarding the typed thing would destroy. It changes nothing.
func (s *Service) Rubbish(ctx context.Context, c Caller, typed string) (things []Belonging, d Disposal, err error) {
	pack, err := s.Pack(ctx, c)
	if err != nil {
		return nil, d, err
	}
	_, namesake := pack.find(func(b Belonging) bool { return fold(b.Name()) == head(typed) })
	if typed != AllWorse && (namesake || !slices.Contains([]string{fold(AllWorse), "worse"}, head(typed))) {
		thing, err := pack.pick(typed, (*Pack).partable)
		if err != nil {
			return nil, d, err
		}
		d.Only = thing.ID
	}
	if things, d.Fingerprint = pack.rubbish(d.Only); len(things) == 0 {
		err = &Refusal{Reason: NothingWorse}
	}
	return things, d, err
}

func (p *Pack) rubbish(only BelongingID) (things []Belonging, fingerprint uint32) {
	if things = p.Worse(); only != 0 {
		things = keep(p.Things, func(b Belonging) bool { return b.ID == only })
	}
	for _, thing := range things {
		fingerprint = crc32.Update(fingerprint, crc32.IEEETable, fmt.Append(nil, thing.ID, thing.Worn))
	}
	return things, fingerprint
}

// Discard destroys exactly what the caller was shown, or nothing.
func (s *Service) Discard(ctx context.Context, c Caller, d Disposal) ([]Belonging, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) ([]Belonging, error) {
		things, fingerprint := w.packOf(hero).rubbish(d.Only)
		if len(things) == 0 || fingerprint != d.Fingerprint {
			return nil, &Refusal{Reason: Gone, Thing: AnItem}
		}
		for _, thing := range things {
			w.tx.DeleteBelonging(thing.ID)
		}
		return things, nil
	})
}
