package sandbox

import (
	"fmt"
	"mime"
	"net/url"
	"path"
	"time"
)

// An object is JSON that the sandbox only writes, and not on every turn.
type object map[string]any

// null is a key that Discord always sends and the sandbox has no value for.
type null = *struct{}

// longAgo dates the joining of every member.
const longAgo = "2024-01-01T00:00:00+00:00"

type wireUser struct {
	ID            ID     `json:"id"`
	Username      string `json:"username"`
	GlobalName    string `json:"global_name"`
	Discriminator string `json:"discriminator"`
	Bot           bool   `json:"bot,omitempty"`
	Flags         int    `json:"flags"`
	PublicFlags   int    `json:"public_flags"`
	Avatar        null   `json:"avatar"`
	PrimaryGuild  null   `json:"primary_guild"`
}

func (u *user) wire() *wireUser {
	return &wireUser{ID: u.ID, Username: u.Name, GlobalName: u.Name, Discriminator: "0", Bot: u.isBot()}
}

type wireMessage struct {
	ID              ID               `json:"id"`
	ChannelID       ID               `json:"channel_id"`
	Type            int              `json:"type"`
	Author          *wireUser        `json:"author"`
	Content         string           `json:"content"`
	Embeds          []Embed          `json:"embeds"`
	Components      []any            `json:"components"`
	Attachments     []wireAttachment `json:"attachments"`
	Flags           int              `json:"flags"`
	Timestamp       time.Time        `json:"timestamp"`
	EditedTimestamp *time.Time       `json:"edited_timestamp"`
	Mentions        [0]ID            `json:"mentions"`
	MentionRoles    [0]ID            `json:"mention_roles"`
	MentionEveryone bool             `json:"mention_everyone"`
	Pinned          bool             `json:"pinned"`
	TTS             bool             `json:"tts"`

	// These are set on the answer to an interaction.
	ApplicationID ID             `json:"application_id,omitempty"`
	WebhookID     ID             `json:"webhook_id,omitempty"`
	Metadata      *wireMetadata  `json:"interaction_metadata,omitempty"`
	Reference     *wireReference `json:"message_reference,omitempty"`
}

// The types of message that answer a press and a slash command.
const (
	replyMessage   = 19
	commandMessage = 20
)

type wireMetadata struct {
	ID       ID              `json:"id"`
	Kind     interactionKind `json:"type"`
	User     *wireUser       `json:"user"`
	Owners   map[string]ID   `json:"authorizing_integration_owners"`
	Original ID              `json:"original_response_message_id,omitempty"`
	Pressed  ID              `json:"interacted_message_id,omitempty"`
	// Trigger is the interaction that opened a modal.
	Trigger *wireMetadata `json:"triggering_interaction_metadata,omitempty"`
}

type wireReference struct {
	Kind    int `json:"type"`
	Channel ID  `json:"channel_id"`
	Message ID  `json:"message_id"`
}

// addOrigin marks w as the answer to an interaction.
func (d *Discord) addOrigin(w *wireMessage, m *Message) {
	o := m.Origin
	asker := user{ID: UserID(m.To), Name: m.To}
	w.Type, w.ApplicationID, w.WebhookID = commandMessage, BotID, BotID
	w.Metadata = &wireMetadata{o.Interaction, commandInteraction, asker.wire(), map[string]ID{"0": 0}, o.Original, o.Pressed, nil}
	if c, ok := d.channels[m.Channel]; ok {
		w.Metadata.Owners["0"] = c.Server
	}
	if o.Pressed != 0 {
		w.Type, w.Metadata.Kind, w.Reference = replyMessage, componentInteraction, &wireReference{Channel: m.Channel, Message: o.Pressed}
	}
	if o.Asked != 0 {
		trigger := *w.Metadata
		trigger.ID, trigger.Original = o.Asked, 0
		w.Metadata.Kind, w.Metadata.Pressed, w.Metadata.Trigger = submitInteraction, 0, &trigger
	}
}

type wireAttachment struct {
	ID          ID     `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
	ProxyURL    string `json:"proxy_url"`
	ContentType string `json:"content_type,omitempty"`
	Width       int    `json:"width,omitempty"`
	Height      int    `json:"height,omitempty"`
	Ephemeral   bool   `json:"ephemeral,omitempty"`
}

func (d *Discord) wireMessage(m *Message) *wireMessage {
	w := &wireMessage{
		ID: m.ID, ChannelID: m.Channel, Author: d.users[BotID].wire(), Content: m.Content, Timestamp: m.Sent.UTC(),
		Embeds: orEmpty(m.Embeds), Attachments: []wireAttachment{},
	}
	if m.Origin.Interaction != 0 {
		d.addOrigin(w, m)
	}
	if len(m.Layout) > 0 {
		w.Components, w.Flags = m.wireLayout(m.Layout), flagLayout
	} else {
		w.Components = m.wireLayout(m.Rows)
	}
	if m.Private && !m.Direct {
		w.Flags |= flagEphemeral
	}
	if m.Loading {
		w.Flags |= flagLoading
	}
	if m.Silent {
		w.Flags |= flagSilent
	}
	if m.Edited {
		w.EditedTimestamp = &w.Timestamp
	}
	for _, f := range m.Files {
		w.Attachments = append(w.Attachments, m.wireAttachment(f))
	}
	return w
}

// wireAttachment gives addresses that lead nowhere: Discord's expire, so a bot must not rely on them.
func (m *Message) wireAttachment(f File) wireAttachment {
	issued := f.ID.created()
	address := fmt.Sprintf("attachments/%v/%v/%s?ex=%x&is=%x&hm=%x",
		m.Channel, f.ID, url.PathEscape(f.Name), issued.Add(24*time.Hour).Unix(), issued.Unix(), uint64(f.ID))
	return wireAttachment{
		ID: f.ID, Filename: f.Name, Description: f.Alt, Size: f.Size, Width: f.Width, Height: f.Height,
		URL: "https://cdn.invalid/" + address, ProxyURL: "https://media.invalid/" + address,
		ContentType: mime.TypeByExtension(path.Ext(f.Name)), Ephemeral: m.Private && !m.Direct,
	}
}

// orEmpty makes a nil slice encode as [] rather than null.
func orEmpty[T any](s []T) []T {
	if s == nil {
		return []T{}
	}
	return s
}
