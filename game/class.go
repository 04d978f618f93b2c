package game

import "slices"

// ClassID names a class, such as "knight".
type ClassID string

// Class is a kind of hero.
type Class struct {
	ID        ClassID      `json:"id"`
	Name      string       `json:"name"`
	Figure    Figure       `json:"figure"`
	Base      Stats        `json:"base"`
	Growth    Stats        `json:"growth"`
	Spells    []Spell      `json:"spells,omitempty"`
	Abilities []Ability    `json:"abilities,omitempty"`
	Talents   []Talent     `json:"talents,omitempty"` // by level
	About     string       `json:"-"`                 // like Kit and Wears, no battle needs it
	Kit       []Item       `json:"-"`
	Wears     []ItemTypeID `json:"-"`
}

// StatsAt is the base, plus growth for each level past the first, plus gear.
func (c *Class) StatsAt(level int, outfit Outfit) Stats {
	return c.Base.Plus(c.Growth.Times(level - 1)).Plus(outfit.Bonus)
}

// SpellsAt lists the spells known at a level.
func (c *Class) SpellsAt(level int) []Spell {
	return slices.DeleteFunc(slices.Clone(c.Spells), func(s Spell) bool { return s.Level > level })
}

// Spell finds one of the class's spells, of whatever level.
func (c *Class) Spell(id SpellID) (Spell, bool) {
	i := slices.IndexFunc(c.Spells, func(s Spell) bool { return s.ID == id })
	if i < 0 {
		return Spell{}, false
	}
	return c.Spells[i], true
}

// CanWear reports whether the class can equip the item.
func (c *Class) CanWear(item Item) bool { return slices.Contains(c.Wears, item.Type.ID) }

// SpellID names a spell, such as "fireball".
type SpellID string

// Spell is a magic attack, as one class learns it.
type Spell struct {
	ID      SpellID `json:"id"`
	Name    string  `json:"name"`
	Element Element `json:"element"`
	Level   int     `json:"level"`
	Mana    int     `json:"mana,omitempty"`
	Damage  Range   `json:"damage"`
	Radius  int     `json:"radius,omitempty"` // 1 is an area of 3 by 3
}
