package answer

import (
	"slices"

	"troubadour/bot/internal/spelling"
)

// Address lets a player who leads several heroes type their orders in any sequence. It makes the [Table.Actor] the waiting
// stand-in who is on the command's cell. Otherwise a spell or ability that the actor lacks is for the first waiting hero who has it.
func (t *Table) Address(c Command) {
	led := t.Led()
	if len(led) == 0 {
		return
	}
	if from, err := ReadCell(t, c.From); err == nil && t.State.Traits().StandIns && slices.Contains(led, t.State.At(from).Seat()) {
		t.addressed = t.State.At(from).Seat()
		return
	}
	for _, t.addressed = range slices.Insert(led, 0, t.Actor()) {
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
