package economy

import (
	"troubadour/game"
	"troubadour/game/loot"
)

// flatDepth is a depth by which budgets have stopped growing.
const flatDepth = 400

// ImpliedDepth is the least depth whose budget pays for an untempered item's numbers.
// It is 0 for a plain item, as in a starting kit.
func ImpliedDepth(content Content, item game.Item) int {
	b := item.Bonus
	points := b.ATT + b.DEF + b.STR + b.ACC + b.INT + item.Damage.Plus
	if kind, known := content.ItemType(item.Type.ID); known {
		points += max(0, item.AC-kind.AC) * temperPlus / temperAC
	}
	if points <= 0 {
		return 0
	}
	points = min(points, loot.Budget(flatDepth, item.Rarity))
	depth := 1
	for loot.Budget(depth, item.Rarity) < points {
		depth++
	}
	return depth
}

// Salvage is what breaking the gear pays. Tempering adds nothing, and starting gear is worth nothing.
func (g Gear) Salvage() int {
	if g.Depth < 1 {
		return 0
	}
	return loot.Budget(g.Depth, g.Item.Rarity) * gearSalvagePercent / 100
}

// TemperCap is how many times the gear can be tempered in all: never, for starting gear.
func (g Gear) TemperCap() int {
	if g.Depth < 1 {
		return 0
	}
	return min(mostTempers, 1+g.Depth/depthPerTemper)
}

// TemperCost is the price of the next step.
func (g Gear) TemperCost() int {
	return firstWin(g.Depth) * (temperPercent + temperRise*g.Tempers) / 100
}

// Tempered is the gear after one more step, or false at its cap. A weapon gains a plus and
// anything else AC. The name follows the numbers, unless it is a trophy's or of an unknown type.
func (g Gear) Tempered(content Content) (Gear, bool) {
	if g.Tempers >= g.TemperCap() {
		return g, false
	}
	g.Tempers++
	if g.Item.IsWeapon() {
		g.Item.Damage.Plus += temperPlus
	} else {
		g.Item.AC += temperAC
	}
	if kind, known := content.ItemType(g.Item.Type.ID); known && g.Trophy == "" {
		g.Item.Name = kind.NameOf(g.Item)
	}
	return g, true
}
