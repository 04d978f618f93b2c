package sandbox

import (
	"slices"
	"strings"
)

// A Completion asks for suggestions for a command's last option.
type Completion Command

type wireCommand struct {
	ID       ID           `json:"id"`
	Name     string       `json:"name"`
	Kind     int          `json:"type"`
	GuildID  ID           `json:"guild_id,omitempty"`
	Options  []wireOption `json:"options,omitempty"`
	Resolved resolved     `json:"resolved,omitzero"`
}

type wireOption struct {
	Name    string       `json:"name"`
	Kind    OptionKind   `json:"type"`
	Value   any          `json:"value,omitempty"`
	Options []wireOption `json:"options,omitempty"`
	Focused bool         `json:"focused,omitempty"`
}

// An invocation is a typed command matched with its definition.
type invocation struct {
	*Interaction
	def        Definition
	path       []Option // the group and the subcommand, if any
	parameters []Option
	arguments  []Argument
	open       func(string) (File, error)
	resolved   resolved
}

// Commands lists what Discord's client offers the player in their channel, described in their
// language. A command registered both globally and for the server is there twice.
func (p Player) Commands() []Definition {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	c, ok := p.d.channels[p.channel]
	if !ok {
		return nil
	}
	offered := slices.DeleteFunc(p.d.registered(c), func(def Definition) bool { return p.mayUse(def, c) != nil })
	for i, def := range offered {
		offered[i] = def.in(p.locale())
	}
	return offered
}

func (d *Discord) registered(c *Channel) []Definition {
	if c.Server == 0 {
		return slices.Clone(d.definitions(0))
	}
	return slices.Concat(d.definitions(c.Server), d.definitions(0))
}

func (p Player) mayUse(def Definition, c *Channel) error {
	switch {
	case p.unchecked:
		return nil
	case !def.worksIn(c) && c.Kind == DirectMessage:
		return refuse("Use this in a server: /%s is not offered in direct messages.", def.Name)
	case !def.worksIn(c):
		return refuse("/%s is not offered in servers.", def.Name)
	case c.Server != 0 && !p.d.servers[c.Server].allows(p.id, def):
		return refuse("You do not have the permission to use /%s in this server.", def.Name)
	}
	return nil
}

func (c Command) match(in *Interaction) (*invocation, error) {
	if err := in.enter(in.player.channel); err != nil {
		return nil, err
	}
	if in.channel.Archived {
		return nil, refuse("This thread is archived.")
	}
	if len(c.Words) == 0 {
		return nil, refuse("A command's name must follow the /.")
	}
	defined := in.player.d.registered(in.channel)
	found := slices.IndexFunc(defined, func(def Definition) bool { return strings.EqualFold(def.Name, c.Words[0]) })
	if found < 0 {
		return nil, refuse("There is no command /%s.", c.Words[0])
	}
	def := defined[found].in(in.player.locale())
	v := &invocation{Interaction: in, def: def, parameters: def.Options, open: c.Open}
	if err := in.player.mayUse(v.def, in.channel); err != nil {
		return nil, err
	}
	in.command = "/" + v.def.Name
	words := c.Words[1:]
	for len(v.parameters) > 0 && v.parameters[0].Kind.nests() {
		var sub Option
		ok := len(words) > 0
		if ok {
			sub, ok = v.parameter(words[0])
		}
		if !ok {
			return nil, refuse("%s needs one of: %s.", in.command, v.usage())
		}
		v.path, v.parameters, words = append(v.path, sub), sub.Options, words[1:]
		in.command += " " + sub.Name
	}
	return v, v.take(words, c.Arguments)
}

// take checks the arguments' names. Loose words go to the first option not named.
func (v *invocation) take(loose []string, named []Argument) error {
	v.arguments = named
	if len(v.parameters) == 0 && len(loose)+len(named) > 0 {
		return refuse("%s has no options.", v.command)
	}
	if len(loose) > 0 {
		free := max(0, slices.IndexFunc(v.parameters, func(o Option) bool { return !v.has(o) }))
		v.arguments = slices.Concat([]Argument{{v.parameters[free].Name, strings.Join(loose, " ")}}, named)
	}
	seen := map[string]bool{}
	for _, a := range v.arguments {
		if typed := v.player.d.opts.Typed; typed != nil {
			typed(v.player.name, a.Value)
		}
		o, ok := v.parameter(a.Name)
		switch {
		case !ok:
			return refuse("%s has no option %q. It takes: %s.", v.command, a.Name, v.usage())
		case seen[o.Name]:
			return refuse("The option %s is given twice.", o.Name)
		}
		seen[o.Name] = true
	}
	return nil
}

func (v *invocation) parameter(name string) (Option, bool) {
	for _, o := range v.parameters {
		if strings.EqualFold(o.Name, name) {
			return o, true
		}
	}
	return Option{}, false
}

// has ignores blank values, which Discord's client does not send.
func (v *invocation) has(o Option) bool {
	return slices.ContainsFunc(v.arguments, func(a Argument) bool { return strings.EqualFold(a.Name, o.Name) && a.Value != "" })
}

func (v *invocation) usage() string {
	names := make([]string, len(v.parameters))
	for i, o := range v.parameters {
		names[i] = o.String()
	}
	return strings.Join(names, ", ")
}

func (v *invocation) data(options []wireOption) wireCommand {
	for _, sub := range slices.Backward(v.path) {
		options = []wireOption{{Name: sub.Name, Kind: sub.Kind, Options: options}}
	}
	return wireCommand{v.def.ID, v.def.Name, slashCommand, v.def.Server, options, v.resolved}
}

func (c Command) prepare(in *Interaction) (any, error) {
	v, err := c.match(in)
	if err != nil {
		return nil, err
	}
	for _, o := range v.parameters {
		if o.Required && !v.has(o) && !in.player.unchecked {
			return nil, refuse("%s needs the option %s.", in.command, o.Name)
		}
	}
	var options []wireOption
	for _, a := range v.arguments {
		if a.Value == "" {
			continue
		}
		o, _ := v.parameter(a.Name)
		value, err := v.value(o, a.Value)
		if err != nil {
			return nil, err
		}
		options = append(options, wireOption{Name: o.Name, Kind: o.Kind, Value: value})
	}
	in.kind = commandInteraction
	return v.data(options), nil
}

func (c Completion) prepare(in *Interaction) (any, error) {
	v, err := Command(c).match(in)
	if err != nil {
		return nil, err
	}
	if len(v.arguments) == 0 {
		return nil, refuse("Name the option of %s to complete, as in name:text.", in.command)
	}
	last := len(v.arguments) - 1
	typed := v.arguments[last].Value
	focused, _ := v.parameter(v.arguments[last].Name)
	if !focused.Autocomplete {
		in.answer.Choices = v.localChoices(focused, typed)
		return nil, nil
	}
	var options []wireOption
	for _, a := range v.arguments[:last] {
		o, _ := v.parameter(a.Name)
		if value, err := v.value(o, a.Value); err == nil && a.Value != "" {
			options = append(options, wireOption{Name: o.Name, Kind: o.Kind, Value: value})
		}
	}
	in.kind, in.focused = autocompleteInteraction, focused.Kind
	// Even a number arrives as text while it is being typed.
	return v.data(append(options, wireOption{Name: focused.Name, Kind: focused.Kind, Value: typed, Focused: true})), nil
}
