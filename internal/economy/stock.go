package economy

import (
	"slices"

	"troubadour/game"
	"troubadour/game/loot"
)

// Ware is an object in the day's stock, with no ID or Owner yet.
type Ware struct {
	Object game.Object
	Price  int
	Depth  int
}

// OpenTo reports whether a hero who has cleared so many stages may buy the ware.
func (w Ware) OpenTo(cleared int) bool { return cleared+1 >= w.Depth }

// Spare reports whether the ware is a magical weapon and the hero carries one already.
// The shop does not sell it then, as a hoard of them would win any raid.
func (w Ware) Spare(carried []game.Object) bool {
	return w.Object.Kind == game.MagicalWeapon && slices.ContainsFunc(carried, func(o game.Object) bool { return o.Kind == game.MagicalWeapon })
}

// Stock is a server's wares for one day: a potion and a magical weapon at each of a few depths, shallowest first.
// No two have one name, and a deeper ware is stronger than a shallower one of its kind.
func Stock(seed uint64, day int) []Ware {
	dice := diceFor(seed, uint64(day))
	wares := make([]Ware, 0, 2*len(shelves))
	for shelf, potion := range potions(&dice) {
		depth, stats := shelves[shelf], loot.Stats()
		damage := stoneDamage + stoneDamageByPoint*loot.Budget(depth, game.Common) + dice.Roll(game.Range{Min: -stoneSpread, Max: stoneSpread})
		name := loot.WithEmblem(stoneNoun, stats[dice.Below(len(stats))], shelf)
		stone := game.Object{Kind: game.MagicalWeapon, Name: name, Rarity: game.Common, Health: 1, MaxHealth: 1, Damage: damage}
		wares = append(wares,
			Ware{Object: potion, Price: (potion.Health - potionFloor) * potionPercent / 100, Depth: depth},
			Ware{Object: stone, Price: (damage - stoneFloor) * stonePercent / 100, Depth: depth})
	}
	return wares
}

// potions has one for each shelf. One that would rival the next shelf's is common instead.
func potions(dice *game.Dice) []game.Object {
	rolled := make([]game.Object, len(shelves))
	for i, depth := range slices.Backward(shelves) {
		rolled[i] = loot.RollObject(dice, game.Potion, depth)
		if next := i + 1; next < len(rolled) && (rolled[i].Name == rolled[next].Name || rolled[i].Health >= rolled[next].Health) {
			rolled[i] = *loot.NewPotion(depth, game.Common)
		}
	}
	return rolled
}

// SalvageObject is what breaking a potion or a magical weapon pays, for what is left of it.
func SalvageObject(o game.Object) int {
	return o.Health * max(1, o.Damage) * objectSalvagePercent / 100
}
