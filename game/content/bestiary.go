package content

import (
	"slices"

	"troubadour/game"
)

// Haunting gives the kinds of mob that generated stages of a theme draw on: its bosses, or else the others.
func (l *Library) Haunting(theme game.Theme, bosses bool) map[game.MobKindID]game.MobKind {
	kinds := map[game.MobKindID]game.MobKind{}
	for _, m := range l.mobs {
		if m.boss == bosses && slices.Contains(m.haunts, theme) {
			kinds[m.id] = m.MobKind
		}
	}
	return kinds
}
