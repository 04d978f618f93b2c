package content

import (
	"maps"
	"slices"

	"troubadour/game"
)

// mob is a kind of mob, with what stages need to know to place it.
type mob struct {
	id game.MobKindID
	game.MobKind
	health int          // where a stage gives none
	haunts []game.Theme // of the generated stages that it appears in
	boss   bool         // there it only ever appears as the marked mob
}

type mobEntry struct {
	Name, Verb string
	Figure     game.Figure
	Type       game.Reach
	Element    game.Element
	AC, Health int
	Damage     [2]int
	Haunts     []game.Theme
	Boss       bool
}

func (e mobEntry) build(id string, at place) mob {
	oneOf(at.key("figure"), e.Figure, game.MobFigures()...)
	switch {
	case !oneOf(at.key("type"), e.Type, game.Melee, game.Ranged, game.Magic):
	case e.Type == game.Magic:
		oneOf(at.key("element"), e.Element, game.Elements()...)
	default:
		at.as("only_magic").forbid("only a magic mob has a spell", "element")
	}
	for i, theme := range e.Haunts {
		oneOf(at.key("haunts").item(i), theme, game.Themes()...)
	}
	return mob{
		id: game.MobKindID(id), health: at.key("health").number(e.Health, 1, maxHealth), haunts: e.Haunts, boss: e.Boss,
		MobKind: game.MobKind{
			Type: e.Type, AC: at.key("ac").number(e.AC, 0, maxStat), Damage: at.key("damage").damage(e.Damage),
			Name: at.key("name").name(e.Name, maxName), Verb: at.key("verb").name(e.Verb, maxVerb),
			Figure: e.Figure, Element: e.Element,
		},
	}
}

// withKinds is the library as one stage sees it, with that stage's own kinds in place of any that have their ids.
func (l *Library) withKinds(entries map[string]mobEntry, at place) *Library {
	if len(entries) > maxKinds {
		at.as("kinds", "found", "most").failf("it has %d kinds; the most is %d", len(entries), maxKinds)
	}
	local := &Library{mobs: slices.DeleteFunc(slices.Clone(l.mobs), func(m mob) bool {
		_, hidden := entries[string(m.id)]
		return hidden
	})}
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		at.key(id).checkID(id)
		local.mobs = append(local.mobs, entries[id].build(id, at.key(id)))
	}
	return local
}

// findMob reports an unknown id at the place that names it.
func (l *Library) findMob(id game.MobKindID, at place) (mob, bool) {
	ids := make([]game.MobKindID, len(l.mobs))
	for i := range l.mobs {
		ids[i] = l.mobs[i].id
	}
	if !oneOf(at, id, ids...) {
		return mob{}, false
	}
	return l.mobs[slices.Index(ids, id)], true
}

// scaled is the kind with a percentage of its damage.
func (m mob) scaled(percent int) game.MobKind {
	m.Damage = game.Range{Min: percentOf(m.Damage.Min, percent), Max: percentOf(m.Damage.Max, percent)}
	return m.MobKind
}

// percentOf rounds to the nearest whole, but never down to nothing.
func percentOf(n, percent int) int { return max(1, (n*percent+50)/100) }

// capped is a damage that a file could give.
func capped(r game.Range) game.Range {
	return game.Range{Min: min(r.Min, maxDamage), Max: min(r.Max, maxDamage)}
}
