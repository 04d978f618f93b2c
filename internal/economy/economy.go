// Package economy says what a win gives and what coins buy: the choice of drop,
// trophies, salvage, tempering, the day's stock and the market's fee. It stores nothing.
package economy

import (
	"troubadour/game"
	"troubadour/game/loot"
)

// Content is what the economy needs of a content library.
type Content interface {
	ItemType(id game.ItemTypeID) (loot.Type, bool)
	Trophies() []loot.Trophy
}

// Gear is an item with the facts that its seven properties do not hold.
type Gear struct {
	Item    game.Item
	Depth   int // 0 for starting gear
	Tempers int
	Trophy  loot.TrophyID // empty for an ordinary item
}

// diceFor gives unrelated dice for each seed and number.
func diceFor(seed, n uint64) game.Dice {
	dice := game.NewDice(seed)
	dice = game.NewDice(dice.Uint64() + n)
	return game.NewDice(dice.Uint64())
}
