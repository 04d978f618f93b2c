package sandbox

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// Localizations are the translations of a name or a description.
type Localizations map[Locale]string

// fallbacks are tried before the default text.
var fallbacks = map[Locale]Locale{"en-US": "en-GB", "en-GB": "en-US", "es-419": "es-ES"}

func (l Localizations) in(locale Locale, text string) string {
	return cmp.Or(l[locale], l[fallbacks[locale]], text)
}

// longest is what a text counts towards a command's size.
func (l Localizations) longest(text string) int {
	size := utf8.RuneCountInString(text)
	for _, translated := range l {
		size = max(size, utf8.RuneCountInString(translated))
	}
	return size
}

func (f *form) checkLocalizations(at string, l Localizations, check func(at, text string)) {
	for _, locale := range slices.Sorted(maps.Keys(l)) {
		at := at + " in " + string(locale)
		f.require(slices.Contains(strings.Fields(locales), string(locale)), at, "is not in one of Discord's locales")
		check(at, l[locale])
	}
}

// checkLocalNames wants an option's translated names to differ from its neighbours' own, and from theirs in that locale.
func (f *form) checkLocalNames(at string, options []Option, i int) {
	for _, locale := range slices.Sorted(maps.Keys(options[i].Names)) {
		name := options[i].Names[locale]
		for j, other := range options {
			f.require(j == i || name != other.Name && name != other.Names[locale], at, "has another option's name in "+string(locale))
		}
	}
}

// A rewording changes one text of a command, and its translations.
type rewording func(text *string, translations *Localizations)

// reworded is a copy with every name and description changed. A choice's name counts as a description.
func (def Definition) reworded(name, description rewording) Definition {
	name(&def.Name, &def.Names)
	description(&def.Description, &def.Descriptions)
	def.Options = rewordedOptions(def.Options, name, description)
	return def
}

func rewordedOptions(options []Option, name, description rewording) []Option {
	options = slices.Clone(options)
	for i := range options {
		o := &options[i]
		name(&o.Name, &o.Names)
		description(&o.Description, &o.Descriptions)
		o.Options, o.Choices = rewordedOptions(o.Options, name, description), slices.Clone(o.Choices)
		for j, choice := range o.Choices {
			names := choice.Names()
			description(&o.Choices[j].Name, &names)
			o.Choices[j].setNames(names)
		}
	}
	return options
}

func dropTranslations(_ *string, translations *Localizations) { *translations = nil }

func dropEchoes(text *string, translations *Localizations) {
	maps.DeleteFunc(*translations, func(_ Locale, translated string) bool { return translated == *text })
}

// in is the command as a client in that language describes it. Players type the default names.
func (def Definition) in(locale Locale) Definition {
	return def.reworded(dropTranslations, func(text *string, translations *Localizations) {
		*text, *translations = translations.in(locale, *text), nil
	})
}

// Names are the translations of the choice's name.
func (c Choice) Names() Localizations {
	if c.names == nil {
		return nil
	}
	return *c.names
}

func (c *Choice) setNames(names Localizations) {
	if c.names = nil; len(names) > 0 {
		c.names = &names
	}
}
