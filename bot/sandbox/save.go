package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
)

const (
	saveFormat    = 1
	savedMessages = 500
	// savedFileBytes is spent on the newest files; older ones keep only their names.
	savedFileBytes = 12 << 20
)

type saved struct {
	Format   int           `json:"format"`
	Users    []user        `json:"users"`
	Servers  []savedServer `json:"servers"`
	Channels []Channel     `json:"channels"`
	Messages []Message     `json:"messages"`
	// Members lacks a thread that was saved when only the bot could be in one.
	Members []savedThread `json:"thread_members,omitempty"`
}

type savedThread struct {
	ID      ID   `json:"id"`
	Members []ID `json:"members"`
}

type savedServer struct {
	ID      ID            `json:"id"`
	Name    string        `json:"name"`
	General ID            `json:"general"`
	Owner   ID            `json:"owner"`
	HasBot  bool          `json:"has_bot"`
	Locale  Locale        `json:"locale,omitempty"`
	Members []savedMember `json:"members"`
}

type savedMember struct {
	ID          ID          `json:"id"`
	Permissions Permissions `json:"permissions"`
}

// Save writes the players, servers, channels and newest messages to a file,
// replacing it whole or not at all. Commands, overrides and faults are not kept.
func (d *Discord) Save(path string) error {
	draft := path + ".new"
	err := os.WriteFile(draft, mustJSON(d.snapshot()), 0o600)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		return fmt.Errorf("save the sandbox: %w", err)
	}
	return nil
}

func (d *Discord) snapshot() saved {
	d.mu.Lock()
	defer d.mu.Unlock()
	state := saved{Format: saveFormat, Channels: d.channelsWhere(func(*Channel) bool { return true })}
	for _, u := range d.users {
		state.Users = append(state.Users, *u)
	}
	for _, s := range d.servers {
		server := savedServer{ID: s.id, Name: s.name, General: s.general, Owner: s.owner, HasBot: s.hasBot, Locale: s.locale}
		for id, permissions := range s.members {
			server.Members = append(server.Members, savedMember{id, permissions})
		}
		state.Servers = append(state.Servers, server)
	}
	for thread, members := range d.threadMembers {
		state.Members = append(state.Members, savedThread{thread, slices.Clone(members)})
	}
	room := savedFileBytes
	for _, kept := range slices.Backward(d.history.messages) {
		if kept.Loading || len(state.Messages) == savedMessages {
			continue
		}
		m := *kept
		m.Files = slices.Clone(m.Files)
		for i := range m.Files {
			if room -= len(m.Files[i].Data); room < 0 {
				m.Files[i].Data = nil
			}
		}
		state.Messages = append(state.Messages, m)
	}
	slices.Reverse(state.Messages)
	return state
}

// Load restores what Save wrote, into a sandbox that nobody has used yet. A
// missing file is no error, and a damaged one changes nothing.
func (d *Discord) Load(path string) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("load the sandbox: %w", err)
	}
	var state saved
	if json.Unmarshal(data, &state) != nil || state.Format != saveFormat || !state.consistent() {
		return fmt.Errorf("%s is damaged or from another version; delete it to start with empty channels", path)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, u := range state.Users {
		d.users[u.ID] = &u
	}
	for _, server := range state.Servers {
		s := d.servers[server.ID]
		if s == nil {
			s = d.addServer(server.ID, server.General, server.Name)
		}
		s.owner, s.hasBot, s.locale = server.Owner, server.HasBot, server.Locale
		for _, member := range server.Members {
			s.members[member.ID] = member.Permissions
		}
	}
	clear(d.channels)
	for _, c := range state.Channels {
		d.channels[c.ID] = &c
		d.join(c.creator(), &c)
	}
	for _, thread := range state.Members {
		d.threadMembers[thread.ID] = thread.Members
	}
	for _, m := range state.Messages {
		version := m.Version
		d.history.add(&m)
		m.Version, d.history.version = version, max(version, d.history.version)
	}
	return nil
}

// consistent reports whether every id that the sandbox will follow leads somewhere.
func (s saved) consistent() bool {
	users, servers, channels := map[ID]bool{}, map[ID]bool{}, map[ID]bool{}
	for _, u := range s.Users {
		users[u.ID] = true
	}
	for _, c := range s.Channels {
		channels[c.ID] = true
	}
	for _, server := range s.Servers {
		servers[server.ID] = true
		if slices.ContainsFunc(server.Members, func(m savedMember) bool { return !users[m.ID] }) {
			return false
		}
	}
	for _, thread := range s.Members {
		if !channels[thread.ID] || slices.ContainsFunc(thread.Members, func(id ID) bool { return !users[id] }) {
			return false
		}
	}
	for _, m := range s.Messages {
		var f form
		if f.checkLayout(m.Layout); len(f.problems) > 0 {
			return false
		}
	}
	return !slices.ContainsFunc(s.Channels, func(c Channel) bool {
		if c.Kind == DirectMessage {
			return !users[c.Recipient] || c.Server != 0
		}
		return !servers[c.Server] || c.Parent != 0 && !channels[c.Parent] || c.Owner != 0 && !users[c.Owner]
	})
}
