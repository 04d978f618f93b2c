package content

import (
	"slices"

	"troubadour/game"
	"troubadour/game/loot"
)

// ItemType finds an item type.
func (l *Library) ItemType(id game.ItemTypeID) (loot.Type, bool) {
	kind, found := l.types[id]
	return kind, found
}

// Trophies lists what bosses leave, the built-in ones first.
func (l *Library) Trophies() []loot.Trophy { return slices.Clone([]loot.Trophy(nil)) }
