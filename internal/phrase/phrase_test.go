package phrase_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/language"

	"troubadour/internal/phrase"
)

func russian(t *testing.T) *phrase.Language {
	t.Helper()
	l, err := phrase.Load(language.Russian, fstest.MapFS{"format.toml": {Data: []byte(`
		days.one = "{count} день"
		days.few = "{count} дня"
		days.many = "{count} дней"
		days.other = "{count} дня"`)}})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestSentencesTakeTheirFactsAndTheirLanguagesPlurals(t *testing.T) {
	const day = 24 * time.Hour
	var english *phrase.Language
	for _, c := range [][2]string{
		{russian(t).Duration(21 * day), "21 день"},
		{russian(t).Duration(3 * day), "3 дня"},
		{russian(t).Duration(11 * day), "11 дней"},
		{russian(t).Duration(time.Hour), "1 hour"},
		{english.Duration(90 * time.Minute), "90 minutes"},
		{english.And([]string{"{item}", "{list}", "c"}), "{item}, {list} and c"},
		{english.Or(english.AtMost(2, []string{"a", "b", "c"})), "a or 2 more"},
		{english.Span(3, 3) + " " + english.Span(1000, 1500), "3 1000–1500"},
		{english.Say("format.span", phrase.With("least", 1)), "1–{most}"},
		{english.Say("no.such"), "{no.such}"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestALocaleGetsItsLanguageOrTheFirst(t *testing.T) {
	ru := russian(t)
	catalogue := phrase.New(phrase.English(), ru)
	for locale, want := range map[phrase.Locale]*phrase.Language{"ru": ru, "en-GB": phrase.English(), "de": phrase.English(), "": phrase.English(), "??": phrase.English()} {
		if catalogue.For(locale) != want {
			t.Errorf("%q gets the wrong language", locale)
		}
	}
}

func TestAMalformedFileIsNamed(t *testing.T) {
	for _, text := range []string{"a = 1", "a = "} {
		if _, err := phrase.Load(language.German, fstest.MapFS{"hub.toml": {Data: []byte(text)}}); err == nil || !strings.Contains(err.Error(), "hub.toml") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
