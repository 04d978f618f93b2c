package loot

import (
	"slices"

	"troubadour/game"
)

// This file holds every number that tunes loot.

// A common item's budget, in points.
const (
	baseBudget     = 12
	budgetPerGrade = 3
)

// What points buy. AC is dear because a hero subtracts all of it from every blow.
const (
	statCost = 1
	plusCost = 1
	acCost   = 5
)

// A grade is a depth up to steadyDepth. Past it, grades close in on topGrade,
// as heroes' health and spells stop growing too.
const (
	steadyDepth = 12
	topGrade    = 30
)

// depthPerStep is what a step of rarity is worth to an item that is legendary already.
const depthPerStep = 2

// What else a drop holds, in percent, and how much likelier a weapon is than another slot.
const (
	potionChance        = 25
	magicalWeaponChance = 10
	weaponOdds          = 2
)

// Magical objects, before their budget is added.
const (
	potionHealth        = 300
	potionHealthByPoint = 6
	weaponDamage        = 220
	weaponDamageByPoint = 2
	fewestCharges       = 2
	mostCharges         = 5
)

// tier is what a rarity means.
type tier struct {
	rarity             game.Rarity
	percent            int // of a common item's budget
	stats              int // how many stats share the points
	odds, oddsPerGrade int
}

var tiers = []tier{
	{game.Common, 100, 1, 550, 0},
	{game.Uncommon, 130, 2, 290, 8},
	{game.Rare, 165, 2, 110, 8},
	{game.Epic, 210, 3, 25, 4},
	{game.Legendary, 270, 3, 4, 1},
}

func tierOf(rarity game.Rarity) tier {
	return tiers[max(0, slices.IndexFunc(tiers, func(t tier) bool { return t.rarity == rarity }))]
}

func grade(depth int) int {
	if depth <= steadyDepth {
		return max(1, depth)
	}
	const room = topGrade - steadyDepth
	return topGrade - room*room/(room+depth-steadyDepth)
}

// Budget is the points that an item of this depth and rarity spends.
func Budget(depth int, rarity game.Rarity) int {
	return (baseBudget + budgetPerGrade*grade(depth)) * tierOf(rarity).percent / 100
}
