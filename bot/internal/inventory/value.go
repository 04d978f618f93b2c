package inventory

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/loot"
	"troubadour/internal/economy"
)

// The reasons why a thing cannot be tempered. Name is the thing's.
const (
	TemperObject  answer.Reason = "temper_object"
	TemperKit     answer.Reason = "temper_kit"
	FullyTempered answer.Reason = "fully_tempered"
)

// StartingGear is an item of a kit, which is worth nothing.
func StartingGear(item game.Item, worn bool) db.Belonging {
	return db.Belonging{Item: &item, Worn: worn, Provenance: db.Provenance{Origin: db.FromKit}}
}

// appraised fills in the provenance of a belonging that is older than such records.
func appraised(sc *work.Scope, b db.Belonging) db.Belonging {
	switch {
	case b.Origin != "":
	case b.Item == nil:
		b.Origin = db.FromDrop
	case slices.ContainsFunc(sc.Core.Content.Classes(), func(c game.Class) bool { return slices.Contains(c.Kit, *b.Item) }):
		b.Origin = db.FromKit
	default:
		b.Origin, b.Depth = db.FromDrop, economy.ImpliedDepth(sc.Core.Content, *b.Item)
	}
	return b
}

func gearOf(b db.Belonging) economy.Gear {
	return economy.Gear{Item: *b.Item, Depth: b.Depth, Tempers: b.Tempered, Trophy: loot.TrophyID(b.Trophy)}
}

// Value is the coins that salvaging a belonging brings.
func Value(b db.Belonging) int {
	if b.Item == nil {
		return economy.SalvageObject(*b.Object)
	}
	return gearOf(b).Salvage()
}

// TemperCap is how many times a belonging can be tempered in all.
func TemperCap(b db.Belonging) int {
	if b.Item == nil {
		return 0
	}
	return gearOf(b).TemperCap()
}

// TemperPrice is that of gear's next tempering.
func TemperPrice(b db.Belonging) int { return gearOf(b).TemperCost() }

// Tempered is a belonging as one more tempering would leave it.
func Tempered(sc *work.Scope, b db.Belonging) (db.Belonging, error) {
	switch {
	case b.Item == nil:
		return b, &answer.Refusal{Reason: TemperObject, Name: b.Name()}
	case TemperCap(b) == 0:
		return b, &answer.Refusal{Reason: TemperKit, Name: b.Name()}
	}
	gear, raised := gearOf(b).Tempered(sc.Core.Content)
	if !raised {
		return b, &answer.Refusal{Reason: FullyTempered, Name: b.Name()}
	}
	b.Item, b.Tempered = &gear.Item, gear.Tempers
	return b, nil
}

// Temper raises an item one step at its owner's cost.
func Temper(w *work.Work, b db.Belonging) (db.Belonging, error) {
	raised, err := Tempered(w.Scope, b)
	if err != nil {
		return b, err
	}
	if err := Spend(w, tempered, b.Hero, TemperPrice(b)); err != nil {
		return b, err
	}
	w.Tx.StoreBelonging(&raised, tempered, w.Now)
	return raised, nil
}
