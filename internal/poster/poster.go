// Package poster holds the facts of the pictures that are no battle, and puts them into words.
// Package render draws them. Every name may be any text at all.
package poster

import (
	"slices"
	"strings"
	"unicode/utf16"

	"troubadour/internal/phrase"
)

const (
	altLimit    = 1024 // Discord's limit on a picture's description
	longestName = 32   // the letters of a name that alt text keeps
	shortName   = 10   // and that it keeps when it is short of room
)

// Banner is a faction as the war knows it. Colour and Emblem are those of a render.Badge.
type Banner struct{ Name, Colour, Emblem string }

// Badge names the banner's colour and emblem, such as "red star".
func (b Banner) Badge(l *phrase.Language) string {
	colour, emblem := "faction.colour."+phrase.Key(b.Colour), "faction.emblem."+phrase.Key(b.Emblem)
	if !phrase.Has(colour) {
		colour = "faction.colour.white"
	}
	if !phrase.Has(emblem) {
		emblem = "faction.emblem.circle"
	}
	return l.Say("poster.badge", phrase.With("colour", l.Say(colour)), phrase.With("emblem", l.Say(emblem)))
}

// spoken is a name as alt text has it.
func spoken(name string) string { return shortened(name, longestName) }

// shortened puts a name on one line, in at most so many letters.
func shortened(name string, most int) string {
	letters := []rune(strings.Join(strings.Fields(name), " "))
	if len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return string(letters)
}

// fitsAlt leaves room for an ellipsis, and counts in UTF-16, the strictest way that Discord might.
func fitsAlt(sentences ...string) bool {
	return len(utf16.Encode([]rune(joined(sentences...)))) < altLimit
}

// asAlt joins as many of the sentences as fit.
func asAlt(sentences []string) string {
	for n := range sentences {
		if !fitsAlt(sentences[:n+1]...) {
			return joined(sentences[:n]...) + "…"
		}
	}
	return joined(sentences...)
}

func joined(sentences ...string) string { return strings.Join(present(sentences), " ") }

func present(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
}
