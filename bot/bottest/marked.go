package bottest

import (
	"cmp"
	"os"
	"strings"
	"testing"

	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/internal/phrase"
	"troubadour/internal/phrase/phrasetest"
)

const languageVariable = "TROUBADOUR_TEST_LANGUAGE"

// NewMarked is [New] with a bot that speaks a made-up language, which reaches the sandbox as English.
// Its test also fails if a player sees a word that is neither from the catalogue nor a name, content or a command.
func NewMarked(t testing.TB, options local.Options) *Game {
	t.Helper()
	return start(t, options, true)
}

// MarkedSandbox does the same for a test that starts its own bot, with the options as they are left.
func MarkedSandbox(t testing.TB, stage sandbox.Options, options *local.Options) *sandbox.Discord {
	t.Helper()
	d, _ := proofread(t, stage, options)
	return d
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

// proofread starts a sandbox that the bot is to reach through an interpreter, and judges what it said once it has stopped.
func proofread(t testing.TB, stage sandbox.Options, options *local.Options) (*sandbox.Discord, *proofreader) {
	proofs := newProofreader(*options)
	stage.Typed = proofs.typed
	d := sandboxtest.New(t, stage)
	proxied, stop, err := interpret(cmp.Or(options.APIURL, d.APIURL()), proofs.hear)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		stop()
		if strays := proofs.strays(d); len(strays) > 0 {
			t.Errorf("players saw words that are not from the catalogue:\n%s", strings.Join(strays, "\n"))
		}
	})
	options.APIURL, options.Words = proxied, cmp.Or(options.Words, phrase.New(phrasetest.Marked()))
	return d, proofs
}
