package discord

import (
	"encoding/json"
	"slices"

	"github.com/bwmarrin/discordgo"
)

const maxPings = 100

// wireMessage always sends its content and arrays: an edit keeps whatever it omits, and may ignore null.
// The exception is a new message with a layout, which must not mention content or embeds.
type wireMessage struct {
	Content      json.RawMessage        `json:"content,omitempty"`
	Embeds       *[]wireEmbed           `json:"embeds,omitempty"`
	Components   []wireComponent        `json:"components"`
	Attachments  []wireAttachment       `json:"attachments"`
	Mentions     wireMentions           `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce        string                 `json:"nonce,omitempty"`
	EnforceNonce bool                   `json:"enforce_nonce,omitempty"`
}

type wireMentions struct {
	Parse [0]string `json:"parse"`
	Users []ID      `json:"users,omitempty"`
}

type wireAttachment struct {
	Index       int    `json:"id,string"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type wireEmbed struct {
	Title       string                       `json:"title,omitempty"`
	Description string                       `json:"description,omitempty"`
	Color       int                          `json:"color,omitempty"`
	Fields      []Field                      `json:"fields,omitempty"`
	Footer      discordgo.MessageEmbedFooter `json:"footer,omitzero"`
	Image       discordgo.MessageEmbedImage  `json:"image,omitzero"`
}

type wireComponent struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []wireComponent         `json:"components,omitempty"`
	Style       discordgo.ButtonStyle   `json:"style,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Emoji       wireEmoji               `json:"emoji,omitzero"`
	CustomID    string                  `json:"custom_id,omitempty"`
	URL         string                  `json:"url,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []wireSelectOption      `json:"options,omitempty"`
	MaxValues   int                     `json:"max_values,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Content     string                  `json:"content,omitempty"`
	Items       []wireGalleryItem       `json:"items,omitempty"`
	File        wireMedia               `json:"file,omitzero"`
}

type wireSelectOption struct {
	Label       string    `json:"label"`
	Value       string    `json:"value"`
	Description string    `json:"description,omitempty"`
	Emoji       wireEmoji `json:"emoji,omitzero"`
	Default     bool      `json:"default,omitempty"`
}

type wireEmoji struct {
	Name string `json:"name"`
}

// asEdit is the message without the parts that are fixed when it is first sent.
func (m Message) asEdit() wireMessage {
	users := slices.Compact(slices.Sorted(slices.Values(m.Ping)))
	content, _ := json.Marshal(m.Content) // a string, which cannot fail
	wire := wireMessage{
		Content:     content,
		Embeds:      new(convert(m.Embeds, Embed.wire)),
		Components:  convert(slices.DeleteFunc(slices.Clone(m.Rows), Row.empty), Row.wire),
		Attachments: make([]wireAttachment, len(m.Files)),
		Mentions:    wireMentions{Users: users[:min(len(users), maxPings)]},
	}
	for i, file := range m.Files {
		wire.Attachments[i] = wireAttachment{Index: i, Filename: file.Name, Description: file.AltText}
	}
	if m.laidOut() {
		wire.Content, wire.Components, wire.Flags = json.RawMessage("null"), m.wireLayout(), flagLayout
	}
	return wire
}

// asAnswerEdit is asEdit through an interaction's token, where a layout clears the old embeds with null.
func (m Message) asAnswerEdit() wireMessage {
	wire := m.asEdit()
	if m.laidOut() {
		*wire.Embeds = nil
	}
	return wire
}

func (m Message) asNew() wireMessage {
	wire := m.asEdit()
	if m.laidOut() {
		wire.Content, wire.Embeds = nil, nil
	}
	if m.Silent {
		wire.Flags |= discordgo.MessageFlagsSuppressNotifications
	}
	if m.Ephemeral {
		wire.Flags |= discordgo.MessageFlagsEphemeral
	}
	return wire
}

func (e Embed) wire() wireEmbed {
	wire := wireEmbed{Title: e.Title, Description: e.Description, Color: e.Color, Fields: e.Fields}
	wire.Footer.Text = e.Footer
	if e.Image != "" {
		wire.Image.URL = attachmentScheme + e.Image
	}
	return wire
}

func (r Row) empty() bool { return len(r.Buttons) == 0 && r.Select == nil }

func (r Row) wire() wireComponent {
	row := wireComponent{Type: discordgo.ActionsRowComponent, Components: convert(r.Buttons, Button.wire)}
	if r.Select != nil {
		row.Components = append(row.Components, r.Select.wire())
	}
	return row
}

var buttonStyles = map[ButtonStyle]discordgo.ButtonStyle{
	Secondary: discordgo.SecondaryButton,
	Primary:   discordgo.PrimaryButton,
	Success:   discordgo.SuccessButton,
	Danger:    discordgo.DangerButton,
}

func (b Button) wire() wireComponent {
	wire := wireComponent{Type: discordgo.ButtonComponent, Label: b.Label, Emoji: wireEmoji{b.Emoji}, Disabled: b.Disabled}
	if b.URL != "" {
		wire.Style, wire.URL = discordgo.LinkButton, b.URL
	} else {
		wire.Style, wire.CustomID = buttonStyles[b.Style], b.CustomID
	}
	return wire
}

func (s Select) wire() wireComponent {
	return wireComponent{
		Type:        discordgo.SelectMenuComponent,
		CustomID:    s.CustomID,
		Placeholder: s.Placeholder,
		Options:     convert(s.Options, SelectOption.wire),
		MaxValues:   min(s.MaxValues, len(s.Options)),
		Disabled:    s.Disabled,
	}
}

func (o SelectOption) wire() wireSelectOption {
	return wireSelectOption{Label: o.Label, Value: o.Value, Description: o.Description, Emoji: wireEmoji{o.Emoji}, Default: o.Default}
}

// convert maps a slice. The result is never nil, so it marshals as an array.
func convert[From, To any](items []From, each func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = each(item)
	}
	return converted
}
