// Package phrase holds every sentence that a player sees, the game's own names, and the formats
// for numbers, lists and lengths of time. docs/languages.md gives the format.
//
// A language is a folder of TOML files, each read when it is first needed. A sentence's key is its
// file's name and then its own, as in "panel.sealed". It is whole, names its facts in braces, and
// has a form for each plural class if one of them is {count}:
//
//	sealed = "Sealed for now: {order}."
//	wave.one = "{count} more mob comes in round {round}."
//	wave.other = "{count} more mobs come in round {round}."
package phrase

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

//go:embed */*.toml
var files embed.FS

const sourceFolder = "en"

// Locale is a language as Discord names it, such as "pt-BR".
type Locale string

// Catalogue is a set of languages. The first stands in for any that it lacks.
type Catalogue struct{ languages []*Language }

// New makes a catalogue.
func New(languages ...*Language) *Catalogue { return &Catalogue{languages} }

// Builtin is the catalogue that the program comes with.
var Builtin = sync.OnceValue(func() *Catalogue {
	c := New(English())
	folders, _ := files.ReadDir(".") // they are part of the program
	for _, folder := range folders {
		if name := folder.Name(); name != sourceFolder {
			c.languages = append(c.languages, embedded(name, readTrusted))
		}
	}
	return c
})

var (
	english     *Language
	englishOnce sync.Once
)

// English is the language in which every sentence is first written, and in which the game's names are stored.
func English() *Language {
	englishOnce.Do(func() {
		english = embedded(sourceFolder, func(file string, text []byte) page {
			var table tree
			if err := toml.Unmarshal(text, &table); err != nil {
				panic(file + ": " + err.Error()) // The files are part of the program, and a test loads them.
			}
			sentences := page{}
			sentences.addSource(areaOf(file), table)
			return sentences
		})
	})
	return english
}

func embedded(folder string, read func(file string, text []byte) page) *Language {
	l := newLanguage(language.Make(folder))
	names, _ := fs.Glob(files, folder+"/*.toml")
	for _, name := range names {
		l.pages[areaOf(name)] = sync.OnceValue(func() page {
			text, _ := files.ReadFile(name)
			return read(name, text)
		})
	}
	return l
}

func areaOf(file string) string { return strings.TrimSuffix(path.Base(file), ".toml") }

// Languages lists the catalogue's.
func (c *Catalogue) Languages() []*Language { return slices.Clone(c.languages) }

// Find gives a locale's own language, or else the same language as another country has it.
func (c *Catalogue) Find(locale Locale) (found *Language, exists bool) {
	tag, err := language.Parse(string(locale))
	if err != nil {
		return nil, false
	}
	wanted, _, _ := tag.Raw()
	for _, l := range c.languages {
		if l.tag == tag {
			return l, true
		}
		if base, _, _ := l.tag.Raw(); base == wanted && found == nil {
			found = l
		}
	}
	return found, found != nil
}

// For is the language of the first of the locales that has one, or else the catalogue's first.
func (c *Catalogue) For(locales ...Locale) *Language {
	for _, locale := range locales {
		if l, found := c.Find(locale); found {
			return l
		}
	}
	return c.languages[0]
}

// with is the catalogue with some sentences replaced, or added in a language that it lacks.
func (c *Catalogue) with(tag language.Tag, sentences page) *Catalogue {
	made := New(c.Languages()...)
	i := slices.IndexFunc(made.languages, func(l *Language) bool { return l.tag == tag })
	if i >= 0 {
		made.languages[i] = made.languages[i].with(tag, sentences)
		return made
	}
	base, found := c.Find(Locale(tag.String()))
	if !found {
		base = newLanguage(tag)
	}
	made.languages = append(made.languages, base.with(tag, sentences))
	return made
}

func (l *Language) with(tag language.Tag, sentences page) *Language {
	made, areas := newLanguage(tag), map[string]page{}
	maps.Copy(made.pages, l.pages)
	for key, wordings := range sentences {
		if areas[key.area()] == nil {
			areas[key.area()] = page{}
		}
		areas[key.area()][key] = wordings
	}
	for area, changes := range areas {
		made.pages[area] = sync.OnceValue(func() page {
			merged := page{}
			maps.Copy(merged, l.page(area))
			maps.Copy(merged, changes)
			return merged
		})
	}
	return made
}
