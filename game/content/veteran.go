package content

import (
	"troubadour/game"
	"troubadour/internal/economy"
)

// Veteran is a hero of a known class who arrives at a depth having won each
// earlier stage once, and picked the best of three drops each time. The seed is their luck.
func (l *Library) Veteran(seed uint64, id game.ClassID, depth int) game.Hero {
	worn := economy.Veteran(l, seed, l.Class(id), depth)
	return game.Hero{Class: id, Progress: game.Progress{Level: levelAt(depth)}, Outfit: game.OutfitOf(worn.Items())}
}

// diceFor gives unrelated dice for each seed and number.
func diceFor(seed uint64, n int) game.Dice {
	dice := game.NewDice(seed)
	dice = game.NewDice(dice.Uint64() + uint64(n))
	return game.NewDice(dice.Uint64())
}
