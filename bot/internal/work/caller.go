package work

import (
	"slices"

	"troubadour/db"
	"troubadour/internal/phrase"
)

// Caller is who is asking, and from where. The clock's has only a Server.
type Caller struct {
	Server      db.ServerID
	User        db.UserID
	Interaction db.InteractionID

	Channel db.ChannelID
	Parent  db.ChannelID // if Channel is a thread
	// Category is the one that holds the channel, where it is known.
	Category db.ChannelID
	// Secluded is set in a private thread.
	Secluded bool

	// What the bot may do there.
	CanPost, CanOpenThread bool
	// OpensThread holds a new battle's first post back for a moment, for the caller to call Housed.
	OpensThread bool

	// Language is that of the tables that the caller is given. Nil is English.
	Language *phrase.Language
	// ServerLanguage is what the server's public posts are to be in, should this be its first request.
	ServerLanguage db.Locale
}

// room is the channel that the caller is in, or whose thread they are in.
func (c Caller) room() db.ChannelID {
	if c.Parent != 0 {
		return c.Parent
	}
	return c.Channel
}

// PlaceOf is where a battle opened by the caller would post.
func PlaceOf(c Caller) db.Place {
	place := db.Place{Channel: c.Channel}
	if c.CanOpenThread {
		place.ThreadParent = c.room()
	}
	return place
}

// CanHostHere reports whether the bot can and may post where the caller is.
func (sc *Scope) CanHostHere() bool { return sc.Caller.CanPost && sc.ChannelAllowed() }

// ChannelAllowed checks the caller's place against the moderators' list, in which a channel stands for its threads and a category for its channels.
func (sc *Scope) ChannelAllowed() bool {
	c, allowed := sc.Caller, sc.Server.Settings.Channels
	return len(allowed) == 0 || slices.ContainsFunc(allowed, func(id db.ChannelID) bool { return id == c.Channel || id == c.Parent || id == c.Category })
}
