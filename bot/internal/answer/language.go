package answer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"troubadour/game"
	"troubadour/internal/phrase"
)

// OwnStagePrefix starts the id of a server's own stage, whose name is never translated. No id from a host's file can have it.
const OwnStagePrefix = "#own-"

// In is the table with the names and stories of its state and events in a language. It is for showing and for reading
// what was typed: nothing of it may be stored. Its battle, players and factions are as they are stored.
func (t *Table) In(language *phrase.Language) *Table {
	if t == nil || t.language == language || t.language == nil && language.IsSource() {
		return t
	}
	source := t.AsStored()
	if language.IsSource() {
		return source
	}
	made, state, tr := *source, *source.State, translator{language}
	made.State, made.language, made.stored = &state, language, source
	state.Setup, state.Fixtures = tr.setup(*state.Setup), changed(state.Fixtures, tr.fixture)
	state.Heroes = changed(state.Heroes, func(f *game.Fighter) { f.Objects = changed(f.Objects, tr.object) })
	made.Events = changed(made.Events, func(e *game.Event) { tr.object(&e.Object) })
	return &made
}

// AsStored is the table in English.
func (t *Table) AsStored() *Table {
	if t.stored == nil {
		return t
	}
	source := *t
	source.State, source.Events, source.language, source.stored = t.stored.State, t.stored.Events, nil, nil
	return &source
}

// english is the table whose names can be typed too.
func (t *Table) english() *Table { return cmp.Or(t.stored, t) }

func changed[T any](list []T, change func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		change(&list[i])
	}
	return list
}

type translator struct{ *phrase.Language }

// setup leaves the lessons, which are worded when their facts are known.
func (tr translator) setup(setup game.Setup) *game.Setup {
	stage := &setup.Stage
	if !strings.HasPrefix(string(stage.ID), OwnStagePrefix) {
		stage.Name = tr.Name(phrase.Stage, stage.Name)
	}
	stage.Intro, stage.Kinds = tr.Prose(stage.Intro), maps.Clone(stage.Kinds)
	for id, kind := range stage.Kinds {
		kind.Name, kind.Verb = tr.Name(phrase.Mob, kind.Name), tr.Name(phrase.Verb, kind.Verb)
		stage.Kinds[id] = kind
	}
	stage.Fixtures = changed(stage.Fixtures, tr.fixture)
	stage.Omens = changed(stage.Omens, func(o *game.Omen) { o.Name = tr.Name(phrase.Omen, o.Name) })
	setup.Classes = changed(setup.Classes, tr.class)
	if setup.Guess != nil {
		setup.Guess = new(*setup.Guess)
		tr.ability(setup.Guess)
	}
	return &setup
}

func (tr translator) class(c *game.Class) {
	c.Name, c.Abilities = tr.Name(phrase.Class, c.Name), changed(c.Abilities, tr.ability)
	c.Spells = changed(c.Spells, func(s *game.Spell) { s.Name = tr.Name(phrase.Skill, s.Name) })
	c.Talents = changed(c.Talents, func(t *game.Talent) {
		t.Name = tr.Name(phrase.Skill, t.Name)
		tr.ability(&t.Ability)
	})
}

func (tr translator) ability(a *game.Ability) {
	a.Name, a.About = tr.Name(phrase.Skill, a.Name), tr.Prose(a.About)
}

func (tr translator) fixture(x *game.Fixture) { tr.object(&x.Object) }

func (tr translator) object(o *game.Object) {
	if o.Kind == game.Potion || o.Kind == game.MagicalWeapon {
		o.Name = tr.Name(phrase.Gear, o.Name)
	} else {
		o.Name = tr.Name(phrase.Fixture, o.Name)
	}
}
