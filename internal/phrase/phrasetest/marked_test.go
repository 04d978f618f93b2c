package phrasetest

import (
	"slices"
	"strings"
	"testing"

	"troubadour/internal/phrase"
	"troubadour/internal/typeface"
)

func TestEverySentenceComesBackFromItsMarks(t *testing.T) {
	for key, wordings := range phrase.English().Sentences() {
		for _, wording := range wordings {
			if got := Unmark(Mark(wording)); got != wording {
				t.Errorf("%s comes back as %q", key, got)
			}
		}
	}
	if got, want := Mark("Go, {hero}: `/play`"), "Ĝŏ, {hero}: `/play`"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if len(unmarking) != 52 || strings.ContainsFunc(marked+strings.ToUpper(marked), func(r rune) bool { return !typeface.CanDraw(r) }) {
		t.Error("the marked letters are not 52 that can be drawn")
	}
}

func TestOnlyWholeKnownTextsAreExcused(t *testing.T) {
	type id string
	known := NewVocabulary()
	known.Gather(&struct {
		names []string
		reach id
	}{[]string{"The Old Mill", "Ann", "Hit the {mob} at {cell} now."}, "melee"})
	for text, want := range map[string][]string{
		Mark("Welcome to ") + "**the old mill**, Ann: B4, 12": nil,
		"Hit the Dire Wolf at B4 now.":                        nil,
		"Ann, The Old M…":                                     nil,
		"Ann the " + Mark("knight"):                           {"the"},
		"Old Mill" + Mark(" or ") + "melee":                   {"old mill", "melee"},
	} {
		var got []string
		for _, run := range Runs(text) {
			if strays := known.Strays(run); strays != "" {
				got = append(got, strays)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
