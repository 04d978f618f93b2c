package gametest

import "troubadour/game"

// The spells of the test classes.
const (
	Bolt     game.SpellID = "bolt"     // Mage: 80, free
	Lance    game.SpellID = "lance"    // Mage: 200 for 60 mana
	Fireball game.SpellID = "fireball" // Mage: 100 in an area of 3 by 3, for 60 mana
	Meteor   game.SpellID = "meteor"   // Mage, from level 5: 400 for 100 mana
	Smite    game.SpellID = "smite"    // Cleric: 60, free
)

// Exactly is a range that leaves nothing to the dice.
func Exactly(n int) game.Range { return game.Range{Min: n, Max: n} }

type role struct {
	letter byte
	class  game.Class
	outfit game.Outfit
}

func roles() []role {
	class := func(id game.ClassID, name string, base game.Stats, spells ...game.Spell) game.Class {
		return game.Class{ID: id, Name: name, Figure: game.Figure(id), Base: base, Growth: game.Stats{ATT: 10, INT: 10}, Spells: spells}
	}
	outfit := func(ac int, reach game.Reach, damage int) game.Outfit {
		return game.Outfit{AC: ac, Reach: reach, Damage: game.Damage{Range: Exactly(damage)}}
	}
	return []role{
		{'K', class("knight", "Knight", game.Stats{ATT: 100, DEF: 80, STR: 100, ACC: 40, INT: 40}), outfit(50, game.Melee, 20)},
		{'R', class("ranger", "Ranger", game.Stats{ATT: 100, DEF: 60, STR: 20, ACC: 120, INT: 40}), outfit(30, game.Ranged, 10)},
		{'M', class("mage", "Mage", game.Stats{ATT: 10, DEF: 20, STR: 10, ACC: 10, INT: 120},
			game.Spell{ID: Bolt, Name: "Bolt", Element: game.Arcane, Level: 1, Damage: Exactly(80)},
			game.Spell{ID: Lance, Name: "Lance", Element: game.Frost, Level: 1, Mana: 60, Damage: Exactly(200)},
			game.Spell{ID: Fireball, Name: "Fireball", Element: game.Fire, Level: 1, Mana: 60, Damage: Exactly(100), Radius: 1},
			game.Spell{ID: Meteor, Name: "Meteor", Element: game.Fire, Level: 5, Mana: 100, Damage: Exactly(400)},
		), outfit(0, game.Melee, 2)},
		{'C', class("cleric", "Cleric", game.Stats{ATT: 50, DEF: 40, STR: 50, ACC: 20, INT: 160},
			game.Spell{ID: Smite, Name: "Smite", Element: game.Holy, Level: 1, Damage: Exactly(60)},
		), outfit(20, game.Melee, 10)},
	}
}

// Hero is a new hero of a test class, in its gear: "knight", "ranger", "mage" or "cleric".
func Hero(id game.HeroID, class game.ClassID) game.Hero {
	hero := game.Hero{ID: id, Class: class, Progress: game.NewProgress()}
	for _, r := range roles() {
		if r.class.ID == class {
			hero.Outfit = r.outfit
		}
	}
	return hero
}

type monster struct {
	id     game.MobKindID
	health int
	kind   game.MobKind
}

// monsters are keyed by their letter, which is the first of their id.
var monsters = map[byte]monster{
	'g': {"goblin", 300, game.MobKind{Type: game.Melee, AC: 10, Damage: Exactly(150), Name: "Goblin", Figure: "goblin", Verb: "stabs"}},
	'a': {"archer", 300, game.MobKind{Type: game.Ranged, Damage: Exactly(150), Name: "Archer", Figure: "archer", Verb: "shoots"}},
	'h': {"hexer", 300, game.MobKind{Type: game.Magic, Damage: Exactly(120), Name: "Hexer", Figure: "hexer", Verb: "hexes", Element: game.Arcane}},
	'o': {"ogre", 5000, game.MobKind{Type: game.Melee, Damage: Exactly(2000), Name: "Ogre", Figure: "ogre", Verb: "crushes"}},
	'd': {"dummy", 5000, game.MobKind{Type: game.Melee, Name: "Dummy", Figure: "slime", Verb: "wobbles at"}},
	'r': {"rat", 1, game.MobKind{Type: game.Melee, Name: "Rat", Figure: "rat", Verb: "nips"}},
	't': {"troubadour", 300, game.MobKind{
		Type: game.Melee, AC: 7, Damage: game.Range{Min: 1, Max: 10}, Name: "Trusty Troubadour", Figure: "troubadour", Verb: "strikes",
	}},
}

var fixtures = map[byte]game.Object{
	'+': {Kind: game.Fountain, Name: "Fountain", Health: 500, MaxHealth: 500},
	'&': {Kind: game.Shrine, Name: "Shrine", Health: 500, MaxHealth: 500},
	'!': {Kind: game.Totem, Name: "Totem", Health: 200, MaxHealth: 200},
	'%': {Kind: game.Keg, Name: "Keg", Health: 1, MaxHealth: 1, Damage: 250},
}

// Potion is a full potion.
func Potion(id game.ObjectID, owner game.HeroID, health int) game.Object {
	return game.Object{ID: id, Kind: game.Potion, Name: "Potion", Owner: owner, Health: health, MaxHealth: health}
}

// Wand is an unused magical weapon.
func Wand(id game.ObjectID, owner game.HeroID, damage, charges int) game.Object {
	return game.Object{ID: id, Kind: game.MagicalWeapon, Name: "Wand", Owner: owner, Damage: damage, Health: charges, MaxHealth: charges}
}
