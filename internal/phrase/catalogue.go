// Package phrase holds every sentence that a player sees, and the formats for
// numbers, lists and lengths of time.
//
// A language is a folder of TOML files. A sentence's key is its file's name and then
// its own, as in "panel.sealed". It is whole, names its facts in braces, and has a
// form for each plural class if one of them is {count}:
//
//	sealed = "Sealed for now: {order}."
//	wave.one = "{count} more mob comes in round {round}."
//	wave.other = "{count} more mobs come in round {round}."
package phrase

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed */*.toml
var files embed.FS

// Locale is a language as Discord names it, such as "pt-BR".
type Locale string

// Catalogue is a set of languages. The first stands in for any that it lacks.
type Catalogue struct {
	languages []*Language
	matcher   language.Matcher
}

// Builtin is the catalogue that the program comes with.
var Builtin = sync.OnceValue(func() *Catalogue { return New(English()) })

// English is the language in which every sentence is first written.
var English = sync.OnceValue(func() *Language {
	folder, _ := fs.Sub(files, "en") // fails only on a malformed name
	english, err := Load(language.English, folder)
	if err != nil {
		panic(err) // The files are part of the program, and a test loads them.
	}
	return english
})

// New makes a catalogue.
func New(languages ...*Language) *Catalogue {
	var tags []language.Tag
	for _, l := range languages {
		tags = append(tags, l.tag)
	}
	return &Catalogue{languages, language.NewMatcher(tags)}
}

// For is the language nearest to a locale. With no locale, or none near, it is the first.
func (c *Catalogue) For(locale Locale) *Language {
	_, nearest := language.MatchStrings(c.matcher, string(locale))
	return c.languages[nearest]
}

// Load reads a language from a folder.
func Load(tag language.Tag, folder fs.FS) (*Language, error) {
	l := &Language{tag: tag, sentences: map[Key]forms{}}
	names, err := fs.Glob(folder, "*.toml")
	for _, name := range names {
		var table map[string]any // TOML's own tree, as a key holds a text or more keys
		text, fault := fs.ReadFile(folder, name)
		if fault == nil {
			fault = toml.Unmarshal(text, &table)
		}
		if fault == nil {
			fault = l.add(strings.TrimSuffix(name, ".toml"), table)
		}
		if fault != nil {
			return nil, fmt.Errorf("%s: %w", name, fault)
		}
	}
	return l, err
}

var pluralForms = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many, "other": plural.Other,
}

func (l *Language) add(prefix string, table map[string]any) error {
	for name, value := range table {
		key := prefix + "." + name
		switch value := value.(type) {
		case map[string]any:
			if err := l.add(key, value); err != nil {
				return err
			}
		case string:
			form, isForm := pluralForms[name]
			if isForm {
				key = prefix
			}
			if l.sentences[Key(key)] == nil {
				l.sentences[Key(key)] = forms{}
			}
			l.sentences[Key(key)][form] = value
		default:
			return fmt.Errorf("%s is not a text", key)
		}
	}
	return nil
}
