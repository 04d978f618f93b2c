// Package nametag works out the short name on a hero's token, which the picture draws and a player may type.
package nametag

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"troubadour/internal/typeface"
)

// A tag drawn at Size is no wider than Width, which is what fits in a cell.
const (
	Width = 70
	Size  = 20
)

const shortLabel = 4 // the letters kept of a name that does not fit

// Tags gives a tag for each of a battle's names, in the order of their seats. Tags can always be drawn, differ
// from each other to the eye, and never read as a cell or a mob's number. They hold only letters and digits.
// Of two like names the earlier keeps the plainer tag. For a hero with no name, pass the name of the class.
func Tags(names []string) []string {
	tags, taken := make([]string, len(names)), map[string]bool{}
	// Every seat has its first choice before any has its second.
	for _, choices := range []func(seat int, words []string) []string{plainLabel, variedLabels, spareLabels} {
		for seat, name := range names {
			if tags[seat] != "" {
				continue
			}
			words := strings.FieldsFunc(typeface.Drawable(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
			for _, tag := range choices(seat, words) {
				if look := lookOf(tag); !taken[look] && fitsToken(tag) {
					tags[seat], taken[look] = tag, true
					break
				}
			}
		}
	}
	return tags
}

// stem is a name run together from its first two letters in a row on, so that no start of it is a cell or a number.
func stem(words []string) []rune {
	runes := []rune(strings.Join(words, ""))
	if len(runes) == 1 && unicode.IsLetter(runes[0]) {
		return runes
	}
	for ; len(runes) >= 2; runes = runes[1:] {
		if unicode.IsLetter(runes[0]) && unicode.IsLetter(runes[1]) {
			return runes
		}
	}
	return nil
}

// plainLabel offers the longest of these that fits: the whole name, its first word, its first letters.
func plainLabel(_ int, words []string) []string {
	whole := stem(words)
	if len(whole) == 0 {
		return nil
	}
	for _, label := range [][]rune{whole, stem(words[:1]), start(whole, shortLabel), start(whole, shortLabel-1), start(whole, 2)} {
		if len(label) >= min(2, len(whole)) && fitsToken(string(label)) {
			return []string{string(label)}
		}
	}
	return nil
}

// variedLabels offers the name's first letters with one more: the initial of its last word, its last sign, or B to Z.
func variedLabels(_ int, words []string) (labels []string) {
	whole := stem(words)
	if len(whole) < 2 {
		return nil
	}
	var endings []rune
	if len(words) > 1 {
		endings = append(endings, unicode.ToUpper([]rune(words[len(words)-1])[0]))
	}
	if len(whole) >= shortLabel {
		endings = append(endings, unicode.ToUpper(whole[len(whole)-1]))
	}
	for _, ending := range append(endings, []rune("BCDEFGHJKLNPRSTUVXYZ")...) {
		labels = append(labels, string(start(whole, shortLabel-1))+string(ending))
	}
	return labels
}

// spares are for names with no letters to use. There are more than a battle has seats.
var spares = []string{"Ash", "Bay", "Cedar", "Dill", "Elm", "Fern", "Gorse", "Hazel", "Ivy", "Jute", "Kelp", "Lily", "Moss", "Oak"}

func spareLabels(seat int, _ []string) []string {
	own := seat % len(spares)
	return slices.Concat(spares[own:], spares[:own])
}

func start(runes []rune, n int) []rune { return runes[:min(n, len(runes))] }

func fitsToken(label string) bool {
	return typeface.Width(label, Size) <= Width
}

// twins maps small letters and digits to the Latin letter that they or their capitals pass for.
var twins = func() map[rune]rune {
	from, to := []rune("l10авекмнорстухіјѕαβεζηικμνορτυχ"), []rune("iioabekmhopctyxijsabezhikmnoptyx")
	pairs := map[rune]rune{}
	for i, r := range from {
		pairs[r] = to[i]
	}
	return pairs
}()

// lookOf is the same for labels that would be hard to tell apart on a phone.
func lookOf(label string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		if twin, found := twins[r]; found {
			return twin
		}
		return r
	}, norm.NFD.String(strings.ToLower(label)))
}
