package bot

import (
	"context"
	"slices"

	"troubadour/bot/discord"
	"troubadour/bot/view"
	"troubadour/internal/phrase"
)

type (
	handler   func(*request) (view.Screen, error)
	suggester func(*request) ([]view.Suggestion, error)
)

// route is a command, a group of subcommands, or a kind of control.
type route struct {
	name        string
	options     []option
	subcommands []route
	needs       discord.Permissions // of a member, unless the server says otherwise
	run         handler
	// then is the control that repeats the command for one battle, if it must be asked which.
	then view.Kind
	// outsidePlay marks what a banned player may still use, and what revives no battle.
	outsidePlay bool
	// places marks what may open a battle or ping a player where it is used.
	places bool
	// looks marks a control that changes nothing, so that pressing it twice does no harm.
	looks bool
}

type option struct {
	discord.Option
	suggest suggester
	// words are the values that are suggested in the player's language, which no use case can read.
	words func(view.Voice) []view.Suggestion
}

// longestText bounds what is typed for an option, with room for an autocomplete label.
const longestText = 200

func textOption(name string, suggest suggester) option {
	return option{Option: discord.Option{Type: discord.StringOption, Name: name, Autocomplete: suggest != nil, MaxLength: longestText}, suggest: suggest}
}

func typed(kind discord.OptionType, name string) option {
	return option{Option: discord.Option{Type: kind, Name: name}}
}

func oneOf[T ~string](name string, values ...T) option {
	o := typed(discord.StringOption, name)
	for _, value := range values {
		o.Choices = append(o.Choices, discord.Choice{Name: string(value), Value: string(value)})
	}
	return o
}

func required(o option) option {
	o.Required = true
	return o
}

func worded(o option, words func(view.Voice) []view.Suggestion) option {
	o.words = words
	return o
}

// translating gives the route's handler an option's value where the player has typed its label.
func (r route) translating() route {
	for _, o := range r.options {
		if run := r.run; o.words != nil {
			r.run = func(req *request) (view.Screen, error) {
				if typed := req.text(o.Name); typed != "" {
					req.in.Options[o.Name] = view.ValueOf(o.words(req.voice), typed)
				}
				return run(req)
			}
		}
	}
	return r
}

func (r route) suggester(name string) suggester {
	if i := slices.IndexFunc(r.options, func(o option) bool { return o.Name == name }); i >= 0 {
		return r.options[i].suggest
	}
	return nil
}

// definition describes a route by the sentences under its path, such as "command.hero.create.class" for an option.
func (r route) definition(language *phrase.Language, parent phrase.Key) discord.Command {
	path := parent + phrase.Key(r.name) + "."
	command := discord.Command{Name: r.name, Description: language.Say(path + "about"), MemberPermissions: r.needs}
	for _, o := range r.options {
		o.Description = language.Say(path + phrase.Key(o.Name))
		command.Options = append(command.Options, o.Option)
	}
	for _, sub := range r.subcommands {
		command.Subcommands = append(command.Subcommands, sub.definition(language, path))
	}
	return command
}

func routesByName() map[string]route {
	routes := map[string]route{}
	for _, command := range commands() {
		routes[command.name] = command.translating()
		for _, sub := range command.subcommands {
			sub.outsidePlay, sub.places = command.outsidePlay, command.places
			routes[command.name+" "+sub.name] = sub.translating()
		}
	}
	return routes
}

func definitions(language *phrase.Language) (all []discord.Command) {
	for _, command := range commands() {
		all = append(all, command.definition(language, "command."))
	}
	return all
}

// Commands are the slash commands as they are registered in English.
func Commands() []discord.Command { return definitions(phrase.English()) }

// Register offers the commands in one server or, for 0, in all. They are described in the bot's first language.
func (b *Bot) Register(ctx context.Context, app, guild discord.ID) error {
	return b.client.SetCommands(ctx, app, guild, definitions(b.words.For("")))
}
