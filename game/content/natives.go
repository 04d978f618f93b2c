package content

import (
	"slices"

	"troubadour/game"
)

// Natives lists the common mobs that haunt a theme, each with its usual health and no cell, and gives their kinds.
func (l *Library) Natives(theme game.Theme) ([]game.Spawn, map[game.MobKindID]game.MobKind) {
	var spawns []game.Spawn
	kinds := map[game.MobKindID]game.MobKind{}
	for _, m := range l.prefer(func(k mob) bool { return !k.boss }, func(k mob) bool { return slices.Contains(k.haunts, theme) }) {
		spawns, kinds[m.id] = append(spawns, game.Spawn{Kind: m.id, Health: m.health}), m.MobKind
	}
	return spawns, kinds
}
