package content

import (
	"maps"
	"slices"
	"strconv"

	"troubadour/game"
)

// training is the abilities and talents that a class lists.
type training struct {
	abilities []game.TalentID
	talents   map[string][]game.TalentID // by level
}

// train gives the class what it lists. For a list that it leaves out, it has that of a built-in class.
func (e classEntry) train(class *game.Class, at place, r repertoire, usual training) {
	if at.key("abilities").written() {
		usual.abilities = e.Abilities
		e.checkAbilities(class, at.key("abilities"), r)
	}
	if at.key("talents").written() {
		usual.talents = e.Talents
		e.checkTalents(class, at.key("talents"), r, usual.abilities)
	}
	for _, id := range usual.abilities {
		class.Abilities = append(class.Abilities, r[id].Ability)
	}
	for _, level := range game.TalentLevels() {
		for _, id := range usual.talents[strconv.Itoa(level)] {
			talent := r[id]
			talent.Level = level
			class.Talents = append(class.Talents, talent)
		}
	}
}

func (e classEntry) checkAbilities(class *game.Class, at place, r repertoire) {
	if len(e.Abilities) > maxAbilities {
		at.failf("a class can start with at most %d abilities", maxAbilities)
	}
	for i, id := range e.Abilities {
		switch entry := at.item(i); {
		case !r.affordable(id, class, 1, entry):
		case r[id].Ability.ID != game.AbilityID(id):
			entry.failf("%q changes another ability, so it can only be a talent", id)
		case slices.Contains(e.Abilities[:i], id):
			entry.failf("%q is listed twice; remove one", id)
		}
	}
}

func (e classEntry) checkTalents(class *game.Class, at place, r repertoire, abilities []game.TalentID) {
	var levels []string
	for _, level := range game.TalentLevels() {
		levels = append(levels, strconv.Itoa(level))
	}
	listed, changed := slices.Clone(abilities), map[game.AbilityID]string{}
	for _, key := range slices.Sorted(maps.Keys(e.Talents)) {
		tier, pair := at.key(key), e.Talents[key]
		if !slices.Contains(levels, key) {
			tier.failf("talents are picked at levels 2, 3 and 6; use one of those as the key")
			continue
		}
		if len(pair) != 2 {
			tier.wantf("a list of two talents to pick from")
		}
		for i, id := range pair {
			ability := r[id].Ability.ID
			switch entry, other := tier.item(i), changed[ability]; {
			case !r.affordable(id, class, game.TalentLevels()[slices.Index(levels, key)], entry):
			case slices.Contains(listed, id):
				entry.failf("the class has %q already; choose another", id)
			case ability != game.AbilityID(id) && !slices.Contains(abilities, game.TalentID(ability)):
				entry.failf("it changes %q, which is not among the class's abilities", ability)
			case other != "" && other != key:
				entry.failf("a talent of level %s changes %q too, and one would undo the other; make them a pair", other, ability)
			}
			listed, changed[ability] = append(listed, id), key
		}
	}
}

// affordable reports an ability that is unknown, or costs more mana than the class has at a level.
func (r repertoire) affordable(id game.TalentID, class *game.Class, level int, at place) bool {
	if !oneOf(at, id, slices.Sorted(maps.Keys(r))...) {
		return false
	}
	cost, mana := r[id].Ability.Mana, class.StatsAt(level, game.Outfit{}).INT
	if cost > mana {
		at.failf("it costs %d mana, but at level %d the class has %d; lower the cost or raise int", cost, level, mana)
	}
	return cost <= mana
}

// usualTraining is that of the built-in class with the same id, or else with the same figure.
func (d *drafts) usualTraining(class draft[classEntry]) (usual training) {
	for _, builtin := range d.builtinClasses {
		theirs := training{builtin.value.Abilities, builtin.value.Talents}
		if builtin.id == class.id {
			return theirs
		}
		if builtin.value.Figure == class.value.Figure {
			usual = theirs
		}
	}
	return usual
}
