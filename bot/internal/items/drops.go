package items

import (
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// DropKept refuses to swap a drop that has been used, or that a later win has followed.
const DropKept answer.Reason = "drop_kept"

// Spoils are the drops that a hero has one of, and can still choose among.
type Spoils struct {
	db.DropChoice
	Pack    *inventory.Pack
	Swapped bool // just now
}

// winningEntry is the hero's in a battle, if that gave them a drop.
func winningEntry(sc *work.Scope, hero db.Hero, battle db.BattleID) (db.Entry, error) {
	entries := sc.Entries(battle)
	i := slices.IndexFunc(entries, func(e db.Entry) bool { return e.Hero == hero.ID && len(e.Reward.Drops) > 0 })
	if i < 0 {
		return db.Entry{}, &answer.Refusal{Reason: answer.NoDrop}
	}
	return entries[i], nil
}

func spoilsOf(sc *work.Scope, hero db.Hero, battle db.BattleID) (*Spoils, db.Entry, error) {
	entry, err := winningEntry(sc, hero, battle)
	if err != nil {
		return nil, entry, err
	}
	choice, _ := sc.DropChoiceOf(hero.ID)
	if choice.Battle != battle {
		return nil, entry, &answer.Refusal{Reason: DropKept}
	}
	return &Spoils{DropChoice: choice, Pack: inventory.PackOf(sc, hero)}, entry, nil
}

// Spoils shows the caller's choice from a battle.
func (a Area) Spoils(ctx context.Context, c work.Caller, battle db.BattleID) (*Spoils, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Spoils, error) {
		s, _, err := spoilsOf(sc, hero, battle)
		return s, err
	})
}

// SwapDrop puts one of a battle's drops in place of the one that the caller has. To ask for that one changes nothing.
func (a Area) SwapDrop(ctx context.Context, c work.Caller, battle db.BattleID, option int) (*Spoils, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Spoils, error) {
		s, entry, err := spoilsOf(w.Scope, hero, battle)
		if err != nil || option == s.Taken || option < 0 || option >= len(s.Options) {
			return s, err
		}
		old := entry.Reward.Drops[0]
		if err := battles.Engaged(w.Scope, hero).Refuse(old); err != nil {
			return nil, err
		}
		// It gets an id of its own, so that no button for the old one can act on it.
		inventory.Destroy(w, inventory.Swapped, old)
		taken := inventory.Make(w, inventory.Swapped, hero.ID, s.Options[option])
		s.Belonging, s.Taken, s.Swapped = taken.ID, option, true
		w.Tx.PutDropChoice(&s.DropChoice)
		entry.Reward.Drops[0], entry.Reward.Merit = taken, s.Pack.Merit(taken)
		w.Tx.PutEntry(&entry)
		return s, nil
	})
}

// EquipDrop puts on what the caller got from a battle, if they still have it.
func (a Area) EquipDrop(ctx context.Context, c work.Caller, battle db.BattleID) (*Handled, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Handled, error) {
		entry, err := winningEntry(w.Scope, hero, battle)
		if err != nil {
			return nil, err
		}
		pack := inventory.PackOf(w.Scope, hero)
		drop, err := pack.Thing(entry.Reward.Drops[0].ID)
		if err != nil {
			return nil, err
		}
		if lb, err := battles.LoadByID(w.Scope, battle); drop.Worn && err == nil {
			return nil, &answer.Refusal{Reason: answer.AlreadyWorn, Name: drop.Name(), Table: lb.SeenBy(hero.ID)}
		}
		return handleThing(w, pack, drop, equip)
	})
}
