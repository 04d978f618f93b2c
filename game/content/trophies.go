package content

import (
	"maps"
	"slices"

	"troubadour/game"
	"troubadour/game/loot"
)

const (
	trophiesFile = "trophies.toml"
	maxStory     = 120
	maxKept      = 75 // percent, so that a trophy is poor at something
)

// ItemType finds an item type.
func (l *Library) ItemType(id game.ItemTypeID) (loot.Type, bool) {
	kind, found := l.types[id]
	return kind, found
}

// Trophies lists what bosses leave, the built-in ones first.
func (l *Library) Trophies() []loot.Trophy { return slices.Clone(l.trophies) }

type trophyEntry struct {
	Name, Story  string
	Boss         game.MobKindID
	Best         map[game.ItemTypeID]loot.Stat
	Bonus        int
	KeepsPercent int `toml:"keeps_percent"`
}

// shelveTrophies needs the library's item types and mobs.
func (l *Library) shelveTrophies(entries []draft[trophyEntry]) {
	bosses := make([]game.MobKindID, len(l.mobs))
	for i := range l.mobs {
		bosses[i] = l.mobs[i].id
	}
	for _, entry := range entries {
		l.trophies = append(l.trophies, entry.value.build(entry.id, entry.place, slices.Sorted(maps.Keys(l.types)), bosses))
	}
	distinctNames(entries, func(t trophyEntry) string { return t.Name })
}

func (e trophyEntry) build(id string, at place, types []game.ItemTypeID, bosses []game.MobKindID) loot.Trophy {
	oneOf(at.key("boss"), e.Boss, bosses...)
	if len(e.Best) == 0 {
		at.key("best").wantf(`a table of item types and the stat that each raises, such as { plate = "str" }`)
	}
	for _, kind := range slices.Sorted(maps.Keys(e.Best)) {
		if entry := at.key("best").key(string(kind)); oneOf(entry, kind, types...) {
			oneOf(entry, e.Best[kind], loot.Stats()...)
		}
	}
	return loot.Trophy{
		ID: loot.TrophyID(id), Name: at.key("name").name(e.Name, loot.MaxName), Story: at.key("story").prose(e.Story, maxStory),
		Boss: e.Boss, Best: e.Best,
		Bonus: at.key("bonus").number(e.Bonus, 0, maxStat),
		Keeps: at.key("keeps_percent").number(e.KeepsPercent, 0, maxKept),
	}
}
