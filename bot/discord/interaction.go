package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Kind is what caused an interaction.
type Kind int

// The kinds of interaction, with Discord's numbers.
const (
	kindPing         Kind = 1
	KindCommand      Kind = 2
	KindComponent    Kind = 3
	KindAutocomplete Kind = 4
	KindSubmission   Kind = 5 // of a modal
)

// Locale is a language as Discord names it, such as "pt-BR". Discord may add more at any time.
type Locale string

// Interaction is a slash command, a use of a button or select, a filled modal, or a request for suggestions.
type Interaction struct {
	ID       ID
	App      ID
	Token    Token
	Kind     Kind
	Received time.Time

	Guild   ID // zero in a direct message
	Channel Channel
	User    User

	Locale      Locale // the user's
	GuildLocale Locale // the server's; empty in a direct message

	MemberPermissions Permissions // the user's, in this channel
	AppPermissions    Permissions // the bot's, in this channel

	Command  string            // with its subcommand, such as "hero create"
	Options  map[string]string // by name, as text: "12", "true", or an id; also a modal's inputs
	Focused  string            // the name of the option being typed
	Users    map[ID]User       // those named by options
	Channels map[ID]Channel    // those named by options
	// AppPermissionsIn are the bot's in those channels, where Discord gives them.
	AppPermissionsIn map[ID]Permissions
	Attachments      map[ID]Attachment // those named by options

	CustomID         string
	Values           []string // chosen in a select
	MessageEphemeral bool     // whether the component, or the one that opened the modal, is on a private message

	focusedType OptionType
	fromMenu    bool
	pressed     pressedMessage
}

// User is a Discord account.
type User struct {
	ID   ID
	Name string // as the server shows it: the nickname, else the display name, else the username
	Bot  bool
}

// wireInteraction stands in for discordgo.Interaction, which lacks the channel and fails whole on a
// message with a component that it does not know.
type wireInteraction struct {
	ID             ID                `json:"id"`
	App            ID                `json:"application_id"`
	Token          string            `json:"token"`
	Kind           Kind              `json:"type"`
	Guild          ID                `json:"guild_id"`
	ChannelID      ID                `json:"channel_id"`
	AppPermissions Permissions       `json:"app_permissions"`
	Locale         Locale            `json:"locale"`
	GuildLocale    Locale            `json:"guild_locale"`
	Member         *discordgo.Member `json:"member"`
	User           *discordgo.User   `json:"user"`
	Data           json.RawMessage   `json:"data"`
	Channel        wireChannel       `json:"channel"`
	Message        pressedMessage    `json:"message"`
}

// DecodeInteraction reads an interaction as Discord delivers it, and starts its clock.
func DecodeInteraction(raw []byte) (*Interaction, error) {
	var wire wireInteraction
	if err := json.Unmarshal(raw, &wire); err != nil {
		return nil, fmt.Errorf("decode an interaction: %w", err)
	}
	in, err := wire.interaction()
	if err != nil {
		return nil, fmt.Errorf("decode interaction %d: %w", wire.ID, err)
	}
	return in, nil
}

func (w *wireInteraction) interaction() (*Interaction, error) {
	in := &Interaction{
		ID: w.ID, App: w.App, Token: Token{new(w.Token)}, Kind: w.Kind, Received: time.Now(),
		Guild: w.Guild, Channel: w.Channel.channel(), AppPermissions: w.AppPermissions, Locale: w.Locale, GuildLocale: w.GuildLocale,
		MessageEphemeral: w.Message.Flags&discordgo.MessageFlagsEphemeral != 0, pressed: w.Message,
	}
	if w.Kind == kindPing {
		return in, nil
	}
	if w.ID == 0 || w.App == 0 || w.Token == "" {
		return nil, errors.New("it lacks an id or a token")
	}
	in.Channel.ID = cmp.Or(in.Channel.ID, w.ChannelID)
	account := w.User
	if w.Member != nil {
		account, in.MemberPermissions = w.Member.User, Permissions(w.Member.Permissions)
	}
	var err error
	if in.User, err = decodeUser(account, w.Member); err != nil {
		return nil, err
	}
	switch w.Kind {
	case KindCommand, KindAutocomplete:
		return in, in.decodeCommand(w.Data)
	case KindComponent:
		return in, in.decodeComponent(w.Data)
	case KindSubmission:
		return in, in.decodeSubmission(w.Data)
	default:
		return nil, fmt.Errorf("type %d is not supported", w.Kind)
	}
}

func decodeUser(account *discordgo.User, member *discordgo.Member) (User, error) {
	if account == nil {
		return User{}, errors.New("a user is missing")
	}
	name := cmp.Or(account.GlobalName, account.Username)
	if member != nil {
		name = cmp.Or(member.Nick, name)
	}
	id, err := ParseID(account.ID)
	return User{ID: id, Name: name, Bot: account.Bot}, err
}

func (in *Interaction) decodeCommand(raw []byte) error {
	var data discordgo.ApplicationCommandInteractionData
	if err := json.Unmarshal(raw, &data); err != nil {
		return err
	}
	in.Command, in.Options = data.Name, map[string]string{}
	in.addOptions(data.Options)
	if data.Resolved == nil {
		return nil
	}
	in.Users = make(map[ID]User, len(data.Resolved.Users))
	for key, account := range data.Resolved.Users {
		user, err := decodeUser(account, data.Resolved.Members[key])
		if err != nil {
			return err
		}
		in.Users[user.ID] = user
	}
	return in.decodeResolved(raw)
}

// decodeResolved reads the channels and attachments that options name.
func (in *Interaction) decodeResolved(raw []byte) error {
	var data struct {
		Resolved struct {
			Channels map[ID]struct {
				wireChannel
				AppPermissions *Permissions `json:"app_permissions"`
			} `json:"channels"`
			Attachments map[ID]Attachment `json:"attachments"`
		} `json:"resolved"`
	}
	err := json.Unmarshal(raw, &data)
	if in.Attachments = data.Resolved.Attachments; err != nil || len(data.Resolved.Channels) == 0 {
		return err
	}
	in.Channels = make(map[ID]Channel, len(data.Resolved.Channels))
	for id, wire := range data.Resolved.Channels {
		in.Channels[id] = wire.channel()
		if wire.AppPermissions == nil {
			continue
		}
		if in.AppPermissionsIn == nil {
			in.AppPermissionsIn = map[ID]Permissions{}
		}
		in.AppPermissionsIn[id] = *wire.AppPermissions
	}
	return nil
}

func (in *Interaction) addOptions(options []*discordgo.ApplicationCommandInteractionDataOption) {
	for _, option := range options {
		if option == nil {
			continue
		}
		kind := OptionType(option.Type)
		if kind == subcommandOption || kind == groupOption {
			in.Command += " " + option.Name
			in.addOptions(option.Options)
			continue
		}
		in.Options[option.Name] = valueText(option.Value)
		if option.Focused {
			in.Focused, in.focusedType = option.Name, kind
		}
	}
}

// valueText trusts the JSON over the declared type: an integer that is still being typed arrives as a string.
func valueText(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(value)
	default:
		return ""
	}
}

func (in *Interaction) decodeComponent(raw []byte) error {
	var data discordgo.MessageComponentInteractionData
	if err := json.Unmarshal(raw, &data); err != nil {
		return err
	}
	in.CustomID, in.Values = data.CustomID, data.Values
	in.fromMenu = data.ComponentType == discordgo.SelectMenuComponent
	return nil
}
