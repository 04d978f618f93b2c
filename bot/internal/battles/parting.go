package battles

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// The reasons why a thing cannot be sold, stashed or salvaged. Name is the thing's.
const (
	StillWorn answer.Reason = "still_worn"
	InUse     answer.Reason = "in_use" // Battle; Thing, an item or an object
)

// MayPart refuses a thing that is worn, or that a battle is using.
func MayPart(sc *work.Scope, hero db.Hero, b db.Belonging) error {
	if err := Engaged(sc, hero).Refuse(b); err != nil || !b.Worn {
		return err
	}
	return &answer.Refusal{Reason: StillWorn, Name: b.Name()}
}

// Engagements are the things that battles are using, each with one such battle.
type Engagements map[db.BelongingID]db.BattleID

// Engaged finds the gear that a hero has fought in, in a battle that they are alive in, even if they have since
// taken it off, and the object of any order that they have sealed. Their other objects leave a battle as they leave the pack.
func Engaged(sc *work.Scope, hero db.Hero) Engagements {
	engaged := Engagements{}
	for _, b := range slices.Backward(LivingBattles(sc, hero)) {
		if !ModeOf(b).Terms().OwnHeroes {
			continue
		}
		for _, id := range sc.FieldedBy(b.ID, hero.ID) {
			engaged[id] = b.ID
		}
		if !hasSides(b) {
			continue
		}
		lb, err := Load(sc, b)
		if err != nil {
			continue
		}
		if f := lb.State.Hero(lb.State.SeatOf(hero.ID)); f != nil && f.Sealed.Object.Kind == game.CarriedRef {
			engaged[db.BelongingID(f.Sealed.Object.N)] = b.ID
		}
	}
	return engaged
}

// Refuse is nil for a thing that no battle is using.
func (e Engagements) Refuse(b db.Belonging) error {
	battle, engaged := e[b.ID]
	if !engaged {
		return nil
	}
	refusal := &answer.Refusal{Reason: InUse, Thing: answer.AnItem, Name: b.Name(), Battle: battle}
	if b.Object != nil {
		refusal.Thing = answer.AnObject
	}
	return refusal
}
