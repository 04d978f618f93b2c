package sandbox

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// resolved carries the users, channels and files that a command's options name.
type resolved struct {
	Users       map[ID]*wireUser      `json:"users,omitempty"`
	Members     map[ID]*wireMember    `json:"members,omitempty"`
	Channels    map[ID]object         `json:"channels,omitempty"`
	Attachments map[ID]wireAttachment `json:"attachments,omitempty"`
}

// value turns typed text into an option's JSON value, or refuses it as Discord's client would.
func (v *invocation) value(o Option, text string) (any, error) {
	if len(o.Choices) > 0 {
		if choice, err := o.choose(text); err == nil || !v.player.unchecked {
			return choice, err
		}
	}
	if v.player.unchecked {
		o = Option{Kind: o.Kind, Name: o.Name}
	}
	switch o.Kind {
	case StringOption:
		return o.checkLength(v.withMentions(text))
	case IntegerOption, NumberOption:
		return o.number(text)
	case BooleanOption:
		yes, err := strconv.ParseBool(strings.ToLower(text))
		if err != nil {
			return nil, refuse("The option %s is true or false.", o.Name)
		}
		return yes, nil
	case UserOption, MentionableOption:
		return v.userValue(text)
	case ChannelOption:
		return v.channelValue(o, text)
	case AttachmentOption:
		return v.fileValue(o, text)
	default:
		return nil, refuse("The sandbox has no roles to give to the option %s.", o.Name)
	}
}

func (o Option) choose(text string) (any, error) {
	text = strings.TrimSpace(text)
	found := slices.IndexFunc(o.Choices, func(c Choice) bool { return strings.EqualFold(c.Value, text) })
	if found < 0 {
		found = slices.IndexFunc(o.Choices, func(c Choice) bool { return strings.EqualFold(c.Name, text) })
	}
	switch {
	case found < 0:
		values := make([]string, len(o.Choices))
		for i, c := range o.Choices {
			values[i] = c.Value
		}
		return nil, refuse("The option %s is one of: %s.", o.Name, strings.Join(values, ", "))
	case o.Choices[found].numeric:
		return json.Number(o.Choices[found].Value), nil
	}
	return o.Choices[found].Value, nil
}

func (o Option) checkLength(text string) (string, error) {
	least, most := 0, 6000
	if o.MinLength != nil {
		least = *o.MinLength
	}
	if o.MaxLength != nil {
		most = *o.MaxLength
	}
	if n := utf8.RuneCountInString(text); n < least || n > most {
		return "", refuse("The option %s takes %d to %d characters, not %d.", o.Name, least, most, n)
	}
	return text, nil
}

func (o Option) number(text string) (json.Number, error) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	switch {
	case err != nil || math.IsNaN(n):
		return "", refuse("The option %s takes a number.", o.Name)
	case math.Abs(n) > maxSafeInteger:
		return "", refuse("The option %s cannot take a number that large.", o.Name)
	case o.Kind == IntegerOption && n != math.Trunc(n):
		return "", refuse("The option %s takes a whole number.", o.Name)
	case o.MinValue != nil && n < *o.MinValue:
		return "", refuse("The option %s must be at least %s.", o.Name, decimal(*o.MinValue))
	case o.MaxValue != nil && n > *o.MaxValue:
		return "", refuse("The option %s must be at most %s.", o.Name, decimal(*o.MaxValue))
	}
	return decimal(n), nil
}

func decimal(n float64) json.Number { return json.Number(strconv.FormatFloat(n, 'f', -1, 64)) }

// findUser takes a name, @name or a mention.
func (d *Discord) findUser(text string) (*user, bool) {
	name := strings.TrimPrefix(strings.TrimSpace(text), "@")
	if strings.EqualFold(name, BotName) {
		return d.users[BotID], true
	}
	if u, ok := d.users[UserID(name)]; ok {
		return u, true
	}
	u, ok := d.users[ParseID(strings.Trim(name, "<@!>"))]
	return u, ok
}

var typedMention = regexp.MustCompile(`<?@[\pL\pN_]+(?:[-.][\pL\pN_]+)*`)

// withMentions turns each @name of a known player into a mention.
func (v *invocation) withMentions(text string) string {
	return typedMention.ReplaceAllStringFunc(text, func(typed string) string {
		if u, ok := v.player.d.findUser(typed); ok && typed[0] == '@' {
			return "<@" + u.ID.String() + ">"
		}
		return typed
	})
}

func (v *invocation) userValue(text string) (ID, error) {
	d := v.player.d
	u, ok := d.findUser(text)
	if !ok {
		return 0, refuse("There is no player %s.", text)
	}
	if v.resolved.Users == nil {
		v.resolved.Users, v.resolved.Members = map[ID]*wireUser{}, map[ID]*wireMember{}
	}
	v.resolved.Users[u.ID] = u.wire()
	if s, ok := d.servers[v.channel.Server]; ok && s.has(u.ID) {
		v.resolved.Members[u.ID] = s.wireMember(u.ID)
	}
	return u.ID, nil
}

func (v *invocation) channelsFor(o Option) []Channel {
	return v.player.d.channelsWhere(func(c *Channel) bool {
		return c.Server != 0 && c.Server == v.channel.Server && v.player.d.canSee(v.player.id, c) &&
			(len(o.ChannelKinds) == 0 || slices.Contains(o.ChannelKinds, c.Kind))
	})
}

func (v *invocation) channelValue(o Option, text string) (ID, error) {
	d, name := v.player.d, strings.Trim(text, "<#> ")
	for _, c := range v.channelsFor(o) {
		if strings.EqualFold(c.Name, name) || c.ID == ParseID(name) {
			if v.resolved.Channels == nil {
				v.resolved.Channels = map[ID]object{}
			}
			wire := d.wireChannelFor(v.player.id, &c)
			wire["app_permissions"] = d.botPermissions(&c)
			v.resolved.Channels[c.ID] = wire
			return c.ID, nil
		}
	}
	return 0, refuse("There is no channel #%s that fits the option %s.", name, o.Name)
}

// localChoices are what Discord's client suggests without asking the bot.
func (v *invocation) localChoices(o Option, typed string) []Choice {
	choices := slices.Clone(o.Choices)
	offer := func(text string) { choices = append(choices, Choice{Name: text, Value: text}) }
	switch s := v.player.d.servers[v.channel.Server]; {
	case o.Kind == BooleanOption:
		offer("true")
		offer("false")
	case o.Kind == ChannelOption:
		for _, c := range v.channelsFor(o) {
			offer("#" + c.Name)
		}
	case s != nil && (o.Kind == UserOption || o.Kind == MentionableOption):
		for _, name := range s.players() {
			offer("@" + name)
		}
	}
	return slices.DeleteFunc(choices, func(c Choice) bool {
		return !strings.Contains(strings.ToLower(c.Name+"\n"+c.Value), strings.ToLower(typed))
	})
}
