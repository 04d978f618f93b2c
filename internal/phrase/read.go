package phrase

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"troubadour/internal/textfile"
	"troubadour/internal/tomlfile"
)

const maxFileSize = 2 << 20

// tree is TOML's own, as a key holds a text or more keys.
type tree = map[string]any

func (p page) put(key Key, name form, text string) {
	if p[key] == nil {
		p[key] = forms{}
	}
	p[key][name] = text
}

// addSource reads English, in which only a plural form can be named as one.
func (p page) addSource(prefix string, table tree) {
	for name, value := range table {
		text, _ := value.(string)
		if inner, isTable := value.(tree); isTable {
			p.addSource(prefix+"."+name, inner)
		} else if slices.Contains(pluralClasses, form(name)) {
			p.put(Key(prefix), form(name), text)
		} else {
			p.put(Key(prefix+"."+name), usual, text)
		}
	}
}

// reading is a file of translations, which is held against the English.
type reading struct {
	sentences page
	// tables are the sentences that were written as a table of forms.
	tables map[Key]bool
	faults map[Key]string
}

// readFile gives a file's sound sentences, and says what is wrong with the rest. Without an area, its keys are whole.
func readFile(tag language.Tag, file, area string, text []byte) (page, tomlfile.Problems) {
	var table tree
	if err := toml.Unmarshal(text, &table); err != nil {
		_, err = tomlfile.Decode(file, text, &struct{}{})
		problems, _ := errors.AsType[tomlfile.Problems](err)
		return nil, problems
	}
	r, plurals := reading{page{}, map[Key]bool{}, map[Key]string{}}, pluralsOf(tag)
	r.add(Key(area), table)
	for key, wordings := range r.sentences {
		if fault := (entry{tag, plurals, key, wordings, r.tables[key]}).fault(); fault != "" && r.faults[key] == "" {
			r.faults[key] = fault
		}
	}
	if len(r.faults) == 0 {
		return r.sentences, nil
	}
	var problems tomlfile.Problems
	lines, _ := tomlfile.Decode(file, text, &struct{}{}) // for the lines alone
	for _, key := range slices.Sorted(maps.Keys(r.faults)) {
		delete(r.sentences, key)
		line := lines.Line(strings.TrimPrefix(string(key), area+"."))
		problems = append(problems, tomlfile.Problem{File: file, Line: line, Key: string(key), Cause: r.faults[key]})
	}
	return r.sentences, problems
}

// readTrusted reads a built-in translation without the checks, which a test makes and which would slow the start.
func readTrusted(file string, text []byte) page {
	var table tree
	r := reading{page{}, map[Key]bool{}, map[Key]string{}}
	if toml.Unmarshal(text, &table) == nil {
		r.add(Key(areaOf(file)), table)
	}
	return r.sentences
}

func (r reading) add(prefix Key, table tree) {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		key := Key(strings.TrimPrefix(string(prefix)+"."+name, "."))
		text, isText := table[name].(string)
		switch inner, isTable := table[name].(tree); {
		case isTable:
			r.add(key, inner)
		case !Has(key) && !Has(prefix):
			r.faults[key] = unknownKey(key)
		case !isText && Has(key):
			r.faults[key] = "expected a text in quotes"
		case !isText:
			r.faults[prefix] = "expected a text in quotes for " + name
		case Has(key):
			r.sentences.put(key, usual, text)
		case form(name) == base && prefix.area() == namesArea:
			r.sentences.put(prefix, usual, text)
		default:
			r.tables[prefix] = true
			r.sentences.put(prefix, form(name), text)
		}
	}
}

func unknownKey(key Key) string {
	known := slices.Collect(maps.Keys(English().pages))
	word := key.area()
	if slices.Contains(known, word) {
		known, word = nil, string(key)
		for other := range English().page(key.area()) {
			known = append(known, string(other))
		}
	}
	slices.Sort(known)
	if nearest, found := tomlfile.Nearest(word, known); found {
		return fmt.Sprintf("there is no such sentence; did you mean %q?", nearest)
	}
	return "there is no such sentence"
}

// Load reads a language from a folder like the built-in ones. The language has every sound
// sentence, and the error, a [tomlfile.Problems], says what is wrong with the rest.
func Load(tag language.Tag, folder fs.FS) (*Language, error) {
	sentences, problems := readFolder(tag, folder, ".")
	return newLanguage(tag).with(tag, sentences), problems.Err()
}

func readFolder(tag language.Tag, folder fs.FS, dir string) (page, tomlfile.Problems) {
	sentences := page{}
	entries, problems := list(folder, dir)
	for _, e := range entries {
		if name := e.Name(); strings.Contains(strings.ToLower(name), ".toml") {
			read, faults := readFrom(tag, folder, strings.TrimPrefix(dir+"/"+name, "./"), areaOf(name))
			maps.Copy(sentences, read)
			problems = append(problems, faults...)
		}
	}
	return sentences, problems
}

func readFrom(tag language.Tag, folder fs.FS, file, area string) (page, tomlfile.Problems) {
	if !strings.HasSuffix(file, ".toml") {
		return nil, tomlfile.Problems{{File: file, Cause: "nothing reads this; the name must end in .toml"}}
	}
	text, err := textfile.ReadFS(folder, file, maxFileSize)
	if err != nil {
		return nil, tomlfile.Problems{{File: file, Cause: strings.TrimPrefix(err.Error(), file+": ")}}
	}
	return readFile(tag, file, area, text)
}

// list leaves out what editors and file managers leave behind.
func list(folder fs.FS, dir string) ([]fs.DirEntry, tomlfile.Problems) {
	entries, err := fs.ReadDir(folder, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, tomlfile.Problems{{File: dir, Cause: "cannot read this as a folder: " + err.Error()}}
	}
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return strings.ContainsAny(e.Name()[:1], ".#") || strings.HasSuffix(e.Name(), "~") || strings.HasSuffix(e.Name(), ".bak")
	}), nil
}
