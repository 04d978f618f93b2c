package spelling

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"troubadour/bot/internal/sift"
)

const (
	// maxMarks is how many marks any letter can have. One of deepScripts can have more of its own script's.
	maxMarks     = 3
	maxDeepMarks = 7
	maxStacked   = 5 // of those, the ones that take no room of their own
	// blanks are letters and symbols that draw nothing.
	blanks = "\u115f\u1160\u2800\u3164\uffa0\ufffd"

	// The flag of a region, such as Wales, is a black flag, the region's code in tags, and an end tag.
	blackFlag = '\U0001F3F4'
	tagOffset = 0xE0000
	endTag    = '\U000E007F'

	viramaClass = 9
)

var deepScripts = []*unicode.RangeTable{unicode.Tibetan, unicode.Myanmar, unicode.Khmer, unicode.Hebrew, unicode.Devanagari}

// Graphemes parts a text into letters as a reader counts them: graphemes, with
// conjunct consonants and Burmese vowel signs kept with the letter that they belong to.
func Graphemes(text string) (letters []string) {
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		if last := len(letters) - 1; last >= 0 && continues(letters[last], clusters.Runes()[0]) {
			letters[last] += clusters.Str()
		} else {
			letters = append(letters, clusters.Str())
		}
	}
	return letters
}

func continues(letter string, next rune) bool {
	const asat, pulli = '\u103a', '\u0bcd' // the Burmese and Tamil viramas that join nothing
	end, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(letter, "\u200d"))
	joins := norm.NFD.PropertiesString(string(end)).CCC() == viramaClass && end != asat && end != pulli
	return unicode.IsMark(next) || joins && unicode.Is(unicode.Lo, next)
}

// Legible reports whether all of a letter can be seen, and stays on its line.
func Legible(letter string) bool {
	if isRegionalFlag(letter) {
		return true
	}
	var base rune
	var marks []rune
	for _, r := range letter {
		switch {
		case unicode.IsMark(r):
			if marks = append(marks, r); len(marks) > maxMarks && !isStack(base, marks) {
				return false
			}
		case isJoiner(r):
		case !unicode.IsGraphic(r) || strings.ContainsRune(blanks, r):
			return false
		default:
			base, marks = r, nil
		}
	}
	return true
}

// isStack tells a syllable from a pile, which repeats a mark or borrows another script's.
func isStack(base rune, marks []rune) bool {
	script := slices.IndexFunc(deepScripts, func(script *unicode.RangeTable) bool { return unicode.Is(script, base) })
	if script < 0 || len(marks) > maxDeepMarks {
		return false
	}
	for i, mark := range marks {
		if !unicode.Is(deepScripts[script], mark) || slices.Contains(marks[:i], mark) {
			return false
		}
	}
	return len(sift.Keep(marks, func(r rune) bool { return unicode.Is(unicode.Mn, r) })) <= maxStacked
}

func isRegionalFlag(letter string) bool {
	tags, begun := strings.CutPrefix(letter, string(blackFlag))
	tags, ended := strings.CutSuffix(strings.TrimRight(tags, "\ufe0f"), string(endTag))
	if !begun || !ended {
		return false
	}
	code := strings.Map(func(r rune) rune { return r - tagOffset }, tags)
	if len(code) < len("fr1") || len(code) > len("gbwls") || len(code) != utf8.RuneCountInString(tags) || strings.Trim(code, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		return false
	}
	country, err := language.ParseRegion(code[:2])
	return err == nil && country.IsCountry()
}

func isTag(r rune) bool { return tagOffset+' ' <= r && r <= endTag }

// isJoiner reports whether r only shapes its neighbours, as in emoji and Persian.
func isJoiner(r rune) bool {
	return r == '\u200c' || r == '\u200d' || unicode.Is(unicode.Variation_Selector, r)
}

// Units is a text's length in UTF-16, the strictest way that Discord might count it.
func Units(text string) int { return len(utf16.Encode([]rune(text))) }

// Excerpt is the start of any text on one line, less what is hidden or piled
// up. It has at most so many letters, each whole, and then "…" if there were more.
func Excerpt(text string, most int) string {
	var shown strings.Builder
	room := most * UnitsPerLetter
	for _, letter := range Graphemes(strings.Join(strings.Fields(text), " ")) {
		if !Legible(letter) {
			letter = strings.Map(func(r rune) rune {
				if !unicode.IsGraphic(r) || unicode.IsMark(r) {
					return -1
				}
				return r
			}, letter)
		}
		if strings.TrimFunc(letter, isJoiner) == "" {
			continue
		}
		if most, room = most-1, room-Units(letter); most < 0 || room < 0 {
			return shown.String() + "…"
		}
		shown.WriteString(letter)
	}
	return shown.String()
}
