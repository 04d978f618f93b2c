package bot

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
	"troubadour/internal/phrase"
)

func TestEachCommandAndOptionHasItsDescriptionAndNoneIsLeftOver(t *testing.T) {
	unused := maps.Collect(phrase.English().Sentences())
	expect := func(key, description string) {
		if !slices.Equal(unused[phrase.Key(key)], []string{description}) {
			t.Errorf("%s is %q, and %q is registered", key, unused[phrase.Key(key)], description)
		}
		delete(unused, phrase.Key(key))
	}
	var walk func(parent string, commands []discord.Command)
	walk = func(parent string, commands []discord.Command) {
		for _, c := range commands {
			path := parent + c.Name + "."
			expect(path+"about", c.Description)
			for _, o := range c.Options {
				expect(path+o.Name, o.Description)
			}
			walk(path, c.Subcommands)
		}
	}
	walk("command.", Commands())
	for key := range unused {
		if strings.HasPrefix(string(key), "command.") {
			t.Errorf("%s describes nothing", key)
		}
	}
}

func germanDesk(t *testing.T) *desk {
	t.Helper()
	german, err := phrase.Load(language.German, fstest.MapFS{
		"command.toml": {Data: []byte(`play.about = "Weiterspielen"`)},
		"format.toml":  {Data: []byte(`hours = {one = "{count} Stunde", other = "{count} Stunden"}`)},
		"help.toml":    {Data: []byte(`topic.spells = {title = "Zauber", about = "Wie man sie wirkt", text = "Manche Klassen zaubern."}`)},
		"suggest.toml": {Data: []byte("tutorial = 'Einführung'\nall_worse = 'Alles Schlechtere'")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return newDesk(t, Config{Words: phrase.New(german)}, nil)
}

func TestCommandsAreRegisteredInTheFirstLanguage(t *testing.T) {
	d := germanDesk(t)
	registered, err := d.bot.client.Commands(t.Context(), discord.ID(sandbox.BotID), 0)
	d.must(err)
	if !slices.ContainsFunc(registered, func(c discord.Command) bool { return c.Name == "play" && c.Description == "Weiterspielen" }) {
		t.Errorf("registered: %v", registered)
	}
}

func TestAHelpTopicIsFoundInEnglishAndInThePlayersLanguage(t *testing.T) {
	d := germanDesk(t)
	for _, typed := range []string{"spells", "mana", "zaub", "wirkt", "Zauber · Wie man sie wirkt"} {
		d.expect(d.Player("ann"), "/help topic:"+typed, Done, "Manche Klassen zaubern.")
	}
}

func TestATranslatedLabelCanBeTypedBack(t *testing.T) {
	d := germanDesk(t)
	ann := d.Player("ann")
	d.expect(ann, "/hero create class:knight name:Gwen", Done, "Gwen")
	d.expect(ann, "/item discard item:Alles Schlechtere · 2 Dinge", Refused, "worse")
	d.expect(ann, "/battle raid stage:Einführung · Hof pace:4 Stunden", Done, "")
}
