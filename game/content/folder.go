package content

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"troubadour/internal/textfile"
	"troubadour/internal/tomlfile"
)

const (
	itemsFile     = "items.toml"
	spellsFile    = "spells.toml"
	classesFile   = "classes.toml"
	abilitiesFile = "abilities.toml"
	mobsFile      = "mobs.toml"
	stagesDir     = "stages"
)

// folder is one source of content, with the name that problems give it.
type folder struct {
	files fs.FS
	name  string
}

func (f folder) path(name string) string { return filepath.Join(f.name, filepath.FromSlash(name)) }

// draft is an entry as it was written, not yet checked.
type draft[T any] struct {
	id    string
	value T
	place place
}

// drafts gathers the entries of each folder in turn, later ones replacing earlier ones.
type drafts struct {
	items     []draft[itemEntry]
	spells    []draft[spellEntry]
	classes   []draft[classEntry]
	abilities []draft[abilityEntry]
	mobs      []draft[mobEntry]
	trophies  []draft[trophyEntry]
	stages    []draft[stageEntry]
	problems  tomlfile.Problems

	builtinClasses []draft[classEntry] // as they were before a host's replaced any
}

func (d *drafts) failf(f folder, name, cause string) {
	d.problems = append(d.problems, tomlfile.Problem{File: f.path(name), Cause: cause})
}

func (d *drafts) read(f folder) {
	for _, entry := range d.list(f, ".") {
		switch name := entry.Name(); {
		case name == itemsFile:
			readTables(d, f, name, &d.items, maxEntries)
		case name == spellsFile:
			readTables(d, f, name, &d.spells, maxEntries)
		case name == abilitiesFile:
			readTables(d, f, name, &d.abilities, maxEntries)
		case name == classesFile:
			readTables(d, f, name, &d.classes, maxClasses)
		case name == mobsFile:
			readTables(d, f, name, &d.mobs, maxEntries)
		case name == trophiesFile:
			readTables(d, f, name, &d.trophies, maxEntries)
		case name == stagesDir:
			d.readStages(f)
		case strings.Contains(strings.ToLower(name), ".toml"), entry.IsDir() && resembles(name, stagesDir):
			d.failf(f, name, "nothing reads this; a stage goes in the folder "+stagesDir+", and the rest in "+
				strings.Join([]string{abilitiesFile, classesFile, itemsFile, mobsFile, spellsFile}, ", ")+" or "+trophiesFile)
		}
	}
}

func resembles(name, known string) bool {
	_, alike := tomlfile.Nearest(name, []string{known})
	return alike
}

// list leaves out what editors and file managers leave behind.
func (d *drafts) list(f folder, dir string) []fs.DirEntry {
	entries, err := fs.ReadDir(f.files, dir)
	if err != nil {
		d.failf(f, dir, "cannot read this as a folder: "+causeOf(err, dir))
	}
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		name := e.Name()
		return strings.ContainsAny(name[:1], ".#") || strings.HasSuffix(name, "~") || path.Ext(name) == ".bak"
	})
}

// causeOf is the error without the file's name, which the problem gives in full.
func causeOf(err error, name string) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	return strings.TrimPrefix(err.Error(), name+": ")
}

// decode gives the place that is the whole file, and whether it could be read.
func decode[T any](d *drafts, f folder, name string, target *T) (place, bool) {
	text, err := textfile.ReadFS(f.files, name, maxFileSize)
	if err != nil {
		d.failf(f, name, causeOf(err, name))
		return place{}, false
	}
	file, err := tomlfile.Decode(f.path(name), text, target)
	problems, _ := errors.AsType[tomlfile.Problems](err)
	d.problems = append(d.problems, problems...)
	return place{file: file, text: string(text), problems: &d.problems}, err == nil
}

// readTables reads a file with one [table] for each id, in the order written.
func readTables[T any](d *drafts, f folder, name string, into *[]draft[T], limit int) {
	var tables map[string]T
	file, ok := decode(d, f, name, &tables)
	if !ok {
		return
	}
	for _, id := range slices.SortedFunc(maps.Keys(tables), func(a, b string) int {
		return cmp.Or(file.key(a).line()-file.key(b).line(), cmp.Compare(a, b))
	}) {
		file.key(id).checkID(id)
		if put(into, draft[T]{id, tables[id], file.key(id)}); len(*into) > limit {
			file.key(id).failf("this is one too many; there can be %d, counting the built-in ones", limit)
			return
		}
	}
}

func put[T any](list *[]draft[T], entry draft[T]) {
	if i := slices.IndexFunc(*list, func(old draft[T]) bool { return old.id == entry.id }); i >= 0 {
		(*list)[i] = entry
	} else {
		*list = append(*list, entry)
	}
}

// sortingPrefix is the "01-" that keeps a folder in order, and is no part of a stage's id.
var sortingPrefix = regexp.MustCompile(`^\d+[-_]`)

func (d *drafts) readStages(f folder) {
	var own []draft[stageEntry]
	for _, entry := range d.list(f, stagesDir) {
		name := path.Join(stagesDir, entry.Name())
		stem, isTOML := strings.CutSuffix(strings.ToLower(entry.Name()), ".toml")
		stage := draft[stageEntry]{id: sortingPrefix.ReplaceAllString(stem, ""), value: newStageEntry()}
		switch {
		case !isTOML && (entry.IsDir() || strings.Contains(stem, ".toml")):
			d.failf(f, name, "nothing reads this; a stage is a file directly in "+stagesDir+", and its name ends in .toml")
		case !isTOML:
		case len(own) == maxEntries:
			d.failf(f, stagesDir, tooManyStages)
			return
		case slices.ContainsFunc(own, func(other draft[stageEntry]) bool { return other.id == stage.id }):
			d.failf(f, name, "another file here has the same name but for its number or capitals; rename one")
		default:
			var ok bool
			if stage.place, ok = decode(d, f, name, &stage.value); ok {
				stage.place.checkID(stage.id)
				own = append(own, stage)
			}
		}
	}
	d.stages = slices.DeleteFunc(d.stages, func(old draft[stageEntry]) bool {
		return old.value.Number != 0 && slices.ContainsFunc(own, func(s draft[stageEntry]) bool { return s.value.Number == old.value.Number })
	})
	for _, stage := range own {
		if i := slices.IndexFunc(d.stages, func(old draft[stageEntry]) bool { return old.id == stage.id }); i >= 0 {
			if number := d.stages[i].value.Number; number != 0 {
				stage.place.key("number").failf("this file has the name of campaign stage %d; write number = %[1]d to replace that, or rename the file", number)
			}
		}
		put(&d.stages, stage)
	}
}
