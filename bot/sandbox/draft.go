package sandbox

import (
	"cmp"
	"encoding/json"
	"strings"
)

// Message flags.
const (
	flagSuppressEmbeds = 1 << 2
	flagEphemeral      = 1 << 6
	flagLoading        = 1 << 7
	flagSilent         = 1 << 12
	flagLayout         = 1 << 15
)

// A draft is the body of any request that makes or edits a message.
type draft struct {
	Content         optional[string]            `json:"content"`
	Embeds          optional[[]Embed]           `json:"embeds"`
	Components      optional[[]Component]       `json:"components"`
	Attachments     optional[[]attachmentEntry] `json:"attachments"`
	AllowedMentions *allowedMentions            `json:"allowed_mentions"`
	Flags           optional[int]               `json:"flags"`
	Nonce           json.RawMessage             `json:"nonce"`
	EnforceNonce    bool                        `json:"enforce_nonce"`
	Reference       *struct{}                   `json:"message_reference"`
	Stickers        []ID                        `json:"sticker_ids"`
	Poll            *struct{}                   `json:"poll"`
	Theme           *struct{}                   `json:"shared_client_theme"`

	uploads []File
	// byToken says that it came by an interaction's webhook.
	byToken bool
}

func (c *call) draft() (draft, *failure) {
	dr := draft{uploads: c.uploads, byToken: c.token() != ""}
	fail := c.decode(&dr)
	return dr, fail
}

// applied returns m as the draft would leave it, checked against every limit.
func (dr draft) applied(m Message) (Message, *failure) {
	var f form
	if dr.Content.present {
		f.text("content", dr.Content.value, 0, 2000)
		m.Content = strings.TrimSpace(dr.Content.value)
	}
	if dr.Embeds.present {
		m.Embeds = dr.Embeds.value
		f.checkEmbeds(m.Embeds)
		for i := range m.Embeds {
			m.Embeds[i].Type = "rich"
		}
	}
	laidOut := len(m.Layout) > 0 || dr.Flags.value&flagLayout != 0
	// Null clears content and embeds, but Discord ignores it for components.
	if laidOut {
		dr.layOut(&f, &m)
	} else if dr.Components.given() {
		m.Rows = dr.Components.value
		f.checkRows(m.Rows)
	}
	m.Files = f.attach(m.Files, dr.uploads, dr.Attachments)
	f.checkEmbeddedFiles(&m)
	f.checkNamedUploads(&m)
	f.checkMentions(dr.AllowedMentions)
	f.require(dr.Flags.value&^(flagSuppressEmbeds|flagEphemeral|flagSilent|flagLayout) == 0, "flags", "may be only 4, 64, 4096 and 32768 in the sandbox")
	switch {
	case len(f.problems) > 0:
		return m, f.failure()
	case len(m.Files) > maxFiles:
		return m, breach(TooManyAttachments, "the message would have %d files", len(m.Files))
	case laidOut && len(m.Layout) == 0, m.empty():
		return m, breach(EmptyMessage, "the message has no content, embed, component or file")
	}
	return m, nil
}

// layOut applies the components of a message that has the V2 flag, or gains it.
func (dr draft) layOut(f *form, m *Message) {
	const barred = "cannot be in a message with the Components V2 flag"
	f.require(m.Content == "", "content", barred)
	f.require(len(m.Embeds) == 0, "embeds", barred)
	f.require(len(dr.Stickers) == 0, "stickers", barred)
	f.require(dr.Poll == nil, "a poll", barred)
	f.require(dr.Theme == nil, "a theme", barred)
	f.require(!dr.Flags.given() || dr.Flags.value&flagLayout != 0, "the Components V2 flag", "cannot be removed")
	if len(m.Layout) == 0 {
		f.require(!dr.byToken || len(m.Files) == 0 || dr.Attachments.given(), "attachments",
			"must say which files remain when an edit adds the Components V2 flag")
		m.Layout = m.Rows
	}
	if dr.Components.given() {
		m.Layout = dr.Components.value
		f.checkLayout(m.Layout)
	}
	m.Rows = rowsOf(m.Layout)
}

// needs is what the draft's parts demand beyond the right to send.
func (dr draft) needs() Permissions {
	if len(dr.uploads) > 0 {
		return AttachFiles
	}
	return 0
}

// drafted is m as the draft would leave it in c. Without Embed Links, its embeds are dropped in silence.
func (d *Discord) drafted(m Message, dr draft, c *Channel) (Message, *failure) {
	m, fail := dr.applied(m)
	if fail == nil && dr.Embeds.present && !d.botPermissions(c).Has(EmbedLinks) {
		if m.Embeds = nil; m.empty() {
			fail = refusal(EmptyMessage)
		}
	}
	return m, fail
}

func (d *Discord) blankMessage(c *Channel) Message {
	m := Message{ID: newID(), Channel: c.ID, Sent: d.opts.Now()}
	if c.Kind == DirectMessage {
		m.To, m.Private, m.Direct = c.Name, true, true
	}
	return m
}

// post completes m from the draft and adds it to its channel.
func (d *Discord) post(m Message, dr draft, c *Channel, byDefault *allowedMentions) (*Message, *failure) {
	m, fail := d.drafted(m, dr, c)
	if fail != nil {
		return nil, fail
	}
	return d.publish(m, dr, c, byDefault), nil
}

func (d *Discord) publish(m Message, dr draft, c *Channel, byDefault *allowedMentions) *Message {
	m.Silent = dr.Flags.value&flagSilent != 0
	if !m.Private {
		m.Pings = d.pinged(m.mentioning(), cmp.Or(dr.AllowedMentions, byDefault), c)
	}
	d.history.add(&m)
	d.tell(Event{Kind: Posted, Message: m})
	return &m
}

// edit changes m in place. Filling in a placeholder counts as posting it.
func (d *Discord) edit(m *Message, dr draft, c *Channel) *failure {
	if c.Archived && !m.Private {
		return refusal(ThreadArchived)
	}
	if dr.Flags.value&flagEphemeral != 0 && !m.Private {
		return breach(InvalidFormBody, "an edit cannot make a public message ephemeral")
	}
	edited, fail := d.drafted(*m, dr, c)
	if fail != nil {
		return fail
	}
	kind := Edited
	if m.Loading {
		kind = Posted
	}
	edited.Edited, edited.Loading = !m.Loading, false
	*m = edited
	d.history.stamp(m)
	d.tell(Event{Kind: kind, Message: *m})
	return nil
}

func (d *Discord) remove(m *Message) {
	d.history.remove(m.ID)
	d.tell(Event{Kind: Deleted, Message: *m})
}
