package game_test

import (
	"testing"

	"troubadour/game"
)

func TestAnItemHasFiveBonusesATypeAndDamageIfAWeaponOtherwiseAC(t *testing.T) {
	bonus, damage := game.Stats{ATT: 1, DEF: 2, STR: 3, ACC: 4, INT: 5}, game.Damage{Range: game.Range{Min: 2, Max: 8}, Plus: 1}
	var gear []game.Item
	for _, slot := range game.Slots() {
		gear = append(gear, game.Item{Type: game.ItemType{Slot: slot, Reach: game.Melee}, Bonus: bonus, AC: 10, Damage: game.Damage{Plus: 99}})
	}
	gear[0].Type.Reach, gear[0].Damage = game.Ranged, damage
	equal(t, "outfit", game.OutfitOf(gear), game.Outfit{Bonus: bonus.Times(7), AC: 60, Reach: game.Ranged, Damage: damage})
}

func TestBareHandsAreMelee(t *testing.T) {
	equal(t, "outfit", game.OutfitOf(nil), game.Outfit{Reach: game.Melee, Damage: game.Damage{Range: game.Range{Min: 5, Max: 15}}})
}

func TestAClassWearsOnlyItsOwnItemTypes(t *testing.T) {
	class := game.Class{Wears: []game.ItemTypeID{"bow"}}
	equal(t, "bow", class.CanWear(game.Item{Type: game.ItemType{ID: "bow"}}), true)
	equal(t, "sword", class.CanWear(game.Item{Type: game.ItemType{ID: "sword"}}), false)
}
