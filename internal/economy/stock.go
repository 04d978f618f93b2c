package economy

import (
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

// Stock is a server's wares for one day: a potion and a magical weapon at each of a few depths, shallowest first.
func Stock(seed uint64, day int) []Ware {
	dice := diceFor(seed, uint64(day))
	var wares []Ware
	for _, depth := range shelves {
		for _, kind := range []game.ObjectKind{game.Potion, game.MagicalWeapon} {
			object := loot.RollObject(&dice, kind, depth)
			wares = append(wares, Ware{Object: object, Price: price(object), Depth: depth})
		}
	}
	return wares
}

// price is for as much of the object as is left.
func price(o game.Object) int {
	if o.Kind == game.Potion {
		return max(0, o.MaxHealth-potionFloor) * o.Health / max(1, o.MaxHealth) * potionPercent / 100
	}
	return max(0, o.Damage-weaponFloor) * o.Health * weaponPercent / 100
}

// SalvageObject is what breaking a potion or a magical weapon pays: a little of the price of what is left.
func SalvageObject(o game.Object) int { return price(o) * objectSalvagePercent / 100 }
