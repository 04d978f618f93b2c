package phrase

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Key names a sentence.
type Key string

// forms are a sentence's wordings. One that counts nothing has only plural.Other.
type forms map[plural.Form]string

// Language has the sentences of one language. A nil *Language is English.
type Language struct {
	tag       language.Tag
	sentences map[Key]forms
}

// Fact is what fills one pair of braces.
type Fact struct {
	name, text string
	number     int
}

// With names a fact. A text goes in as it is, so escape what a player typed.
// The number named "count" chooses the plural form.
func With[T string | int](name string, value T) Fact {
	if n, isNumber := any(value).(int); isNumber {
		return Fact{name, strconv.Itoa(n), n}
	}
	return Fact{name: name, text: any(value).(string)}
}

// Say words a sentence. One that the language lacks is in English. A key or a fact that
// does not exist shows as it is written, which the tests of the source rule out.
func (l *Language) Say(key Key, facts ...Fact) string {
	if l == nil || l.sentences[key] == nil {
		l = English()
	}
	rest, found := l.wording(key, facts)
	if !found {
		return "{" + string(key) + "}"
	}
	if len(facts) == 0 {
		return rest
	}
	var said strings.Builder
	for {
		open, shut := strings.IndexByte(rest, '{'), strings.IndexByte(rest, '}')
		if open < 0 || shut < open {
			return said.String() + rest
		}
		if i := slices.IndexFunc(facts, func(f Fact) bool { return f.name == rest[open+1:shut] }); i >= 0 {
			said.WriteString(rest[:open])
			said.WriteString(facts[i].text)
		} else {
			said.WriteString(rest[:shut+1])
		}
		rest = rest[shut+1:]
	}
}

func (l *Language) wording(key Key, facts []Fact) (string, bool) {
	wordings := l.sentences[key]
	if i := slices.IndexFunc(facts, func(f Fact) bool { return f.name == "count" }); i >= 0 && len(wordings) > 1 {
		if text, found := wordings[plural.Cardinal.MatchPlural(l.tag, max(facts[i].number, -facts[i].number), 0, 0, 0, 0)]; found {
			return text, true
		}
	}
	text, found := wordings[plural.Other]
	return text, found
}

// Has reports whether there is such a sentence, for a key that ends in an id from the content.
func Has(key Key) bool { return English().sentences[key] != nil }

// Sentences yields each key with its wordings.
func (l *Language) Sentences() iter.Seq2[Key, []string] {
	return func(yield func(Key, []string) bool) {
		for _, key := range slices.Sorted(maps.Keys(l.sentences)) {
			if !yield(key, slices.Sorted(maps.Values(l.sentences[key]))) {
				return
			}
		}
	}
}

// Reworded is a language with the same sentences, each passed through reword.
func (l *Language) Reworded(tag language.Tag, reword func(string) string) *Language {
	made := &Language{tag: tag, sentences: map[Key]forms{}}
	for key, wordings := range l.sentences {
		made.sentences[key] = forms{}
		for form, text := range wordings {
			made.sentences[key][form] = reword(text)
		}
	}
	return made
}
