package loot

import (
	"slices"

	"troubadour/game"
)

// What one of each is worth, in tenths of a point of damage dealt.
const (
	damageWorth    = 10
	attackWorth    = 3
	skillWorth     = 5
	acWorth        = 15
	defenceWorth   = 2
	manaWorth      = 2
	spellManaWorth = 6 // to a class that has spells to spend it on
	// A class whose free spell outdoes its weapon seldom swings it.
	idleWeaponDivisor = 5
)

// Worth says how good an item is for a class: more is better, and an item that
// the class cannot wear is worth 0. It means something only beside another Worth.
func Worth(class *game.Class, item game.Item) int {
	if class == nil || !class.CanWear(item) {
		return 0
	}
	kit := game.OutfitOf(class.Kit)
	offence := attackWorth * item.Bonus.ATT
	if item.IsWeapon() {
		offence += skillWorth*skill(class.Base.Plus(item.Bonus), item.Type.Reach) +
			damageWorth*(item.Damage.Min+item.Damage.Max+2*item.Damage.Plus)/2
	} else {
		offence += skillWorth * skill(item.Bonus, kit.Reach)
	}
	swing := game.WeaponStrike(class.Base, kit).Total()
	if slices.ContainsFunc(class.SpellsAt(1), func(s game.Spell) bool { return s.Mana == 0 && s.Damage.Max > swing.Max }) {
		offence /= idleWeaponDivisor
	}
	mana := manaWorth
	if slices.ContainsFunc(class.Spells, func(s game.Spell) bool { return s.Mana > 0 }) {
		mana = spellManaWorth
	}
	return 1 + offence + acWorth*item.AC + defenceWorth*item.Bonus.DEF + mana*item.Bonus.INT
}

func skill(stats game.Stats, reach game.Reach) int {
	if reach == game.Ranged {
		return stats.ACC
	}
	return stats.STR
}
