package economy

import (
	"slices"

	"troubadour/game"
	"troubadour/game/loot"
)

// Choice is one of a win's drops: an item, or else an object with no ID or Owner yet.
type Choice struct {
	Item   *game.Item   `json:"item,omitempty"`
	Object *game.Object `json:"object,omitempty"`
}

// Choices are a weapon, a piece of armour and a magical object, in that order. The class can wear
// the first two, which are some steps of rarity better than the dice say. One that wears only
// weapons, or none, gets two of what it does wear.
func Choices(content Content, seed uint64, depth int, class *game.Class, steps int) [3]Choice {
	var weapons, armour []loot.Type
	for _, id := range class.Wears {
		if kind, _ := content.ItemType(id); kind.Slot == game.WeaponSlot {
			weapons = append(weapons, kind)
		} else {
			armour = append(armour, kind)
		}
	}
	dice := diceFor(seed, uint64(depth))
	item := func(types, others []loot.Type) Choice {
		if len(types) == 0 {
			types = others
		}
		return Choice{Item: new(loot.RollBetter(&dice, depth, types, steps).Item)}
	}
	kind := game.MagicalWeapon
	if dice.Below(objectOdds) < potionOdds {
		kind = game.Potion
	}
	return [3]Choice{item(weapons, armour), item(armour, weapons), {Object: new(loot.RollObject(&dice, kind, depth))}}
}

// Best is the index of the greatest upgrade on what is worn, or of the object if there is none.
func Best(class *game.Class, worn []game.Item, choices [3]Choice) int {
	best, most := len(choices)-1, 0
	for i, choice := range choices {
		if choice.Item == nil {
			continue
		}
		if gain := Gain(class, worn, *choice.Item); gain > most {
			best, most = i, gain
		}
	}
	return best
}

// Gain is how much more an item is worth to a class than what is worn in its slot.
func Gain(class *game.Class, worn []game.Item, item game.Item) int {
	gain := loot.Worth(class, item)
	if i := slices.IndexFunc(worn, func(w game.Item) bool { return w.Type.Slot == item.Type.Slot }); i >= 0 {
		gain -= loot.Worth(class, worn[i])
	}
	return gain
}
