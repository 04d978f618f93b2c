package bot

import (
	"context"
	"slices"

	"troubadour/bot/discord"
	"troubadour/bot/view"
)

type (
	handler   func(*request) (view.Screen, error)
	suggester func(*request) ([]view.Suggestion, error)
)

// route is a command, a group of subcommands, or a kind of control.
type route struct {
	name, about string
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
}

// longestText bounds what is typed for an option, with room for an autocomplete label.
const longestText = 200

func text(name, about string, suggest suggester) option {
	return option{discord.Option{Type: discord.StringOption, Name: name, Description: about, Autocomplete: suggest != nil, MaxLength: longestText}, suggest}
}

func typed(kind discord.OptionType, name, about string) option {
	return option{Option: discord.Option{Type: kind, Name: name, Description: about}}
}

func oneOf[T ~string](name, about string, values ...T) option {
	o := typed(discord.StringOption, name, about)
	for _, value := range values {
		o.Choices = append(o.Choices, discord.Choice{Name: string(value), Value: string(value)})
	}
	return o
}

func required(o option) option {
	o.Required = true
	return o
}

func (r route) suggester(name string) suggester {
	if i := slices.IndexFunc(r.options, func(o option) bool { return o.Name == name }); i >= 0 {
		return r.options[i].suggest
	}
	return nil
}

func (r route) definition() discord.Command {
	command := discord.Command{Name: r.name, Description: r.about, MemberPermissions: r.needs}
	for _, o := range r.options {
		command.Options = append(command.Options, o.Option)
	}
	for _, sub := range r.subcommands {
		command.Subcommands = append(command.Subcommands, sub.definition())
	}
	return command
}

func routesByName() map[string]route {
	routes := map[string]route{}
	for _, command := range commands() {
		routes[command.name] = command
		for _, sub := range command.subcommands {
			sub.outsidePlay, sub.places = command.outsidePlay, command.places
			routes[command.name+" "+sub.name] = sub
		}
	}
	return routes
}

// Commands are the slash commands as they are registered.
func Commands() (definitions []discord.Command) {
	for _, command := range commands() {
		definitions = append(definitions, command.definition())
	}
	return definitions
}

// Register offers the commands in one server or, for 0, in all.
func (b *Bot) Register(ctx context.Context, app, guild discord.ID) error {
	return b.client.SetCommands(ctx, app, guild, Commands())
}
