package loot

import "troubadour/game"

// How much more health or damage each grander name stands for.
const (
	potionStep = 150
	weaponStep = 70
)

var (
	vessels = []string{"Vial", "Flask", "Bottle", "Flagon", "Cask"}
	forces  = []string{"Sparks", "Embers", "Lightning", "Thunder", "Starfall"}
	// A magical weapon's shape tells its charges, from most to fewest.
	shapes = []string{"Wand", "Rod", "Horn", "Runestone"}
)

// RollObject makes a potion, or else a magical weapon, with no ID or Owner yet.
func RollObject(dice *game.Dice, kind game.ObjectKind, depth int) game.Object {
	if kind == game.Potion {
		return *NewPotion(depth, rollRarity(dice, depth))
	}
	return *newMagicalWeapon(dice, depth, rollRarity(dice, depth))
}

// NewPotion makes a potion of a rarity, with no ID or Owner yet.
func NewPotion(depth int, rarity game.Rarity) *game.Object {
	extra := potionHealthByPoint * Budget(depth, rarity)
	return &game.Object{
		Kind: game.Potion, Name: rung(vessels, extra/potionStep) + " of Healing", Rarity: rarity,
		Health: potionHealth + extra, MaxHealth: potionHealth + extra,
	}
}

// newMagicalWeapon gives a tenth more damage for each charge short of the most.
func newMagicalWeapon(dice *game.Dice, depth int, rarity game.Rarity) *game.Object {
	charges := dice.Roll(game.Range{Min: fewestCharges, Max: mostCharges})
	lacking := mostCharges - charges
	damage := (weaponDamage + weaponDamageByPoint*Budget(depth, rarity)) * (10 + lacking) / 10
	return &game.Object{
		Kind: game.MagicalWeapon, Name: rung(shapes, lacking) + " of " + rung(forces, (damage-weaponDamage)/weaponStep),
		Rarity: rarity, Health: charges, MaxHealth: charges, Damage: damage,
	}
}

func rung(ladder []string, height int) string { return ladder[min(height, len(ladder)-1)] }
