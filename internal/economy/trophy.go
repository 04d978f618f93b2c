package economy

import (
	"maps"
	"slices"
	"strings"

	"troubadour/game"
	"troubadour/game/loot"
)

// TrophyOf is what a stage's first boss with a trophy leaves, at the stage's depth.
// It is of a type that the class can wear, if the trophy has one.
func TrophyOf(content Content, stage *game.Stage, class *game.Class) (Gear, bool) {
	trophies := content.Trophies()
	slices.Reverse(trophies) // so that a host's comes before a built-in one
	for _, wave := range stage.Waves {
		for _, mob := range wave.Mobs {
			base, _, _ := strings.Cut(string(mob.Kind), ".") // a stage's own form of a kind is "warlord.b"
			i := slices.IndexFunc(trophies, func(t loot.Trophy) bool { return string(t.Boss) == base })
			if !mob.Boss || i < 0 || stage.Depth < 1 {
				continue
			}
			types := slices.Sorted(maps.Keys(trophies[i].Best))
			worn := slices.IndexFunc(types, func(id game.ItemTypeID) bool { return slices.Contains(class.Wears, id) })
			kind, _ := content.ItemType(types[max(0, worn)])
			return Gear{Item: trophies[i].Forge(kind, stage.Depth), Depth: stage.Depth, Trophy: trophies[i].ID}, true
		}
	}
	return Gear{}, false
}

// FindTrophy gives a trophy's name and story, unless the content has lost it.
func FindTrophy(content Content, id loot.TrophyID) (loot.Trophy, bool) {
	for _, trophy := range content.Trophies() {
		if trophy.ID == id {
			return trophy, true
		}
	}
	return loot.Trophy{}, false
}
