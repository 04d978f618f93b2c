package loot

import (
	"slices"

	"troubadour/game"
)

// Stat names one of a hero's five stats.
type Stat string

// The stats.
const (
	ATT Stat = "att"
	DEF Stat = "def"
	STR Stat = "str"
	ACC Stat = "acc"
	INT Stat = "int"
)

// Stats lists every stat.
func Stats() []Stat { return []Stat{ATT, DEF, STR, ACC, INT} }

func (s Stat) in(stats *game.Stats) *int {
	return [...]*int{&stats.ATT, &stats.DEF, &stats.STR, &stats.ACC, &stats.INT}[slices.Index(Stats(), s)]
}

// Type is an item type: its plain item, and how it spends a budget.
type Type struct {
	game.ItemType
	Name   string
	Damage game.Range // a plain weapon's
	AC     int        // of any other plain item
	// Focus is the usual percentage of a budget that buys a weapon's plus, or
	// else AC. The rest goes to the stats in Favours, of which there must be some.
	Focus   int
	Favours []Stat
}

// Plain is the item with nothing spent on it, as found in a starting kit.
func (t Type) Plain() game.Item {
	return game.Item{Name: t.Name, Rarity: game.Common, Type: t.ItemType, Damage: game.Damage{Range: t.Damage}, AC: t.AC}
}

// Forge makes an item that spends exactly its budget.
func (t Type) Forge(dice *game.Dice, depth int, rarity game.Rarity) game.Item {
	item := t.Plain()
	item.Rarity = rarity
	points := Budget(depth, rarity)
	focused := min(points, points*t.Focus*dice.Roll(game.Range{Min: 75, Max: 125})/(100*100))
	plus, cost := focused/acCost, acCost
	if item.IsWeapon() {
		plus, cost = focused/plusCost, plusCost
		item.Damage.Plus = plus
	} else {
		item.AC += plus
	}
	item.Bonus = t.spread(dice, (points-plus*cost)/statCost, tierOf(rarity).stats)
	item.Name = itemName(t.Name, plus, item.Bonus)
	return item
}

// spread shares a bonus among some of the favoured stats, the first drawn taking most.
func (t Type) spread(dice *game.Dice, bonus, among int) (stats game.Stats) {
	unused := slices.Clone(t.Favours)
	for left := min(among, len(unused)); left > 0; left-- {
		share := bonus
		if left > 1 {
			share = bonus * dice.Roll(game.Range{Min: 55, Max: 75}) / 100
		}
		i := dice.Below(len(unused))
		*unused[i].in(&stats) += share
		bonus -= share
		unused = slices.Delete(unused, i, i+1)
	}
	return stats
}
