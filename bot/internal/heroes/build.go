package heroes

import (
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// The reasons why a hero's class or talents cannot be changed.
const (
	SameClass    answer.Reason = "same_class"      // Name of the class
	NoRoomForKit answer.Reason = "no_room_for_kit" // Name of the class; Number, the places lacking
	TalentGone   answer.Reason = "talent_gone"
	TalentLocked answer.Reason = "talent_locked" // Name; Number, its level
)

// PickTalent puts one of a pair of talents in place of the other, for the battles that the caller enters from now on.
func (a Area) PickTalent(ctx context.Context, c work.Caller, id game.TalentID) (*Sheet, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Sheet, error) {
		class := inventory.ClassOf(w.Scope, hero)
		talent := class.Talent(id)
		switch {
		case talent == nil:
			return nil, &answer.Refusal{Reason: TalentGone}
		case talent.Level > hero.Level:
			return nil, &answer.Refusal{Reason: TalentLocked, Name: talent.Name, Number: talent.Level}
		}
		hero.Talents = class.Pick(hero.Talents, talent)
		w.Tx.PutHero(&hero)
		return sheetOf(w.Scope, hero), nil
	})
}

// Retraining is what came of a change of class.
type Retraining struct {
	*Sheet
	Kit, TakenOff, PutOn []db.Belonging
}

// ChangeClass keeps the caller's level and pack. A battle that they are in keeps their old class and gear.
func (a Area) ChangeClass(ctx context.Context, c work.Caller, typed string) (*Retraining, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Retraining, error) {
		class, err := a.pickClass(typed)
		if err != nil {
			return nil, err
		}
		if class.ID == hero.Class {
			return nil, &answer.Refusal{Reason: SameClass, Name: class.Name}
		}
		if err := battles.FixGear(w, hero); err != nil {
			return nil, err
		}
		hero, _ = w.Hero(hero.ID) // a turn that was stored may have changed their row
		change := &Retraining{}
		if change.Kit, err = giveKit(w, hero, class); err != nil {
			return nil, err
		}
		if !slices.Contains(hero.FormerClasses, hero.Class) {
			hero.FormerClasses = append(hero.FormerClasses, hero.Class)
		}
		hero.Class = class.ID
		w.Tx.PutHero(&hero)
		change.dress(w, inventory.PackOf(w.Scope, hero))
		change.Sheet = sheetOf(w.Scope, hero)
		return change, nil
	})
}

// giveKit gives a class's kit only once to a hero, and only if nothing need be lost to make room.
func giveKit(w *work.Work, hero db.Hero, class game.Class) (kit []db.Belonging, err error) {
	if slices.Contains(hero.FormerClasses, class.ID) {
		return nil, nil
	}
	if lacking := len(w.Pack(hero.ID)) + len(class.Kit) - inventory.PackSize; lacking > 0 {
		return nil, &answer.Refusal{Reason: NoRoomForKit, Name: class.Name, Number: lacking}
	}
	for _, item := range class.Kit {
		kit = append(kit, inventory.Make(w, inventory.Kit, hero.ID, inventory.StartingGear(item, false)))
	}
	return kit, nil
}

// dress takes off what the class cannot wear, and fills each empty slot with the best that it can.
func (r *Retraining) dress(w *work.Work, pack *inventory.Pack) {
	filled := map[game.Slot]bool{}
	for _, b := range pack.Things { // the worn come first, and then the best of each slot
		switch {
		case b.Item == nil:
		case b.Worn && !pack.Class.CanWear(*b.Item):
			inventory.Wear(w, &b, false)
			r.TakenOff = append(r.TakenOff, b)
		case b.Worn:
			filled[b.Item.Type.Slot] = true
		case pack.Class.CanWear(*b.Item) && !filled[b.Item.Type.Slot]:
			filled[b.Item.Type.Slot] = true
			inventory.Wear(w, &b, true)
			r.PutOn = append(r.PutOn, b)
		}
	}
}
