package bottest

import (
	"cmp"
	"os"
	"strings"
	"testing"

	"troubadour/bot/local"
	"troubadour/internal/phrase"
	"troubadour/internal/phrase/phrasetest"
)

const languageVariable = "TROUBADOUR_TEST_LANGUAGE"

// NewMarked is [New] with a bot that speaks a made-up language, which reaches the sandbox as English.
// Its test also fails if a player sees a word that is neither from the catalogue nor a name, content or a command.
func NewMarked(t testing.TB, options local.Options) *Game {
	t.Helper()
	options.Words = cmp.Or(options.Words, phrase.New(phrasetest.Marked()))
	return start(t, options, true)
}

// wantsMarked reports whether the environment asks for every test to be played in that language.
func wantsMarked(t testing.TB) bool {
	t.Helper()
	return ChosenLanguage(t) == nil && os.Getenv(languageVariable) != ""
}

// ChosenLanguage is the built-in one that the environment asks for the random presses to be played in at length, or nil.
func ChosenLanguage(t testing.TB) *phrase.Language {
	t.Helper()
	name := os.Getenv(languageVariable)
	language, found := phrase.Builtin().Find(phrase.Locale(name))
	if !found && name != "" && name != "marked" {
		t.Fatalf("%s is %q; set it to marked or to a language's code, or leave it empty", languageVariable, name)
	}
	return language
}

// proofread gives the URL by which the bot is to reach an API, and judges what it said once it has stopped.
func (g *Game) proofread(api string) string {
	proxied, stop, err := interpret(api, g.proofs.hear)
	if err != nil {
		g.t.Fatal(err)
	}
	g.t.Cleanup(func() {
		stop()
		if strays := g.proofs.strays(g.Discord); len(strays) > 0 {
			g.t.Errorf("players saw words that are not from the catalogue:\n%s", strings.Join(strays, "\n"))
		}
	})
	return proxied
}
