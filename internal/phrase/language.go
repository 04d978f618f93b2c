package phrase

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"troubadour/internal/typeface"
)

// Key names a sentence.
type Key string

func (k Key) area() string {
	area, _, _ := strings.Cut(string(k), ".")
	return area
}

// page is the sentences whose keys start with one area's name.
type page map[Key]forms

// Language has the sentences of one language. A nil *Language is English.
type Language struct {
	tag      language.Tag
	pages    map[string]func() page
	printer  func() *message.Printer
	plurals  func() []form
	declined func() declensions
	drawable func() bool
}

func newLanguage(tag language.Tag) *Language {
	l := &Language{tag: tag, pages: map[string]func() page{}}
	l.printer = sync.OnceValue(func() *message.Printer { return message.NewPrinter(tag) })
	l.plurals = sync.OnceValue(func() []form { return pluralsOf(tag) })
	l.declined = sync.OnceValue(l.declensions)
	l.drawable = sync.OnceValue(l.inTypeface)
	return l
}

func (l *Language) page(area string) page {
	if read := l.pages[area]; read != nil {
		return read()
	}
	return nil
}

// own is nil for a sentence that the language lacks.
func (l *Language) own(key Key) forms { return l.page(key.area())[key] }

// IsSource reports whether this is the built-in English, which needs no translating.
func (l *Language) IsSource() bool { return l == nil || l == English() }

func (l *Language) orEnglish() *Language { return cmp.Or(l, English()) }

// Locale is the language's code.
func (l *Language) Locale() Locale { return Locale(l.orEnglish().tag.String()) }

// OwnName is what its speakers call it, or else its code.
func (l *Language) OwnName() string {
	return cmp.Or(l.orEnglish().own("language.name")[usual], string(l.Locale()))
}

// EnglishName is what it is called in English, if it is built in.
func (l *Language) EnglishName() string {
	base, _ := l.orEnglish().tag.Base()
	return map[string]string{"de": "German", "en": "English", "es": "Spanish", "fr": "French", "pt": "Portuguese", "ru": "Russian"}[base.String()]
}

// Fact is what fills one pair of braces.
type Fact struct {
	name, text string
	number     int
	isNumber   bool
}

// With names a fact. A text goes in as it is, so escape what a player typed.
// The number named "count" chooses the plural form.
func With[T string | int](name string, value T) Fact {
	if n, isNumber := any(value).(int); isNumber {
		return Fact{name, strconv.Itoa(n), n, true}
	}
	return Fact{name: name, text: any(value).(string)}
}

// Say words a sentence. One that the language lacks is in English. A key or a fact that
// does not exist shows as it is written, which the tests of the source rule out.
func (l *Language) Say(key Key, facts ...Fact) string { return l.sayAs(key, "", facts...) }

// sayAs prefers one of the sentence's forms.
func (l *Language) sayAs(key Key, wanted form, facts ...Fact) string {
	l = l.orEnglish()
	wordings := l.own(key)
	if wordings == nil {
		l = English()
		if wordings = l.own(key); wordings == nil {
			return "{" + string(key) + "}"
		}
	}
	if i := slices.IndexFunc(facts, func(f Fact) bool { return f.name == countFact }); i >= 0 && len(wordings) > 1 {
		if wanted = pluralOf(l.tag, facts[i].number); facts[i].number == 0 && wordings[zero] != "" {
			wanted = zero
		}
	}
	return l.fill(wordings.pick(wanted), facts)
}

func (l *Language) fill(rest string, facts []Fact) string {
	if len(facts) == 0 {
		return rest
	}
	var said strings.Builder
	for {
		open, shut := strings.IndexByte(rest, '{'), strings.IndexByte(rest, '}')
		if open < 0 || shut < open {
			return said.String() + rest
		}
		b := blankOf(rest[open+1 : shut])
		if i := slices.IndexFunc(facts, func(f Fact) bool { return f.name == b.fact }); i >= 0 {
			said.WriteString(rest[:open])
			said.WriteString(l.word(b, facts[i]))
		} else {
			said.WriteString(rest[:shut+1])
		}
		rest = rest[shut+1:]
	}
}

// Has reports whether there is such a sentence, for a key that ends in an id from the content.
func Has(key Key) bool { return English().own(key) != nil }

// Under yields each of the language's own keys that start with a prefix, in order, with its wordings.
func (l *Language) Under(prefix Key) iter.Seq2[Key, []string] {
	return func(yield func(Key, []string) bool) {
		sentences := l.orEnglish().page(prefix.area())
		for _, key := range slices.Sorted(maps.Keys(sentences)) {
			if strings.HasPrefix(string(key), string(prefix)) && !yield(key, sentences[key].wordings()) {
				return
			}
		}
	}
}

// Sentences yields each of its own keys with its wordings.
func (l *Language) Sentences() iter.Seq2[Key, []string] {
	return func(yield func(Key, []string) bool) {
		for _, area := range slices.Sorted(maps.Keys(l.pages)) {
			for key, wordings := range l.Under(Key(area + ".")) {
				if !yield(key, wordings) {
					return
				}
			}
		}
	}
}

// Reworded is a language with the same sentences, each passed through reword.
func (l *Language) Reworded(tag language.Tag, reword func(string) string) *Language {
	made := newLanguage(tag)
	for area, read := range l.pages {
		made.pages[area] = sync.OnceValue(func() page {
			sentences := page{}
			for key, wordings := range read() {
				sentences[key] = maps.Clone(wordings)
				for form, text := range wordings {
					if form != gender {
						sentences[key][form] = reword(text)
					}
				}
			}
			return sentences
		})
	}
	return made
}

// ForPictures is the language if the pictures' font has its letters, and otherwise English.
func (l *Language) ForPictures() *Language {
	if l.IsSource() || l.drawable() {
		return l
	}
	return English()
}

func (l *Language) inTypeface() bool {
	for _, prefix := range []Key{"picture.", "chart.", "card.", "alt.", "word.", "named.", "deed.title."} {
		for _, wordings := range l.Under(prefix) {
			if strings.ContainsFunc(strings.Join(wordings, ""), func(r rune) bool { return unicode.IsLetter(r) && !typeface.CanDraw(r) }) {
				return false
			}
		}
	}
	return true
}
