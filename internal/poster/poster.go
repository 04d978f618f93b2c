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

// spoken is a name as alt text has it: on one line, and short.
func spoken(name string) string {
	letters := []rune(strings.Join(strings.Fields(name), " "))
	if len(letters) > longestName {
		return string(letters[:longestName-1]) + "…"
	}
	return string(letters)
}

// asAlt joins as many of the sentences as fit, counting in UTF-16, the strictest way that Discord might.
func asAlt(sentences []string) (alt string) {
	for _, sentence := range present(sentences) {
		longer := strings.TrimSpace(alt + " " + sentence)
		if len(utf16.Encode([]rune(longer))) >= altLimit {
			return alt + "…"
		}
		alt = longer
	}
	return alt
}

func present(texts []string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}
