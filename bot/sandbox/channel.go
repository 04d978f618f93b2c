package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// ChannelKind is Discord's channel type.
type ChannelKind int

// The kinds of channel that the sandbox has.
const (
	TextChannel         ChannelKind = 0
	DirectMessage       ChannelKind = 1
	VoiceChannel        ChannelKind = 2
	Category            ChannelKind = 4
	AnnouncementChannel ChannelKind = 5
	AnnouncementThread  ChannelKind = 10
	PublicThread        ChannelKind = 11
	PrivateThread       ChannelKind = 12
	StageChannel        ChannelKind = 13
	ForumChannel        ChannelKind = 15
	MediaChannel        ChannelKind = 16
)

// serverKinds are the channels that stand in a server's list.
var serverKinds = []ChannelKind{TextChannel, VoiceChannel, Category, AnnouncementChannel, StageChannel, ForumChannel, MediaChannel}

// holdsPosts reports whether the channel has only threads, each begun with a message.
func (k ChannelKind) holdsPosts() bool { return k == ForumChannel || k == MediaChannel }

// A Channel is a snapshot of a server's channel, a thread or a DM.
type Channel struct {
	ID     ID          `json:"id"`
	Kind   ChannelKind `json:"kind"`
	Name   string      `json:"name"`
	Server ID          `json:"server,omitempty"`
	// Bot is what the bot may do in a channel and in its threads.
	Bot Permissions `json:"bot,omitempty"`
	// Category is the one that a channel is in. A thread has none of its own.
	Category ID `json:"category,omitempty"`

	// Parent is the channel of a thread.
	Parent ID `json:"parent,omitempty"`
	// Owner is the player who opened a thread, or zero for the bot.
	Owner          ID   `json:"owner,omitempty"`
	Archived       bool `json:"archived,omitempty"`
	Locked         bool `json:"locked,omitempty"`
	ArchiveMinutes int  `json:"archive_minutes,omitempty"`
	// Posts counts the bot's messages in a thread, apart from its replies.
	Posts int `json:"posts,omitempty"`

	// Recipient is the player at the other end of a DM.
	Recipient ID `json:"recipient,omitempty"`
}

// IsThread reports whether the channel is a thread.
func (c Channel) IsThread() bool {
	return c.Kind == PublicThread || c.Kind == PrivateThread || c.Kind == AnnouncementThread
}

// HasChat reports whether messages go in the channel itself, as they do not in a category, forum or media channel.
func (c Channel) HasChat() bool { return c.Kind != Category && !c.Kind.holdsPosts() }

// Channel returns the id of the channel with this name, creating a text channel
// if there is none. The id follows from the name.
func (s *Server) Channel(name string) ID {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	c, exists := s.channelNamed(name)
	if !exists {
		s.d.channels[c.ID] = c
		s.d.announce("CHANNEL_CREATE", c)
	}
	return c.ID
}

// channelNamed returns the channel with this name, or else a text channel yet to be added.
func (s *Server) channelNamed(name string) (c *Channel, exists bool) {
	name = strings.ToLower(strings.TrimPrefix(name, "#"))
	id := derivedID("channel"+s.id.String(), name)
	if name == "general" {
		id = s.general
	}
	if c, ok := s.d.channels[id]; ok {
		return c, true
	}
	return &Channel{ID: id, Server: s.id, Name: name, Bot: invited}, false
}

// AddChannel makes a channel of any kind but a thread or a DM, inside a category
// unless that is zero. A new channel takes the category's permissions; one that
// exists with this name and kind is moved.
func (s *Server) AddChannel(name string, kind ChannelKind, category ID) (ID, error) {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	c, exists := s.channelNamed(name)
	holder := s.d.channels[category]
	switch {
	case c.Name == "" || utf8.RuneCountInString(c.Name) > 100:
		return 0, errors.New("a channel's name has 1 to 100 characters")
	case !slices.Contains(serverKinds, kind):
		return 0, fmt.Errorf("a server has no channels of type %d", kind)
	case exists && c.Kind != kind:
		return 0, fmt.Errorf("#%s is already a channel of another kind; choose another name", c.Name)
	case category != 0 && kind == Category:
		return 0, errors.New("a category cannot be inside another")
	case category != 0 && (holder == nil || holder.Kind != Category || holder.Server != s.id):
		return 0, fmt.Errorf("%v is not a category of this server", category)
	}
	c.Kind, c.Category = kind, category
	if exists {
		s.d.announce("CHANNEL_UPDATE", c)
		return c.ID, nil
	}
	if holder != nil {
		c.Bot = holder.Bot
	}
	s.d.channels[c.ID] = c
	s.d.announce("CHANNEL_CREATE", c)
	return c.ID, nil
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

// Grant gives the bot permissions in a channel. For a thread that means its parent,
// and for a category its channels too.
func (d *Discord) Grant(channel ID, p Permissions) {
	d.changePermissions(channel, func(c *Channel) { c.Bot |= p })
}

// Revoke takes permissions from the bot, where [Discord.Grant] would give them.
func (d *Discord) Revoke(channel ID, p Permissions) {
	d.changePermissions(channel, func(c *Channel) { c.Bot &^= p })
}

func (d *Discord) changePermissions(id ID, change func(*Channel)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if c, ok := d.channels[id]; ok && c.Server != 0 {
		for _, c := range append(d.inCategory(c), d.channels[cmp.Or(c.Parent, id)]) {
			change(c)
			d.announce("CHANNEL_UPDATE", c)
		}
	}
}

func (d *Discord) inCategory(category *Channel) []*Channel {
	if category.Kind != Category {
		return nil
	}
	return slices.DeleteFunc(d.channelsByServer()[category.Server], func(c *Channel) bool { return c.Category != category.ID })
}

func (d *Discord) botSees(c *Channel) bool {
	return d.botPermissions(c).Has(ViewChannel) && !d.hiddenFromBot(c)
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

// Delete removes a thread, or a channel with its threads. A category's channels remain.
func (d *Discord) Delete(channel ID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c, ok := d.channels[channel]
	if !ok {
		return
	}
	delete(d.channels, channel)
	delete(d.threadMembers, channel)
	if c.IsThread() {
		d.dispatchGuildEvent("THREAD_DELETE", object{"id": c.ID, "guild_id": c.Server, "parent_id": c.Parent, "type": c.Kind})
		return
	}
	for id, thread := range d.channels {
		if thread.Parent == channel {
			delete(d.channels, id)
			delete(d.threadMembers, id)
		}
	}
	for _, freed := range d.inCategory(c) {
		freed.Category = 0
		d.announce("CHANNEL_UPDATE", freed)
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

// canSee shows a private thread to its members alone.
func (d *Discord) canSee(player ID, c *Channel) bool {
	if c.Kind == DirectMessage {
		return c.Recipient == player
	}
	return (c.Kind != PrivateThread || d.inThread(player, c)) && d.servers[c.Server].isMember(player)
}
