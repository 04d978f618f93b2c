package discord

import (
	"context"
	"net/http"
	"slices"
)

// overwrite changes the permissions of one role or member in a channel.
type overwrite struct {
	ID    ID          `json:"id"`
	Allow Permissions `json:"allow"`
	Deny  Permissions `json:"deny"`
}

// PermissionsIn works out what the bot, whose user id is self, may do in a channel that it can see. The guild
// is one from Guilds. A thread has its parent's permissions, so ask about the parent.
func (c *Client) PermissionsIn(ctx context.Context, guild Guild, channel, self ID) (Permissions, error) {
	place, err := fetch[struct {
		Overwrites []overwrite `json:"permission_overwrites"`
	}](ctx, c, botRequest(http.MethodGet, "/channels/{channel}", channel))
	if err != nil || len(place.Overwrites) == 0 {
		return guild.Permissions, err
	}
	member, err := fetch[struct {
		Roles []ID `json:"roles"`
	}](ctx, c, botRequest(http.MethodGet, memberPath, guild.ID, self))
	// @everyone, whose id is the guild's, yields to the roles, and they to the member.
	return overwritten(guild.Permissions, place.Overwrites, []ID{guild.ID}, member.Roles, []ID{self}), err
}

// overwritten applies each layer in turn. Within one, an allowance beats a denial.
func overwritten(p Permissions, overwrites []overwrite, layers ...[]ID) Permissions {
	for _, layer := range layers {
		var allow, deny Permissions
		for _, o := range overwrites {
			if slices.Contains(layer, o.ID) {
				allow, deny = allow|o.Allow, deny|o.Deny
			}
		}
		p = p&^deny | allow
	}
	return p
}
