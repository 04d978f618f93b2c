// Package phrasetest has a made-up language: English in other letters. A word in plain
// letters has then bypassed the catalogue, and code that reads a sentence finds nothing in it.
package phrasetest

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"troubadour/internal/phrase"
)

// Each marked letter is one unit of UTF-16, has the case of its plain one, and is in the pictures' font.
const (
	plain  = "abcdefghijklmnopqrstuvwxyz"
	marked = "ăħĉďĕŧĝĥĭĵķļŋņŏŗġŕŝţŭũŵċŷż"
)

var marking, unmarking = cipher(plain, marked), cipher(marked, plain)

func cipher(from, to string) map[rune]rune {
	pairs, letters := map[rune]rune{}, []rune(to+strings.ToUpper(to))
	for i, r := range []rune(from + strings.ToUpper(from)) {
		pairs[r] = letters[i]
	}
	return pairs
}

func swap(pairs map[rune]rune, text string) string {
	return strings.Map(func(r rune) rune {
		if other, found := pairs[r]; found {
			return other
		}
		return r
	}, text)
}

// Marked is the language.
var Marked = sync.OnceValue(func() *phrase.Language { return phrase.English().Reworded(language.English, Mark) })

// pieces are a fact, a command in backticks, or else a letter.
var pieces = regexp.MustCompile("\\{[^{}]*\\}|`/[^`]*`|[A-Za-z]")

// Mark puts a wording into the language, all but its facts and commands.
func Mark(wording string) string {
	return pieces.ReplaceAllStringFunc(wording, func(piece string) string {
		if len(piece) > 1 {
			return piece
		}
		return swap(marking, piece)
	})
}

// Unmark gives back the English.
func Unmark(text string) string { return swap(unmarking, text) }

// IsMarked reports whether a letter is one of the language's.
func IsMarked(r rune) bool { return unmarking[r] != 0 }
