package bot

import (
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
