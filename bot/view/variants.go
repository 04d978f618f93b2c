package view

import (
	"troubadour/game/grid"
	"troubadour/internal/phrase"
)

// either picks one of two keys, or of two parts of a key.
func either(condition bool, yes, no phrase.Key) phrase.Key {
	if condition {
		return yes
	}
	return no
}

// sayFrom words a deed in its form "moved", which names the cell that it is done from, or with no cell in its form "still".
func (v Voice) sayFrom(kind phrase.Key, cell grid.Cell, facts ...phrase.Fact) string {
	if cell.IsZero() {
		return v.say(kind+"still", facts...)
	}
	return v.say(kind+"moved", append(facts, with("cell", cell.String()))...)
}
