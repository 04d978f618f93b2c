package bottest

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/sandbox/script"
	"troubadour/internal/phrase"
	"troubadour/internal/phrase/phrasetest"
)

func TestAPlayerIsAnsweredInTheirLocaleWhichIsSaved(t *testing.T) {
	options := local.Options{Words: phrase.New(phrase.English(), phrase.English().Reworded(language.German, phrasetest.Mark))}
	g := New(t, options)
	g.Do("ann: locale DE")
	if _, err := g.Runner.Line(t.Context(), "ann: locale german"); !errors.As(err, new(*script.LineError)) || !strings.Contains(err.Error(), "pt-BR") {
		t.Errorf("an unknown locale gives %v", err)
	}
	saved, clock := filepath.Join(t.TempDir(), "sandbox.json"), &local.Clock{}
	next := sandboxtest.New(t, sandbox.Options{NoRateLimits: true, Now: clock.Now})
	options.Database = filepath.Join(t.TempDir(), "game.db")
	if err := errors.Join(g.Discord.Save(saved), next.Load(saved)); err != nil {
		t.Fatal(err)
	}
	runner, err := script.Start(t.Context(), next, local.New(next, clock, options), script.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for player, want := range map[string]bool{"ann": true, "bob": false} {
		outputs, err := runner.Line(t.Context(), player+": /help")
		if err != nil || strings.ContainsFunc(outputs[0].Text, phrasetest.IsMarked) != want {
			t.Errorf("%s is answered %v, %v", player, outputs, err)
		}
	}
	if err := runner.Close(t.Context()); err != nil {
		t.Error(err)
	}
}
