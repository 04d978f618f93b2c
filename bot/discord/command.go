package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
)

// Command defines a slash command. It has either Options or Subcommands.
// It is offered only in servers that the bot has joined.
type Command struct {
	Name        string
	Description string
	Options     []Option
	Subcommands []Command
	// MemberPermissions hides a top-level command from members who lack them, unless the server overrides that.
	MemberPermissions Permissions
	Descriptions      Translations
}

// OptionType is the kind of value that an Option takes.
type OptionType int

// The option types, with Discord's numbers.
const (
	subcommandOption OptionType = 1
	groupOption      OptionType = 2
	StringOption     OptionType = 3
	IntegerOption    OptionType = 4
	BooleanOption    OptionType = 5
	UserOption       OptionType = 6
	ChannelOption    OptionType = 7
	RoleOption       OptionType = 8
)

// Option is one argument of a Command. Required options come first.
type Option struct {
	Type         OptionType
	Name         string
	Description  string
	Required     bool
	Autocomplete bool
	Choices      []Choice
	Min, Max     *int64 // of an integer
	MinLength    int    // of a string
	MaxLength    int
	FileTypes    []string // of an attachment, such as ".toml"

	Descriptions Translations
	ChoiceNames  []Translations // for each of Choices, if any has some
}

// Choice is a fixed or suggested value of an Option. For an integer option, Value holds its digits.
type Choice struct {
	Name  string
	Value string
}

// Commands lists the commands registered for a server, or the global ones if guild is zero.
func (c *Client) Commands(ctx context.Context, app, guild ID) ([]Command, error) {
	wires, err := fetch[[]wireCommand](ctx, c, commandsRequest(http.MethodGet, app, guild))
	if err != nil {
		return nil, err
	}
	return convert(wires, wireCommand.command), nil
}

// SetCommands replaces all the commands of a server, or the global ones if guild is zero.
func (c *Client) SetCommands(ctx context.Context, app, guild ID, commands []Command) error {
	req := commandsRequest(http.MethodPut, app, guild)
	req.body = convert(commands, func(cmd Command) wireCommand { return cmd.wire(guild == 0) })
	_, err := c.do(ctx, req)
	return err
}

func commandsRequest(method string, app, guild ID) request {
	if guild == 0 {
		return botRequest(method, "/applications/{app}/commands", app)
	}
	return botRequest(method, "/applications/{app}/guilds/{guild}/commands", app, guild)
}

// MarshalJSON writes the command as it is registered globally.
func (c Command) MarshalJSON() ([]byte, error) { return json.Marshal(c.wire(true)) }

type wireCommand struct {
	Type             int          `json:"type"`
	Name             string       `json:"name"`
	Description      string       `json:"description"`
	Descriptions     Translations `json:"description_localizations,omitempty"`
	Options          []wireOption `json:"options,omitempty"`
	Permissions      json.Number  `json:"default_member_permissions,omitempty"` // sent as a number, as the OpenAPI description has it; returned as a string
	Contexts         []int        `json:"contexts,omitempty"`
	IntegrationTypes []int        `json:"integration_types,omitempty"`
}

type wireOption struct {
	Type         OptionType   `json:"type"`
	Name         string       `json:"name"`
	Description  string       `json:"description"`
	Descriptions Translations `json:"description_localizations,omitempty"`
	Required     bool         `json:"required,omitempty"`
	Autocomplete bool         `json:"autocomplete,omitempty"`
	Choices      []wireChoice `json:"choices,omitempty"`
	Min          *json.Number `json:"min_value,omitempty"`
	Max          *json.Number `json:"max_value,omitempty"`
	MinLength    int          `json:"min_length,omitempty"`
	MaxLength    int          `json:"max_length,omitempty"`
	FileTypes    []string     `json:"file_types,omitempty"`
	Options      []wireOption `json:"options,omitempty"`
}

type wireChoice struct {
	Name  string       `json:"name"`
	Value any          `json:"value"` // a string or a number
	Names Translations `json:"name_localizations,omitempty"`
}

func (c Command) wire(global bool) wireCommand {
	const slashCommand, inServers = 1, 0
	wire := wireCommand{Type: slashCommand, Name: c.Name, Description: c.Description, Descriptions: c.Descriptions, Options: c.wireOptions()}
	if c.MemberPermissions != 0 {
		wire.Permissions = json.Number(strconv.FormatUint(uint64(c.MemberPermissions), 10))
	}
	if global {
		// By default a user could install the commands and run them where the bot cannot post.
		wire.Contexts, wire.IntegrationTypes = []int{inServers}, []int{inServers}
	}
	return wire
}

func (c Command) wireOptions() []wireOption {
	options := convert(c.Options, Option.wire)
	for _, sub := range c.Subcommands {
		kind := subcommandOption
		if len(sub.Subcommands) > 0 {
			kind = groupOption
		}
		options = append(options, wireOption{Type: kind, Name: sub.Name, Description: sub.Description, Descriptions: sub.Descriptions, Options: sub.wireOptions()})
	}
	return options
}

func (o Option) wire() wireOption {
	choices := wireChoices(o.Type, o.Choices)
	for i := range min(len(choices), len(o.ChoiceNames)) {
		choices[i].Names = o.ChoiceNames[i]
	}
	return wireOption{
		Type: o.Type, Name: o.Name, Description: o.Description, Required: o.Required, Autocomplete: o.Autocomplete,
		Choices: choices, Descriptions: o.Descriptions, FileTypes: o.FileTypes,
		Min: wireBound(o.Min), Max: wireBound(o.Max), MinLength: o.MinLength, MaxLength: o.MaxLength,
	}
}

func wireChoices(kind OptionType, choices []Choice) []wireChoice {
	return convert(choices, func(c Choice) wireChoice {
		if kind == IntegerOption {
			return wireChoice{Name: c.Name, Value: json.Number(c.Value)}
		}
		return wireChoice{Name: c.Name, Value: c.Value}
	})
}

func wireBound(bound *int64) *json.Number {
	if bound == nil {
		return nil
	}
	return new(json.Number(strconv.FormatInt(*bound, 10)))
}

func (w wireCommand) command() Command {
	command := wireOption{Name: w.Name, Description: w.Description, Descriptions: w.Descriptions, Options: w.Options}.command()
	if bits, err := strconv.ParseUint(w.Permissions.String(), 10, 64); err == nil {
		command.MemberPermissions = cmp.Or(Permissions(bits), Administrator) // to Discord, "0" means administrators only
	}
	return command
}

func (w wireOption) command() Command {
	command := Command{Name: w.Name, Description: w.Description, Descriptions: w.Descriptions}
	for _, child := range w.Options {
		if child.Type == subcommandOption || child.Type == groupOption {
			command.Subcommands = append(command.Subcommands, child.command())
		} else {
			command.Options = append(command.Options, child.option())
		}
	}
	return command
}

func (w wireOption) option() Option {
	option := Option{
		Type: w.Type, Name: w.Name, Description: w.Description, Required: w.Required, Autocomplete: w.Autocomplete,
		Min: integerBound(w.Min), Max: integerBound(w.Max), MinLength: w.MinLength, MaxLength: w.MaxLength,
		Descriptions: w.Descriptions, FileTypes: w.FileTypes,
	}
	translated := slices.ContainsFunc(w.Choices, func(c wireChoice) bool { return len(c.Names) > 0 })
	for _, choice := range w.Choices {
		if translated {
			option.ChoiceNames = append(option.ChoiceNames, choice.Names)
		}
		option.Choices = append(option.Choices, Choice{choice.Name, valueText(choice.Value)})
	}
	return option
}

// integerBound drops a fraction, which a command left by another program may have.
func integerBound(bound *json.Number) *int64 {
	if bound == nil {
		return nil
	}
	n, err := bound.Int64()
	if err != nil {
		return nil
	}
	return &n
}
