package discord

import (
	"context"
	"net/http"
)

// ChannelType is a kind of channel.
type ChannelType int

// The kinds of channel, with Discord's numbers.
const (
	TextChannel         ChannelType = 0
	DMChannel           ChannelType = 1
	VoiceChannel        ChannelType = 2
	GroupDMChannel      ChannelType = 3
	CategoryChannel     ChannelType = 4
	AnnouncementChannel ChannelType = 5
	AnnouncementThread  ChannelType = 10
	PublicThread        ChannelType = 11 // of a text channel, or a post in a forum or media channel
	PrivateThread       ChannelType = 12
	StageChannel        ChannelType = 13
	ForumChannel        ChannelType = 15
	MediaChannel        ChannelType = 16
)

// TakesThreads reports whether StartThread can open a thread in such a channel.
func (t ChannelType) TakesThreads() bool { return t == TextChannel }

// Channel is a channel or a thread.
type Channel struct {
	ID       ID
	Thread   bool
	Parent   ID // of a thread
	Type     ChannelType
	Category ID   // of a channel that is no thread, if it is in one
	Private  bool // whether it is a private thread
	Guild    ID   // zero for a direct message, and where Discord leaves it out of an interaction
	Archived bool // of a thread
	Locked   bool // of a thread
}

type wireChannel struct {
	ID     ID          `json:"id"`
	Type   ChannelType `json:"type"`
	Parent ID          `json:"parent_id"`
	Guild  ID          `json:"guild_id"`
	Thread struct {
		Archived bool `json:"archived"`
		Locked   bool `json:"locked"`
	} `json:"thread_metadata"`
}

func (w wireChannel) channel() Channel {
	if w.Type == AnnouncementThread || w.Type == PublicThread || w.Type == PrivateThread {
		return Channel{
			ID: w.ID, Type: w.Type, Guild: w.Guild, Thread: true, Parent: w.Parent,
			Private: w.Type == PrivateThread, Archived: w.Thread.Archived, Locked: w.Thread.Locked,
		}
	}
	return Channel{ID: w.ID, Type: w.Type, Guild: w.Guild, Category: w.Parent}
}

// Channel looks up a channel or thread that the bot can see.
func (c *Client) Channel(ctx context.Context, id ID) (Channel, error) {
	wire, err := fetch[wireChannel](ctx, c, botRequest(http.MethodGet, "/channels/{channel}", id))
	return wire.channel(), err
}
