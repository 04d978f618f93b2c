package sandbox

import (
	"slices"
	"strings"
	"time"
)

// A Message is a snapshot of something that the bot sent. Its slices are
// shared, and must not be changed.
type Message struct {
	ID      ID `json:"id"`
	Channel ID `json:"channel"`
	// To names the player whom it answers, or who got it as a DM.
	To string `json:"to,omitempty"`
	// Command is the slash command that it answers, such as "/hero create".
	Command string `json:"command,omitempty"`
	// Origin is set if it answers an interaction.
	Origin Origin `json:"origin,omitzero"`
	// Private messages, which are ephemeral replies and DMs, are seen by To alone.
	Private bool `json:"private,omitempty"`
	Direct  bool `json:"direct,omitempty"`
	// Loading marks the placeholder of a deferred reply.
	Loading bool `json:"loading,omitempty"`

	Content string  `json:"content,omitempty"`
	Embeds  []Embed `json:"embeds,omitempty"`
	// Layout is set on a Components V2 message, which has no Content or Embeds.
	Layout []Component `json:"layout,omitempty"`
	// Rows holds every button and menu, those of a Layout too.
	Rows []Component `json:"rows,omitempty"`
	// Files holds every attachment. A player sees those of [Message.Shown].
	Files []File `json:"files,omitempty"`

	// Pings names the players whom its mentions reached when it was posted,
	// and has "everyone" or "role" for those mentions. Edits ping nobody.
	Pings []string `json:"pings,omitempty"`
	// Silent pings leave a badge but make no notification.
	Silent bool `json:"silent,omitempty"`

	Sent   time.Time `json:"sent"`
	Edited bool      `json:"edited,omitempty"`
	// Version rises across the sandbox with every post and edit.
	Version int `json:"version"`
}

// An Origin is the interaction that a message answers.
type Origin struct {
	Interaction ID `json:"interaction"`
	// Pressed is the message whose button or menu was used.
	Pressed ID `json:"pressed,omitempty"`
	// Original is the first answer, on a followup.
	Original ID `json:"original,omitempty"`
	// Asked is the interaction that opened the modal, if this answers its submission.
	Asked ID `json:"asked,omitempty"`
}

func (m Message) empty() bool {
	return m.Content == "" && len(m.Embeds)+len(m.Rows)+len(m.Layout)+len(m.Files) == 0
}

// mentioning is the text in which a mention notifies.
func (m Message) mentioning() string { return m.Content + strings.Join(displayedTexts(m.Layout), "\n") }

// Text joins the content, the text displays and the text of the embeds, a part to a line.
func (m Message) Text() string {
	parts := []string{m.mentioning()}
	for _, e := range m.Embeds {
		parts = append(parts, e.texts()...)
	}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), "\n")
}

// Buttons lists the message's buttons in reading order.
func (m Message) Buttons() []Component { return m.components(Button) }

// Menus lists the message's select menus in reading order.
func (m Message) Menus() []Component { return m.components(Menu) }

// Button finds the button with exactly this caption.
func (m Message) Button(caption string) (Component, bool) { return captioned(m.Buttons(), caption) }

// Menu finds the select menu with exactly this placeholder.
func (m Message) Menu(placeholder string) (Component, bool) { return captioned(m.Menus(), placeholder) }

func captioned(among []Component, caption string) (Component, bool) {
	for _, c := range among {
		if c.Caption() == caption {
			return c, true
		}
	}
	return Component{}, false
}

func (m Message) components(kind ComponentKind) []Component {
	var found []Component
	for _, row := range m.Rows {
		for _, c := range row.Components {
			if c.Kind == kind {
				found = append(found, c)
			}
		}
	}
	return found
}

// history holds messages in the order of their ids. An edit replaces a
// message's fields and never writes to its slices, so snapshots stay valid.
type history struct {
	most     int
	off      bool
	version  int
	messages []*Message
	// chosen holds the choices that players have made in each message since it last changed.
	chosen map[ID]map[playersMenu]string
}

func (h *history) stamp(m *Message) {
	h.version++
	m.Version = h.version
	delete(h.chosen, m.ID)
}

func (h *history) add(m *Message) {
	h.stamp(m)
	if h.off {
		return
	}
	h.messages = append(h.messages, m)
	if h.most > 0 && len(h.messages) > h.most {
		h.remove(h.messages[0].ID)
	}
}

func (h *history) index(id ID) int {
	for i, m := range slices.Backward(h.messages) {
		if m.ID == id {
			return i
		}
	}
	return -1
}

func (h *history) find(id ID) *Message {
	if i := h.index(id); i >= 0 {
		return h.messages[i]
	}
	return nil
}

func (h *history) remove(id ID) {
	delete(h.chosen, id)
	if i := h.index(id); i >= 0 {
		h.messages = slices.Delete(h.messages, i, i+1)
	}
}

// Messages lists every kept message, private ones too, oldest first.
func (d *Discord) Messages() []Message {
	d.mu.Lock()
	defer d.mu.Unlock()
	var all []Message
	for _, m := range d.history.messages {
		all = append(all, *m)
	}
	return all
}
