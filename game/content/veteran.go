package content

import (
	"slices"

	"troubadour/game"
	"troubadour/game/loot"
)

// Veteran is a hero of a known class who arrives at a depth having won each
// earlier stage once, and wears the best of the drops. The seed is their luck.
func (l *Library) Veteran(seed uint64, id game.ClassID, depth int) game.Hero {
	class := l.Class(id)
	gear := slices.Clone(class.Kit)
	for won := max(1, depth-rememberedDrops); won < depth; won++ {
		dice := diceFor(seed, won)
		item := l.Drop(&dice, won, id).Item
		switch worn := slices.IndexFunc(gear, func(g game.Item) bool { return g.Type.Slot == item.Type.Slot }); {
		case worn < 0:
			gear = append(gear, item)
		case loot.Worth(class, item) > loot.Worth(class, gear[worn]):
			gear[worn] = item
		}
	}
	return game.Hero{Class: id, Progress: game.Progress{Level: levelAt(depth)}, Outfit: game.OutfitOf(gear)}
}

// diceFor gives unrelated dice for each seed and number.
func diceFor(seed uint64, n int) game.Dice {
	dice := game.NewDice(seed)
	dice = game.NewDice(dice.Uint64() + uint64(n))
	return game.NewDice(dice.Uint64())
}
