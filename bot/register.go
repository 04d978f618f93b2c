package bot

import (
	"context"
	"encoding/json"
	"maps"

	"troubadour/bot/discord"
	"troubadour/bot/internal/draw"
	"troubadour/internal/phrase"
)

// wording describes commands in a catalogue's first language, and translates them into its others.
type wording struct {
	first  *phrase.Language
	others map[*phrase.Language][]discord.Locale
}

func wordingOf(words *phrase.Catalogue) wording {
	w := wording{words.For(), map[*phrase.Language][]discord.Locale{}}
	for _, locale := range discord.Locales() {
		if l := words.For(phrase.Locale(locale)); l != w.first {
			w.others[l] = append(w.others[l], locale)
		}
	}
	return w
}

// translations leaves out what is the same as the default, as Discord does.
func (w wording) translations(usual string, say func(*phrase.Language) string) (all discord.Translations) {
	for l, locales := range w.others {
		if text := draw.Label(say(l)); text != usual {
			if all == nil {
				all = discord.Translations{}
			}
			for _, locale := range locales {
				all[locale] = text
			}
		}
	}
	return all
}

func (w wording) describe(key phrase.Key) (string, discord.Translations) {
	usual := draw.Label(w.first.Say(key))
	return usual, w.translations(usual, func(l *phrase.Language) string { return l.Say(key) })
}

// choice labels a fixed value with a language's word for it, and then the value, which docs and friends quote.
func choice(l *phrase.Language, value string) string {
	for _, kind := range []phrase.Key{"choice.", "faction.colour.", "faction.emblem."} {
		if key := kind + phrase.Key(value); phrase.Has(key) && l.Say(key) != phrase.English().Say(key) {
			return l.Say(key) + " (" + value + ")"
		}
	}
	return value
}

// definition describes a route by the sentences under its path, such as "command.hero.create.class" for an option.
func (w wording) definition(r route, parent phrase.Key) discord.Command {
	path := parent + phrase.Key(r.name) + "."
	command := discord.Command{Name: r.name, MemberPermissions: r.needs}
	command.Description, command.Descriptions = w.describe(path + "about")
	for _, o := range r.options {
		o.Description, o.Descriptions = w.describe(path + phrase.Key(o.Name))
		for _, c := range o.Choices {
			o.ChoiceNames = append(o.ChoiceNames, w.translations(c.Name, func(l *phrase.Language) string { return choice(l, c.Value) }))
		}
		command.Options = append(command.Options, o.Option)
	}
	for _, sub := range r.subcommands {
		command.Subcommands = append(command.Subcommands, w.definition(sub, path))
	}
	return command
}

func definitions(words *phrase.Catalogue) (all []discord.Command) {
	w := wordingOf(words)
	for _, command := range commands() {
		all = append(all, w.definition(command, "command."))
	}
	return all
}

// Commands are the slash commands as they are registered in English.
func Commands() []discord.Command { return definitions(phrase.New(phrase.English())) }

// Register offers the commands in one server or, for 0, in all, unless Discord has them as they are.
// They are described in the bot's first language, and translated into its others.
func (b *Bot) Register(ctx context.Context, app, guild discord.ID) error {
	wanted := definitions(b.words)
	if registered, err := b.client.TranslatedCommands(ctx, app, guild); err == nil && maps.Equal(byName(registered), byName(wanted)) {
		return nil
	}
	return b.client.SetCommands(ctx, app, guild, wanted)
}

func byName(commands []discord.Command) map[string]string {
	sent := map[string]string{}
	for _, command := range commands {
		text, _ := json.Marshal(command) // it has nothing that JSON lacks
		sent[command.Name] = string(text)
	}
	return sent
}
