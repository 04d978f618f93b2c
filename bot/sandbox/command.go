package sandbox

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// OptionKind is Discord's option type.
type OptionKind int

// The kinds of option.
const (
	Subcommand OptionKind = iota + 1
	SubcommandGroup
	StringOption
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption
	RoleOption
	MentionableOption
	NumberOption
	AttachmentOption
)

func (k OptionKind) nests() bool { return k == Subcommand || k == SubcommandGroup }

const (
	slashCommand = 1

	serverContext = 0
	directContext = 1

	maxSafeInteger = 1<<53 - 1
)

// A Definition is a command as the bot registered it.
type Definition struct {
	ID            ID     `json:"id"`
	ApplicationID ID     `json:"application_id"`
	Version       ID     `json:"version"`
	Server        ID     `json:"guild_id,omitempty"`
	Kind          int    `json:"type"`
	Name          string `json:"name"`
	Description   string `json:"description"`
	// DefaultPermissions is nil for everyone, and zero for administrators only.
	DefaultPermissions *Permissions `json:"default_member_permissions"`
	Contexts           []int        `json:"contexts,omitempty"`
	IntegrationTypes   []int        `json:"integration_types,omitempty"`
	DMPermission       *bool        `json:"dm_permission,omitempty"`
	Options            []Option     `json:"options,omitempty"`

	Names        Localizations `json:"name_localizations,omitempty"`
	Descriptions Localizations `json:"description_localizations,omitempty"`
}

// An Option is a parameter, a subcommand or a group of subcommands.
type Option struct {
	Kind         OptionKind    `json:"type"`
	Name         string        `json:"name"`
	Description  string        `json:"description"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Options      []Option      `json:"options,omitempty"`
	ChannelKinds []ChannelKind `json:"channel_types,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
	MinLength    *int          `json:"min_length,omitempty"`
	MaxLength    *int          `json:"max_length,omitempty"`
	FileTypes    []string      `json:"file_types,omitempty"`

	Names        Localizations `json:"name_localizations,omitempty"`
	Descriptions Localizations `json:"description_localizations,omitempty"`
}

// A Choice is a fixed or suggested value of an option. A number is kept in decimal.
type Choice struct {
	Name    string
	Value   string
	numeric bool
	names   *Localizations // a pointer, so that choices can be compared
}

type wireChoice struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
	Names Localizations   `json:"name_localizations,omitempty"`
}

// MarshalJSON writes the value with the type that the bot gave it.
func (c Choice) MarshalJSON() ([]byte, error) {
	if c.numeric {
		return json.Marshal(wireChoice{c.Name, []byte(c.Value), c.Names()})
	}
	return json.Marshal(wireChoice{c.Name, mustJSON(c.Value), c.Names()})
}

// UnmarshalJSON takes a string or a number as the value.
func (c *Choice) UnmarshalJSON(data []byte) error {
	var w wireChoice
	if err := json.Unmarshal(data, &w); err != nil {
		return err
	}
	*c = Choice{Name: w.Name}
	c.setNames(w.Names)
	if json.Unmarshal(w.Value, &c.Value) == nil {
		return nil
	}
	c.Value, c.numeric = string(w.Value), true
	return json.Unmarshal(w.Value, new(float64))
}

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

func (f *form) checkNaming(at string, o Option) {
	f.checkName(at, o.Name)
	f.checkDescription(at+" description", o.Description)
	f.checkLocalizations(at, o.Names, f.checkName)
	f.checkLocalizations(at+" description", o.Descriptions, f.checkDescription)
}

func (f *form) checkDescription(at, text string) { f.text(at, text, 1, 100) }

func (f *form) checkName(at, name string) {
	f.require(commandName.MatchString(name) && name == strings.ToLower(name), at,
		"needs a name of 1 to 32 lower-case letters, digits, hyphens or underscores")
}

func (f *form) checkDefinition(def Definition) {
	at := "/" + def.Name
	f.require(def.Kind == slashCommand, at, "is not a slash command, the only type that the sandbox has")
	whole := Option{Name: def.Name, Description: def.Description, Names: def.Names, Descriptions: def.Descriptions, Options: def.Options}
	f.checkNaming(at, whole)
	for _, context := range def.Contexts {
		f.count(at+" context", context, 0, 2)
	}
	for _, kind := range def.IntegrationTypes {
		f.count(at+" integration type", kind, 0, 1)
	}
	f.checkOptions(at, 0, def.Options)
	f.count("the text of "+at, textSize([]Option{whole}), 0, 8000)
}

func textSize(options []Option) int {
	size := 0
	for _, o := range options {
		size += o.Names.longest(o.Name) + o.Descriptions.longest(o.Description) + textSize(o.Options)
		for _, c := range o.Choices {
			size += c.Names().longest(c.Name) + utf8.RuneCountInString(c.Value)
		}
	}
	return size
}

// checkOptions takes the kind of the options' parent, or 0 for a command.
func (f *form) checkOptions(at string, parent OptionKind, options []Option) {
	f.count("the number of options of "+at, len(options), 0, 25)
	names := map[string]bool{}
	for i, o := range options {
		at := at + " " + o.Name
		f.checkNaming(at, o)
		f.checkLocalNames(at, options, i)
		f.checkFileTypes(at, o)
		f.unique(at, o.Name, names)
		f.count(at+" type", int(o.Kind), int(Subcommand), int(AttachmentOption))
		f.require(o.Kind.nests() == options[0].Kind.nests(), at, "mixes subcommands with parameters")
		f.require(i == 0 || !o.Required || options[i-1].Required, at, "is required but follows an optional option")
		f.require(parent != SubcommandGroup || o.Kind == Subcommand, at, "is in a group but is not a subcommand")
		f.require(parent != Subcommand || !o.Kind.nests(), at, "is nested too deeply")
		if o.Kind.nests() {
			f.require(!o.Required, at, "is a subcommand and cannot be required")
			f.checkOptions(at, o.Kind, o.Options)
		} else {
			f.checkParameter(at, o)
		}
	}
}

func (f *form) checkParameter(at string, o Option) {
	numeric := o.Kind == IntegerOption || o.Kind == NumberOption
	f.require(len(o.Options) == 0, at, "is a parameter and cannot have options")
	f.require(!o.Autocomplete || len(o.Choices) == 0, at, "has both autocomplete and choices")
	f.require(numeric || o.Kind == StringOption || !o.Autocomplete && len(o.Choices) == 0, at, "is of a type without choices or autocomplete")
	f.checkChoices(at+" choices", o.Choices, o.Kind)
	for _, bound := range []*float64{o.MinValue, o.MaxValue} {
		f.require(bound == nil || numeric && max(*bound, -*bound) <= maxSafeInteger, at, "has a bound that does not fit its type")
	}
	f.require(o.Kind == StringOption || o.MinLength == nil && o.MaxLength == nil, at, "has a length but is not a string")
	f.require(o.Kind == ChannelOption || len(o.ChannelKinds) == 0, at, "has channel_types but is not a channel")
	kinds := map[string]bool{}
	for _, kind := range o.ChannelKinds {
		f.require(kind >= TextChannel && kind <= AnnouncementChannel || kind >= AnnouncementThread && kind <= MediaChannel,
			at+" channel_types", fmt.Sprintf("has the unknown type %d", kind))
		f.unique(at+" channel_types", fmt.Sprint(kind), kinds)
	}
	if o.MinLength != nil {
		f.count(at+" min_length", *o.MinLength, 0, 6000)
	}
	if o.MaxLength != nil {
		f.count(at+" max_length", *o.MaxLength, 1, 6000)
	}
}

func (def Definition) worksIn(c *Channel) bool {
	switch {
	case c.Kind != DirectMessage:
		return len(def.Contexts) == 0 || slices.Contains(def.Contexts, serverContext)
	case len(def.Contexts) > 0:
		return slices.Contains(def.Contexts, directContext)
	}
	return def.DMPermission == nil || *def.DMPermission
}

func (s *Server) allows(player ID, def Definition) bool {
	has := s.permissionsOf(player)
	if has.Has(Administrator) {
		return true
	}
	if allowed, ok := s.overrides[override{def.Name, player}]; ok {
		return allowed
	}
	return def.DefaultPermissions == nil || *def.DefaultPermissions != 0 && has.Has(*def.DefaultPermissions)
}

// String is the option's name as a hint shows it: bracketed unless required.
func (o Option) String() string {
	if o.Required || o.Kind.nests() {
		return o.Name
	}
	return fmt.Sprintf("[%s]", o.Name)
}
