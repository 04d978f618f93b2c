package sandbox

import (
	"slices"
	"strings"
)

// ShowPreviews turns the player's link previews on or off. Without them,
// Discord's client draws no embeds.
func (p Player) ShowPreviews(show bool) {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	p.d.users[p.id].NoPreviews = !show
}

// view is a message as the player's client draws it.
func (p Player) view(m Message) Message {
	if p.d.users[p.id].NoPreviews {
		return m.withoutEmbeds()
	}
	return m
}

// AsSeen returns m without its embeds if all who can see it have turned link previews off.
func (d *Discord) AsSeen(m Message) Message {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(m.Embeds) == 0 {
		return m
	}
	seen := m
	for _, u := range d.users {
		if p := (Player{d: d, id: u.ID, name: u.Name}); !u.isBot() && p.sees(&m) {
			if seen = p.view(m); !u.NoPreviews {
				break
			}
		}
	}
	return seen
}

// withoutEmbeds also lacks the pictures that the embeds hold.
func (m Message) withoutEmbeds() Message {
	for _, e := range m.Embeds {
		m.Files = slices.DeleteFunc(slices.Clone(m.Files), func(f File) bool {
			return e.Image.URL == uploadScheme+f.Name || e.Thumbnail.URL == uploadScheme+f.Name
		})
	}
	m.Embeds = nil
	return m
}

// A playersMenu is one menu of a message, on one player's client.
type playersMenu struct {
	player   ID
	customID string
}

// choose records a choice in a menu, and reports whether it differs from what
// the player's client has shown there since the message last changed.
func (h *history) choose(player ID, press Press) bool {
	id := press.Message.ID
	if h.find(id) == nil {
		return true
	}
	if h.chosen[id] == nil {
		h.chosen[id] = map[playersMenu]string{}
	}
	menu, choice := playersMenu{player, press.Component.CustomID}, strings.Join(slices.Sorted(slices.Values(press.Values)), "\x00")
	before, chose := h.chosen[id][menu]
	h.chosen[id][menu] = choice
	return !chose || before != choice
}

// unchoose forgets a choice that could not be sent.
func (h *history) unchoose(player ID, press Press) {
	delete(h.chosen[press.Message.ID], playersMenu{player, press.Component.CustomID})
}
