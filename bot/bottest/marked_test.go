package bottest

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"troubadour/bot/local"
	"troubadour/internal/phrase"
	"troubadour/internal/phrase/phrasetest"
)

// complaints keeps a test's errors instead of failing it.
type complaints struct {
	testing.TB
	text strings.Builder
}

func (c *complaints) Errorf(format string, args ...any) { fmt.Fprintf(&c.text, format, args...) }

// complaintsAbout plays with one English wording left unmarked.
func complaintsAbout(t *testing.T, unmarked string) string {
	kept := &complaints{}
	t.Run("play", func(t *testing.T) {
		kept.TB = t
		words := phrase.English().Reworded(language.English, func(wording string) string {
			if wording == unmarked {
				return wording
			}
			return phrasetest.Mark(wording)
		})
		g := NewMarked(kept, local.Options{Words: phrase.New(words)})
		g.Do("ann: /hero create class:knight name:Bartholomew").Says("Bartholomew")
		if alt := g.Do("ann: /battle raid stage:1").Posts()[0].Alt; !strings.Contains(alt, "Heroes: Bart the knight") {
			t.Errorf("the sandbox did not hear English: %s", alt)
		}
	})
	return kept.text.String()
}

func TestAWordThatBypassesTheCatalogueFailsItsTest(t *testing.T) {
	if got := complaintsAbout(t, ""); got != "" {
		t.Errorf("with every sentence marked: %s", got)
	}
	// The content has "the" in it too, but only as part of longer texts.
	if got := complaintsAbout(t, "{hero} the {class}"); !strings.Contains(got, `"the" in: `) {
		t.Errorf("a stray word went unnoticed: %s", got)
	}
}
