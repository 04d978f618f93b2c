package db

import "troubadour/game"

// DropChoice is a hero's latest drop and what it can be swapped for.
type DropChoice struct {
	Hero      game.HeroID `json:"-"`
	Battle    BattleID    `json:"battle"`
	Belonging BelongingID `json:"-"`       // the option that is in their pack
	Options   []Belonging `json:"options"` // without ids
	Taken     int         `json:"taken"`   // its place among them
}

var dropChoices = newTable("drop_choices", "hero_id", "battle_id, belonging_id, options, taken",
	func(c *DropChoice) []any {
		return []any{&c.Hero, &c.Battle, &c.Belonging, asJSON(&c.Options), &c.Taken}
	})

// DropChoiceOf finds the choice that a hero still has.
func (r *Reader) DropChoiceOf(hero game.HeroID) (DropChoice, bool) {
	return dropChoices.find(r, `AND hero_id = $2`, hero)
}

// PutDropChoice replaces a hero's. Store its belonging first, as any later change to that ends the choice.
func (tx *Tx) PutDropChoice(c *DropChoice) { dropChoices.put(tx, c) }

// A choice is ended here, beneath every use case, so that none can forget to.
func (tx *Tx) endDropChoice(thing BelongingID) {
	tx.change(`DELETE FROM drop_choices WHERE server_id = $1 AND belonging_id = $2`, thing)
}
