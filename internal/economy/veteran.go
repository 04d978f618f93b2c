package economy

import (
	"slices"

	"troubadour/game"
)

// rememberedWins is how many wins a veteran's gear comes from. Older drops would have been replaced.
const rememberedWins = 40

// Wardrobe is what a hero wears.
type Wardrobe []Gear

// Veteran is the wardrobe of one who arrives at a depth having won each earlier
// stage once, and picked the best of three each time. The seed is their luck.
func Veteran(content Content, seed uint64, class *game.Class, depth int) (worn Wardrobe) {
	for _, item := range class.Kit {
		worn = append(worn, Gear{Item: item})
	}
	for won := max(1, depth-rememberedWins); won < depth; won++ {
		choices := Choices(content, seed, won, class, 0)
		if item := choices[Best(class, worn.Items(), choices)].Item; item != nil {
			worn = worn.With(Gear{Item: *item, Depth: won})
		}
	}
	return worn
}

// Items lists the items alone.
func (w Wardrobe) Items() []game.Item {
	items := make([]game.Item, len(w))
	for i := range w {
		items[i] = w[i].Item
	}
	return items
}

// With is a copy that has the gear in place of what was in its slot.
func (w Wardrobe) With(gear Gear) Wardrobe {
	others := slices.DeleteFunc(slices.Clone(w), func(g Gear) bool { return g.Item.Type.Slot == gear.Item.Type.Slot })
	return append(others, gear)
}

// Tempered is a copy with all of it tempered to the cap.
func (w Wardrobe) Tempered(content Content) Wardrobe {
	w = slices.Clone(w)
	for i := range w {
		for more := true; more; {
			w[i], more = w[i].Tempered(content)
		}
	}
	return w
}
