package sandbox

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

type user struct {
	ID         ID     `json:"id"`
	Name       string `json:"name"`
	ClosedDMs  bool   `json:"closed_dms,omitempty"`
	NoPreviews bool   `json:"no_previews,omitempty"`
	Bot        bool   `json:"bot,omitempty"`
	Locale     Locale `json:"locale,omitempty"`
}

func (u *user) isBot() bool { return u.Bot || u.ID == BotID }

// A Server is a Discord guild.
type Server struct {
	d       *Discord
	id      ID
	name    string
	general ID

	owner     ID
	members   map[ID]Permissions
	overrides map[override]bool
	hasBot    bool
	locale    Locale
}

type override struct {
	command string
	player  ID
}

// Home returns the server that every sandbox starts with.
func (d *Discord) Home() *Server { return d.Server(HomeName) }

// Server returns the server with this name. A new one starts with the bot and
// a #general. Its ids follow from the name.
func (d *Discord) Server(name string) *Server {
	d.mu.Lock()
	defer d.mu.Unlock()
	id := derivedID("server", name)
	if strings.EqualFold(name, HomeName) {
		id = HomeID
	}
	if s, ok := d.servers[id]; ok {
		return s
	}
	s := d.addServer(id, derivedID("channel"+id.String(), "general"), name)
	d.announceServers(s)
	return s
}

func (d *Discord) addServer(id, general ID, name string) *Server {
	s := &Server{
		d: d, id: id, name: name, general: general, hasBot: true,
		members: map[ID]Permissions{}, overrides: map[override]bool{},
	}
	d.servers[id] = s
	d.channels[general] = &Channel{ID: general, Server: id, Name: "general", Bot: invited}
	return s
}

// serversWithBot is ordered by id.
func (d *Discord) serversWithBot() []*Server {
	var found []*Server
	for _, id := range slices.Sorted(maps.Keys(d.servers)) {
		if s := d.servers[id]; s.hasBot {
			found = append(found, s)
		}
	}
	return found
}

// ID returns the guild's id.
func (s *Server) ID() ID { return s.id }

// General returns the id of the server's #general.
func (s *Server) General() ID { return s.general }

// Player is short for Home().Player(name).
func (d *Discord) Player(name string) Player { return d.Home().Player(name) }

// Player returns the named player, in #general, and makes them a member if
// they are not one. The first to join owns the server.
func (s *Server) Player(name string) Player {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	id := UserID(name)
	if s.d.users[id] == nil {
		s.d.users[id] = &user{ID: id, Name: name}
	}
	if s.owner == 0 && !s.d.users[id].Bot {
		s.owner = id
	}
	if _, ok := s.members[id]; !ok {
		s.members[id] = everyMember
	}
	return Player{d: s.d, id: id, name: s.d.users[id].Name, channel: s.general}
}

// AddOtherBot puts another application's bot in the server, for players to name
// in an option. It fails if the name is a player's or [BotName].
func (s *Server) AddOtherBot(name string) (ID, error) {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	if u, taken := s.d.findUser(name); taken && !u.Bot {
		return 0, fmt.Errorf("the name %s is taken; choose another for the bot", name)
	}
	id := UserID(name)
	s.d.users[id], s.members[id] = &user{ID: id, Name: name, Bot: true}, everyMember
	return id, nil
}

// Players names the members who are not bots: the owner, then the others in alphabetical order.
func (s *Server) Players() []string {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	return s.players()
}

func (s *Server) players() []string {
	var owner, others []string
	for id := range s.members {
		if id == s.owner {
			owner = append(owner, s.d.users[id].Name)
		} else if !s.d.users[id].Bot {
			others = append(others, s.d.users[id].Name)
		}
	}
	slices.Sort(others)
	return append(owner, others...)
}

// UserName returns the name of a player, present or gone, or of the bot.
func (d *Discord) UserName(id ID) (string, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	u, ok := d.users[id]
	if !ok {
		return "", false
	}
	return u.Name, true
}

// Leave takes a player out of the server. Discord does not tell a bot without
// privileged intents.
func (s *Server) Leave(player string) {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	delete(s.members, UserID(player))
	s.d.leaveThreads(UserID(player), s.id)
}

// Promote gives a player further permissions, such as [ManageServer].
func (s *Server) Promote(player string, granted Permissions) {
	id := s.Player(player).id
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.members[id] |= granted
}

// Override allows or denies a top-level command to a player, whatever its
// default permissions, as a server's Integrations page can.
func (s *Server) Override(command, player string, allowed bool) {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.overrides[override{strings.TrimPrefix(command, "/"), UserID(player)}] = allowed
}

func (s *Server) permissionsOf(player ID) Permissions {
	if player == s.owner || s.members[player].Has(Administrator) {
		return allPermissions
	}
	return s.members[player]
}

func (s *Server) isMember(player ID) bool {
	_, ok := s.members[player]
	return ok
}

// has is isMember that counts the bot too.
func (s *Server) has(user ID) bool { return s.isMember(user) || user == BotID && s.hasBot }

// RemoveBot kicks the bot from the server.
func (s *Server) RemoveBot() {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.hasBot = false
	s.d.dispatchGuildEvent("GUILD_DELETE", object{"id": s.id})
}

// AddBot invites the bot back, or ends an [Server.Outage].
func (s *Server) AddBot() {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.hasBot = true
	s.d.announceServers(s)
}

// Outage tells the bot that the server is unavailable, which is not a removal.
func (s *Server) Outage() {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.d.dispatchGuildEvent("GUILD_DELETE", object{"id": s.id, "unavailable": true})
}
