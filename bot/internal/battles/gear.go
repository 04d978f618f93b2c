package battles

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Outfit is a hero as they would fight in a battle now. Gear that has fought there
// for another hero does not count, and is listed.
func Outfit(sc *work.Scope, battle db.BattleID, hero db.Hero) (fighter *game.Hero, spent []string) {
	fielded := sc.FieldedByOthers(battle, hero.ID)
	pack := sift.Keep(sc.Pack(hero.ID), func(b db.Belonging) bool {
		if b.Worn && slices.Contains(fielded, b.ID) {
			spent = append(spent, b.Name())
			return false
		}
		return true
	})
	return FighterFrom(hero, sc.MembershipsOf(hero.ID), pack), spent
}

// fieldGear records the gear of those who could still change it as the turn began, once it has been of use.
func fieldGear(w *work.Work, lb *Loaded, opensRound bool) {
	if lb.Phase != game.Playing || lb.Turn == 1 {
		return
	}
	for seat, f := range lb.State.Seats() {
		was := lb.Last.State.SeatOf(f.ID)
		open := !f.IsCompanion() && (was == 0 || lb.Last.State.Outfitting(was))
		if open && (opensRound || !lb.State.Outfitting(seat)) {
			w.Tx.Field(lb.ID, f.ID)
		}
	}
}

// GearIsFixed reports whether the hero is in a battle that will not take up a change of gear.
func GearIsFixed(sc *work.Scope, hero db.Hero) bool {
	return slices.ContainsFunc(LivingBattles(sc, hero), func(b db.Battle) bool {
		if !ModeOf(b).Terms().OwnHeroes {
			return false
		}
		lb, err := Load(sc, b)
		return err != nil || !lb.TakesGearOf(hero)
	})
}

// TakesGearOf reports whether the battle follows what a hero wears. It does not once they have changed class, as it keeps the old one.
func (lb *Loaded) TakesGearOf(hero db.Hero) bool {
	seat, player := lb.State.SeatOf(hero.ID), lb.Players[hero.ID]
	return seat != 0 && lb.State.Outfitting(seat) && lb.State.Hero(seat).Class == hero.Class && !player.Entry.GearFixed
}

// FighterFrom is a hero as they would enter a battle now.
func FighterFrom(hero db.Hero, ties []db.Membership, pack []db.Belonging) *game.Hero {
	fighter := &game.Hero{ID: hero.ID, Class: hero.Class, Progress: answer.ProgressOf(hero, ties), Standing: hero.Standing, Talents: hero.Talents}
	var worn []game.Item
	for _, b := range pack {
		switch {
		case b.Object != nil:
			object := *b.Object
			object.ID, object.Owner = game.ObjectID(b.ID), b.Hero
			fighter.Objects = append(fighter.Objects, object)
		case b.Worn:
			worn = append(worn, *b.Item)
		}
	}
	fighter.Outfit = game.OutfitOf(worn)
	return fighter
}

// Fighter is a hero with all that they own now.
func Fighter(sc *work.Scope, hero db.Hero) *game.Hero {
	return FighterFrom(hero, sc.MembershipsOf(hero.ID), sc.Pack(hero.ID))
}

// FixGear settles what a hero fights in, in each battle that still follows their gear, as they are about to change class.
func FixGear(w *work.Work, hero db.Hero) error {
	for _, b := range LivingBattles(w.Scope, hero) {
		lb, err := Load(w.Scope, b)
		if err != nil || !ModeOf(b).Terms().OwnHeroes || !lb.TakesGearOf(hero) {
			continue
		}
		entry := &lb.Players[hero.ID].Entry
		entry.GearFixed = true
		w.Tx.PutEntry(entry)
		if w.Tx.Field(b.ID, hero.ID); len(lb.actions) > 0 { // a change of gear that no turn has stored yet
			if _, err := Commit(w, lb, 0); err != nil {
				return err
			}
		}
	}
	return nil
}
