package answer

import (
	"slices"

	"troubadour/bot/internal/spelling"
)

// Address lets a player who leads only stand-ins type their orders in any sequence. It makes the [Table.Actor]
// the waiting hero who stands on the command's cell, or else the first who has its spell or ability.
func (t *Table) Address(c Command) {
	if !t.State.Traits().StandIns {
		return
	}
	led := t.Led()
	if from, err := ReadCell(t, c.From); err == nil && slices.Contains(led, t.State.At(from).Seat()) {
		t.addressed = t.State.At(from).Seat()
		return
	}
	for _, t.addressed = range led {
		if t.knows(c) {
			return
		}
	}
	t.addressed = 0
}

func (t *Table) knows(c Command) bool {
	var err error
	switch {
	case spelling.Fold(c.Ability) != "":
		_, err = t.readAbility(c.Ability)
	case spelling.Fold(c.Spell) != "":
		_, err = t.readSpell(c.Spell)
	}
	return err == nil
}
