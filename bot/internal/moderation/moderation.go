package moderation

import (
	"troubadour/bot/internal/work"
)

// Moderator does what only a server's moderators may. It checks no permission:
// Discord does that, with the server's own overrides, before it sends the command.
type Moderator struct {
	core   *work.Core
	caller work.Caller
}

// Moderator acts for a caller whom Discord has let use the moderators' command.
func (a Area) Moderator(c work.Caller) Moderator {
	c.User = 0 // a ban stops a player from playing, not from moderating
	return Moderator{a.Core, c}
}
