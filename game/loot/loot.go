// Package loot makes the items and magical objects that raids drop.
//
// Depth and rarity give a [Budget], the item's [Type] spends it, and the name
// follows from the numbers.
package loot

import (
	"slices"

	"troubadour/game"
)

// Drop is one player's reward for a won raid.
type Drop struct {
	Item game.Item
	// Object is a potion or a magical weapon with no ID or Owner yet, or nil.
	Object *game.Object
}

// Roll makes a drop whose item is of one of the types, of which there must be some.
func Roll(dice *game.Dice, depth int, types []Type) Drop { return RollBetter(dice, depth, types, 0) }

// RollBetter is Roll with an item that is some steps of rarity better than the dice say.
// Past the last rarity, a step adds depth instead.
func RollBetter(dice *game.Dice, depth int, types []Type, steps int) Drop {
	kind := pickType(dice, types)
	wanted := rollTier(dice, depth) + max(0, steps)
	tier := min(wanted, len(tiers)-1)
	drop := Drop{Item: kind.Forge(dice, depth+depthPerStep*(wanted-tier), tiers[tier].rarity)}
	switch luck := dice.Below(100); {
	case luck < potionChance:
		drop.Object = NewPotion(depth, rollRarity(dice, depth))
	case luck < potionChance+magicalWeaponChance:
		drop.Object = newMagicalWeapon(dice, depth, rollRarity(dice, depth))
	}
	return drop
}

// pickType draws the slot first, so that a class with a choice of weapons finds no less armour.
func pickType(dice *game.Dice, types []Type) Type {
	slots := game.Slots()
	odds := make([]int, len(slots))
	for _, t := range types {
		odds[slices.Index(slots, t.Slot)] = 1
		if t.Slot == game.WeaponSlot {
			odds[slices.Index(slots, t.Slot)] = weaponOdds
		}
	}
	slot := slots[dice.Weighted(odds)]
	fitting := slices.DeleteFunc(slices.Clone(types), func(t Type) bool { return t.Slot != slot })
	return fitting[dice.Below(len(fitting))]
}

func rollRarity(dice *game.Dice, depth int) game.Rarity { return tiers[rollTier(dice, depth)].rarity }

func rollTier(dice *game.Dice, depth int) int {
	odds := make([]int, len(tiers))
	for i, t := range tiers {
		odds[i] = t.odds + t.oddsPerGrade*grade(depth)
	}
	return dice.Weighted(odds)
}
