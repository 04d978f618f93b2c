package inventory

import (
	"slices"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/loot"
)

// StartingGear is an item of a kit, which is worth nothing.
func StartingGear(item game.Item, worn bool) db.Belonging {
	return db.Belonging{Item: &item, Worn: worn, Provenance: db.Provenance{Origin: db.FromKit}}
}

// appraised fills in the provenance of a belonging that is older than such records.
func appraised(sc *work.Scope, b db.Belonging) db.Belonging {
	switch {
	case b.Origin != "":
	case b.Item != nil && slices.ContainsFunc(sc.Core.Content.Classes(), func(c game.Class) bool { return slices.Contains(c.Kit, *b.Item) }):
		b.Origin = db.FromKit
	default:
		b.Origin = db.FromDrop
	}
	return b
}

// Value is the coins that salvaging a belonging brings.
func Value(b db.Belonging) int {
	if b.Origin == db.FromKit || b.Item == nil {
		return 0
	}
	return loot.Budget(b.Depth, b.Item.Rarity)
}

// backPay is owed for the stages that a hero cleared before there were coins.
func backPay(purse db.Purse) int { return len(purse.Unpaid) }
