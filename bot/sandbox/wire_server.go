package sandbox

import (
	"cmp"
	"slices"
)

type wireMember struct {
	User *wireUser `json:"user,omitempty"`
	// Permissions are given only in an interaction.
	Permissions  Permissions `json:"permissions,omitempty"`
	Roles        [1]ID       `json:"roles"`
	JoinedAt     string      `json:"joined_at"`
	Flags        int         `json:"flags"`
	Pending      bool        `json:"pending"`
	Deaf         *bool       `json:"deaf,omitempty"`
	Mute         *bool       `json:"mute,omitempty"`
	Nick         null        `json:"nick"`
	Avatar       null        `json:"avatar"`
	Banner       null        `json:"banner"`
	PremiumSince null        `json:"premium_since"`
	TimedOut     null        `json:"communication_disabled_until"`
}

// The bot and the players each have a role, and @everyone has no permissions, so
// that the bot holds only what its invite asks for.
func (s *Server) botRole() ID    { return derivedID("bot role", s.id.String()) }
func (s *Server) playerRole() ID { return derivedID("player role", s.id.String()) }

// wireMember is the partial member that an option resolves to.
func (s *Server) wireMember(id ID) *wireMember {
	if id == BotID {
		return &wireMember{Permissions: invited, Roles: [1]ID{s.botRole()}, JoinedAt: longAgo}
	}
	return &wireMember{Permissions: s.permissionsOf(id), Roles: [1]ID{s.playerRole()}, JoinedAt: longAgo}
}

func (s *Server) wireWholeMember(u *user) *wireMember {
	w := s.wireMember(u.ID)
	w.User, w.Permissions, w.Deaf, w.Mute = u.wire(), 0, new(false), new(false)
	return w
}

func wireRole(id ID, name string, position int, p Permissions) object {
	return object{
		"id": id, "name": name, "position": position, "permissions": p, "flags": 0, "icon": nil, "unicode_emoji": nil,
		"color": 0, "colors": object{"primary_color": 0, "secondary_color": nil, "tertiary_color": nil},
		"hoist": false, "managed": false, "mentionable": false,
	}
}

// channelsByServer orders each server's channels and threads by id.
func (d *Discord) channelsByServer() map[ID][]*Channel {
	grouped := map[ID][]*Channel{}
	for _, c := range d.channels {
		grouped[c.Server] = append(grouped[c.Server], c)
	}
	for _, channels := range grouped {
		slices.SortFunc(channels, func(a, b *Channel) int { return cmp.Compare(a.ID, b.ID) })
	}
	return grouped
}

// announceServers sends a GUILD_CREATE for each, if the bot has asked for them.
func (d *Discord) announceServers(servers ...*Server) {
	if s := d.gateway.session; s == nil || s.intents&guildsIntent == 0 {
		return
	}
	channels := d.channelsByServer()
	for _, s := range servers {
		d.dispatchGuildEvent("GUILD_CREATE", s.wire(channels[s.id]))
	}
}

// wire has every channel, seen or not, but only the active threads that the bot sees.
func (s *Server) wire(all []*Channel) object {
	channels := []object{}
	for _, c := range all {
		if !c.IsThread() {
			channels = append(channels, s.d.wireChannel(c))
		}
	}
	own := wireRole(s.botRole(), BotName, 2, invited)
	own["managed"], own["tags"] = true, object{"bot_id": BotID}
	return object{
		"id": s.id, "name": s.name, "owner_id": s.owner, "unavailable": false, "joined_at": longAgo, "member_count": len(s.members) + 1,
		"roles":    []object{wireRole(s.id, "@everyone", 0, 0), wireRole(s.playerRole(), "Players", 1, everyMember), own},
		"members":  []*wireMember{s.wireWholeMember(s.d.users[BotID])},
		"channels": channels, "threads": s.d.activeThreads(all),
	}
}

// wireChannel gives a thread's parent by id alone: not its type, nor its category.
func (d *Discord) wireChannel(c *Channel) object {
	if c.Kind == DirectMessage {
		return object{"id": c.ID, "type": c.Kind, "flags": 0, "recipients": []*wireUser{d.users[c.Recipient].wire()}}
	}
	w := object{"id": c.ID, "type": c.Kind, "flags": 0, "guild_id": c.Server, "name": c.Name, "parent_id": nil}
	if parent := cmp.Or(c.Parent, c.Category); parent != 0 {
		w["parent_id"] = parent
	}
	if !c.IsThread() {
		w["position"], w["permission_overwrites"] = 0, c.wireOverwrites()
		return w
	}
	w["owner_id"], w["message_count"], w["total_message_sent"] = c.creator(), c.Posts, c.Posts
	w["member_count"] = min(len(d.threadMembers[c.ID]), 50) // Discord stops counting there.
	w["thread_metadata"] = object{
		"archived": c.Archived, "locked": c.Locked, "auto_archive_duration": c.ArchiveMinutes,
		"archive_timestamp": c.ID.created().UTC(),
	}
	return w
}

func (c Channel) wireOverwrites() []object {
	if c.Bot == invited {
		return []object{}
	}
	const forMember = 1
	return []object{{"id": BotID, "type": forMember, "allow": c.Bot &^ invited, "deny": invited &^ c.Bot}}
}

// wireChannelFor is a channel as an interaction of this player carries it.
func (d *Discord) wireChannelFor(player ID, c *Channel) object {
	w := d.wireChannel(c)
	if s, ok := d.servers[c.Server]; ok {
		w["permissions"] = s.permissionsOf(player)
		delete(w, "permission_overwrites")
	}
	return w
}
