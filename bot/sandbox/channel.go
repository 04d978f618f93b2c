package sandbox

import (
	"cmp"
	"slices"
	"strings"
)

// ChannelKind is Discord's channel type.
type ChannelKind int

// The kinds of channel that the sandbox has.
const (
	TextChannel   ChannelKind = 0
	DirectMessage ChannelKind = 1
	PublicThread  ChannelKind = 11
	PrivateThread ChannelKind = 12
)

// A Channel is a snapshot of a text channel, a thread or a DM.
type Channel struct {
	ID     ID          `json:"id"`
	Kind   ChannelKind `json:"kind"`
	Name   string      `json:"name"`
	Server ID          `json:"server,omitempty"`
	// Bot is what the bot may do in a text channel and in its threads.
	Bot Permissions `json:"bot,omitempty"`

	Parent         ID   `json:"parent,omitempty"`
	Archived       bool `json:"archived,omitempty"`
	Locked         bool `json:"locked,omitempty"`
	ArchiveMinutes int  `json:"archive_minutes,omitempty"`
	// Posts counts the bot's messages in a thread, apart from its replies.
	Posts int `json:"posts,omitempty"`

	// Recipient is the player at the other end of a DM.
	Recipient ID `json:"recipient,omitempty"`
}

// IsThread reports whether the channel is a thread.
func (c Channel) IsThread() bool { return c.Kind == PublicThread || c.Kind == PrivateThread }

// Channel returns the id of the text channel with this name, creating it if
// there is none. The id follows from the name.
func (s *Server) Channel(name string) ID {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	name = strings.ToLower(strings.TrimPrefix(name, "#"))
	id := derivedID("channel"+s.id.String(), name)
	if name == "general" {
		id = s.general
	}
	if s.d.channels[id] == nil {
		c := &Channel{ID: id, Server: s.id, Name: name, Bot: invited}
		s.d.channels[id] = c
		s.d.dispatchGuildEvent("CHANNEL_CREATE", s.d.wireChannel(c))
	}
	return id
}

// Channel looks up a channel that has not been deleted.
func (d *Discord) Channel(id ID) (Channel, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c, ok := d.channels[id]
	if !ok {
		return Channel{}, false
	}
	return *c, true
}

// channelsWhere is ordered by id, which for threads is by age.
func (d *Discord) channelsWhere(match func(*Channel) bool) []Channel {
	var found []Channel
	for _, c := range d.channels {
		if match(c) {
			found = append(found, *c)
		}
	}
	slices.SortFunc(found, func(a, b Channel) int { return cmp.Compare(a.ID, b.ID) })
	return found
}

// Grant gives the bot permissions in a channel. For a thread that means its parent.
func (d *Discord) Grant(channel ID, p Permissions) {
	d.changePermissions(channel, func(c *Channel) { c.Bot |= p })
}

// Revoke takes permissions from the bot in a channel. For a thread that means its parent.
func (d *Discord) Revoke(channel ID, p Permissions) {
	d.changePermissions(channel, func(c *Channel) { c.Bot &^= p })
}

func (d *Discord) changePermissions(id ID, change func(*Channel)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if c, ok := d.channels[id]; ok && c.Server != 0 {
		c = d.channels[cmp.Or(c.Parent, id)]
		change(c)
		d.dispatchGuildEvent("CHANNEL_UPDATE", d.wireChannel(c))
	}
}

func (d *Discord) botPermissions(c *Channel) Permissions {
	if c.Kind == DirectMessage {
		return inDirectMessages
	}
	holder, ok := d.channels[cmp.Or(c.Parent, c.ID)]
	switch {
	case !ok:
		return 0
	case holder.Bot.Has(Administrator):
		return allPermissions
	}
	return holder.Bot
}

// Archive archives a thread. The bot's next post there reopens it.
func (d *Discord) Archive(thread ID) { d.changeThread(thread, true, false) }

// Lock archives a thread so that only Manage Threads can reopen it.
func (d *Discord) Lock(thread ID) { d.changeThread(thread, true, true) }

// Reopen undoes [Discord.Archive] and [Discord.Lock].
func (d *Discord) Reopen(thread ID) { d.changeThread(thread, false, false) }

func (d *Discord) changeThread(id ID, archived, locked bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if c, ok := d.channels[id]; ok && c.IsThread() {
		d.setThread(c, archived, locked)
	}
}

func (d *Discord) setThread(c *Channel, archived, locked bool) {
	c.Archived, c.Locked = archived, locked
	d.dispatchGuildEvent("THREAD_UPDATE", d.wireChannel(c))
}

// Delete removes a thread, or a channel with its threads.
func (d *Discord) Delete(channel ID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c, ok := d.channels[channel]
	if !ok {
		return
	}
	delete(d.channels, channel)
	if c.IsThread() {
		d.dispatchGuildEvent("THREAD_DELETE", object{"id": c.ID, "guild_id": c.Server, "parent_id": c.Parent, "type": c.Kind})
		return
	}
	for id, thread := range d.channels {
		if thread.Parent == channel {
			delete(d.channels, id)
		}
	}
	d.dispatchGuildEvent("CHANNEL_DELETE", d.wireChannel(c))
}

// directChannel returns the bot's DM with a player, which always has the same id.
func (d *Discord) directChannel(u *user) *Channel {
	id := derivedID("dm", u.Name)
	if d.channels[id] == nil {
		d.channels[id] = &Channel{ID: id, Kind: DirectMessage, Name: u.Name, Recipient: u.ID}
	}
	return d.channels[id]
}

// canSee is false for private threads, to which the sandbox adds nobody.
func (d *Discord) canSee(player ID, c *Channel) bool {
	if c.Kind == DirectMessage {
		return c.Recipient == player
	}
	return c.Kind != PrivateThread && d.servers[c.Server].isMember(player)
}
