package content

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"troubadour/game"
	"troubadour/game/loot"
)

//go:embed data
var embedded embed.FS

// Builtin is the library that ships with the program.
func Builtin() *Library { return builtin() }

var builtin = sync.OnceValue(func() *Library {
	library, err := Load("")
	if err != nil {
		panic(fmt.Sprintf("the built-in content is broken:\n%v", err))
	}
	return library
})

// Load reads the built-in content and then, unless dir is empty, a host's
// folder that adds to it or replaces parts of it. Mistakes in the files come
// back together, as a [troubadour/internal/tomlfile.Problems].
func Load(dir string) (*Library, error) {
	data, err := fs.Sub(embedded, "data")
	if err != nil {
		return nil, err
	}
	var d drafts
	d.read(folder{files: data, name: "built-in"})
	d.builtinClasses = slices.Clone(d.classes)
	if dir != "" {
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("%s: there is no such folder to read; create it, or correct content_dir", dir)
		}
		d.read(folder{files: os.DirFS(dir), name: dir})
	}
	// What a broken file defines would be reported as unknown wherever it is used.
	if err := d.problems.Err(); err != nil {
		return nil, err
	}
	library := d.build()
	if err := d.problems.Err(); err != nil {
		return nil, err
	}
	return library, nil
}

// build checks every draft and joins them up. The library is sound only if no problem was found.
func (d *drafts) build() *Library {
	l := &Library{types: map[game.ItemTypeID]loot.Type{}, campaign: map[int]game.Stage{}}
	for _, item := range d.items {
		l.types[game.ItemTypeID(item.id)] = item.value.build(item.id, item.place)
	}
	spells := map[game.SpellID]game.Spell{}
	for _, spell := range d.spells {
		spells[game.SpellID(spell.id)] = spell.value.build(spell.id, spell.place)
	}
	abilities := buildRepertoire(d.abilities)
	for _, ability := range d.abilities {
		if ability.value.Changes == "" {
			l.abilities = append(l.abilities, game.AbilityID(ability.id))
		}
	}
	for _, entry := range d.classes {
		class := entry.value.build(entry.id, entry.place, l.types, spells)
		entry.value.train(&class, entry.place, abilities, d.usualTraining(entry))
		l.classes = append(l.classes, class)
	}
	for _, mob := range d.mobs {
		l.mobs = append(l.mobs, mob.value.build(mob.id, mob.place))
	}
	l.shelveTrophies(d.trophies)
	distinctNames(d.classes, func(c classEntry) string { return c.Name })
	distinctNames(d.spells, func(s spellEntry) string { return s.Name })
	distinctNames(d.abilities, func(a abilityEntry) string { return a.Name })
	distinctNames(d.stages, func(s stageEntry) string { return s.Name })
	for _, stage := range d.stages {
		l.shelve(stage.value.build(stage.id, stage.place, l), stage.place)
	}
	return l
}

func (l *Library) shelve(stage game.Stage, at place) {
	switch rival, taken := l.campaign[stage.Number]; {
	case stage.ID == TutorialID:
		l.tutorial = stage
	case stage.Mode == game.Arena:
		l.arenas = append(l.arenas, stage)
	case stage.Number == 0:
		l.named = append(l.named, stage)
	case taken:
		at.key("number").failf("stage %q has this number too; give each its own", rival.ID)
	default:
		l.campaign[stage.Number] = stage
	}
}
