package view

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

var (
	escapedMark = regexp.MustCompile(`\\[^\pL\pN\s]`)
	liveMarkup  = regexp.MustCompile("[*_~|`\\[\\]\\\\]|[@</][^\u200b]|\\.\\pL|^\u2068?\\d*[#>+.-]")
	invisible   = strings.NewReplacer("\u200b", "", "\u2068", "", "\u2069", "")
)

func markedUp() *rapid.Generator[string] {
	return rapid.StringOf(rapid.RuneFrom([]rune("ab1 *_~|`[]()\\@<>/#+.-:ש")))
}

func TestPlainLeavesNoMarkupAndChangesNothingThatIsSeen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := markedUp().Draw(t, "name")
		text := plain(name)
		if live := liveMarkup.FindString(escapedMark.ReplaceAllString(text, " ")); live != "" {
			t.Fatalf("%q has %q", text, live)
		}
		if seen := invisible.Replace(escapedMark.ReplaceAllStringFunc(text, func(escape string) string { return escape[1:] })); seen != name {
			t.Fatalf("%q is seen as %q", text, seen)
		}
	})
}

func TestQuotedIsOneShortPieceOfCodeThatCanBeginASentence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := capital(english.quoted(rapid.OneOf(markedUp(), rapid.String()).Draw(t, "typed")))
		code := invisible.Replace(text)
		if code == "That" {
			return
		}
		if code[0] != '`' || strings.Index(code[1:], "`") != len(code)-2 || strings.Contains(code, "\n") || utf8.RuneCountInString(code) > 4*longestQuote+3 {
			t.Fatalf("it is %q", text)
		}
	})
}

func TestQuotedCutsBetweenLettersAndDropsPiles(t *testing.T) {
	for _, letter := range []string{"a", "क्षि", "ที่", "སྒྲུ", "🇧🇷"} {
		if got, want := english.quoted(strings.Repeat(letter, 50)), "`"+strings.Repeat(letter, longestQuote)+"…`"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := english.quoted("a" + strings.Repeat("\u0301", 30) + "\u202eb\U000E0067"); got != "`ab`" {
		t.Errorf("got %+q", got)
	}
}
