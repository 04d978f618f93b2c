// Package spelling compares texts as a reader would, and finds what a typed word could name.
package spelling

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Separator parts a name from the details that follow it in a label, so that
// a label can be typed in place of the name.
const Separator = "·"

// UnitsPerLetter is what a letter can cost on average, so that a name fits whole in an autocomplete's 100 characters.
const UnitsPerLetter = 4

// Fold is equal for texts that differ only in case, spacing or Unicode form.
// Names are stored under it, so what it gives for a valid name must never change.
func Fold(text string) string {
	if isPlain(text) { // as most are, and a search folds every name
		return strings.ToLower(strings.ReplaceAll(text, " ", ""))
	}
	inFlag := false
	text = strings.Map(func(r rune) rune {
		inFlag = r == blackFlag || inFlag && isTag(r)
		if !inFlag && (unicode.IsControl(r) || unicode.Is(unicode.Cf, r) || isJoiner(r)) {
			return -1
		}
		return r
	}, text)
	return norm.NFKC.String(strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(text))), ""))
}

// isPlain reports whether a text has only printable ASCII and separators, which no Unicode form changes.
func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return (r < ' ' || r > '~') && r != '·' })
}

// Look is equal for texts that a reader could not tell apart: it is fold, with straight quotes and one dash.
func Look(text string) string { return strings.Map(Straighten, Fold(text)) }

// Straightened is all that straighten makes.
const Straightened = `'"-`

// Straighten undoes what a keyboard's smart punctuation does. Unicode has no
// property that parts single quotes from double ones, or from brackets such as « and 「.
func Straighten(r rune) rune {
	switch {
	case r <= unicode.MaxASCII:
	case strings.ContainsRune("‘’‛ʻʼ′", r):
		return '\''
	case strings.ContainsRune("“”‟", r):
		return '"'
	case unicode.Is(unicode.Dash, r) && width.LookupRune(r).Kind() != width.EastAsianWide:
		return '-'
	}
	return r
}

// Gist is all that a search needs of a text: its letters without case or accents, and its digits in ASCII.
func Gist(text string) string { return strings.Join(gistWords(text), "") }

// gistWords parts a gist wherever a reader sees a word begin, as in "[EU]Rex", "xXRexXx" and "Rex99".
func gistWords(text string) (words []string) {
	if !isPlain(text) {
		text = strings.Map(withoutAccent, norm.NFKD.String(strings.Map(withoutSymbol, text)))
	}
	runes := []rune(text)
	word := make([]byte, 0, 32)
	var last rune // the latest letter or digit
	for i, r := range runes {
		if !inWord(r) {
			continue
		}
		if len(word) > 0 && beginsWord(runes, i) {
			if unicode.IsDigit(last) && unicode.IsDigit(r) {
				word = append(word, '.') // 1-2 is not 12
			}
			words, word = append(words, string(word)), word[:0]
		}
		last, word = r, appendPlain(word, r)
	}
	if len(word) > 0 {
		words = append(words, string(word))
	}
	return words
}

// withoutSymbol keeps a sign such as ™ or ´ from being spelt out. One that stands for a single letter, such as Ⓡ, stays.
func withoutSymbol(r rune) rune {
	if unicode.IsSymbol(r) && len(norm.NFKD.String(string(r))) > 1 {
		return ' '
	}
	return Straighten(r)
}

// withoutAccent drops what is unseen or only sits on a letter. The vowel signs of Indian scripts stay.
func withoutAccent(r rune) rune {
	if r > unicode.MaxASCII && (isJoiner(r) || unicode.In(r, unicode.Cf, unicode.Me) || norm.NFD.PropertiesString(string(r)).CCC() != 0) {
		return -1
	}
	return r
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

func beginsWord(runes []rune, i int) bool {
	before, r := runes[i-1], runes[i]
	switch {
	case before == '\'' && unicode.IsLower(r): // King's
		return false
	case !inWord(before), unicode.IsDigit(before) != unicode.IsDigit(r), max(before, r) > unicode.MaxASCII && unicode.Is(unicode.Latin, before) != unicode.Is(unicode.Latin, r):
		return true
	}
	return unicode.IsUpper(r) && (unicode.IsLower(before) || i+1 < len(runes) && unicode.IsLower(runes[i+1]))
}

func appendPlain(word []byte, r rune) []byte {
	// By way of its capital, a dotless i gains its dot and a final sigma its usual form.
	r = unicode.ToLower(unicode.ToUpper(ASCIIDigit(r)))
	if r > unicode.MaxASCII {
		if plain, known := latinLetters()[r]; known {
			return append(word, plain...)
		}
	}
	return utf8.AppendRune(word, r)
}

// latinLetters spells in ASCII the letters that have no accent to take off, such as ø, ł and æ, by how they sort.
var latinLetters = sync.OnceValue(func() map[rune]string {
	collator, buffer := collate.New(language.Und, collate.Loose), &collate.Buffer{}
	key := func(text string) string { return string(collator.KeyFromString(buffer, text)) }
	spellings, letters := map[string]string{}, map[rune]string{}
	for first := 'a'; first <= 'z'; first++ {
		spellings[key(string(first))] = string(first)
		for second := 'a'; second <= 'z'; second++ {
			pair := string([]rune{first, second})
			spellings[key(pair)] = pair
		}
	}
	for _, span := range unicode.Latin.R16 {
		for r := rune(span.Lo); r <= rune(span.Hi); r += rune(span.Stride) {
			if plain, known := spellings[key(string(r))]; known {
				letters[r] = plain
			}
		}
	}
	return letters
})

// ASCIIDigit gives a digit of any script in ASCII. Unicode keeps each script's ten in a row, from zero.
func ASCIIDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return '0' + (r-first)%10
}
