package sandbox

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxThreadMembers      = 1000
	defaultArchiveMinutes = 4320
)

// threadKinds lists the threads that a channel can have, the public kind first.
func (k ChannelKind) threadKinds() []ChannelKind {
	switch k {
	case TextChannel:
		return []ChannelKind{PublicThread, PrivateThread}
	case AnnouncementChannel:
		return []ChannelKind{AnnouncementThread}
	case ForumChannel, MediaChannel:
		return []ChannelKind{PublicThread}
	default:
		return nil
	}
}

func (c Channel) creator() ID { return cmp.Or(c.Owner, BotID) }

// OpenThread opens a thread, or a post, in the player's channel, and returns its id.
// Nobody else is in a private one, the bot included, until [Player.AddToThread].
// The error is a [*Refusal].
func (p Player) OpenThread(name string, private bool) (ID, error) {
	d := p.d
	d.mu.Lock()
	defer d.mu.Unlock()
	parent, ok := d.channels[p.channel]
	if !ok || !d.canSee(p.id, parent) {
		return 0, refuse("That channel is gone, or you are not in its server.")
	}
	kinds := parent.Kind.threadKinds()
	switch {
	case len(kinds) == 0:
		return 0, refuse("#%s cannot have threads.", parent.Name)
	case private && !slices.Contains(kinds, PrivateThread):
		return 0, refuse("#%s cannot have private threads.", parent.Name)
	case strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > 100:
		return 0, refuse("A thread's name has 1 to 100 characters.")
	}
	thread := &Channel{
		ID: newID(), Kind: kinds[0], Name: name, Server: parent.Server, Parent: parent.ID,
		Owner: p.id, ArchiveMinutes: defaultArchiveMinutes,
	}
	if private {
		thread.Kind = PrivateThread
	}
	d.addThread(thread)
	return thread.ID, nil
}

func (d *Discord) addThread(thread *Channel) {
	d.channels[thread.ID] = thread
	d.threadMembers[thread.ID] = []ID{thread.creator()}
	d.announce("THREAD_CREATE", thread)
}

// announce tells the bot of a channel, unless that is a private thread hidden from it.
func (d *Discord) announce(event string, c *Channel) {
	if !d.hiddenFromBot(c) {
		d.dispatchGuildEvent(event, d.wireChannel(c))
	}
}

func (d *Discord) hiddenFromBot(c *Channel) bool {
	return c.Kind == PrivateThread && !d.inThread(BotID, c) && !d.botPermissions(c).Has(ManageThreads)
}

// AddToThread adds a player, or the bot by [BotName], to the thread in which p
// types. The error is a [*Refusal].
func (p Player) AddToThread(name string) error {
	d := p.d
	d.mu.Lock()
	defer d.mu.Unlock()
	thread, ok := d.channels[p.channel]
	u, known := d.findUser(name)
	switch {
	case !ok || !thread.IsThread() || !d.canSee(p.id, thread):
		return refuse("You are not in a thread.")
	case thread.Archived:
		return refuse("This thread is archived.")
	case !known || !d.servers[thread.Server].has(u.ID):
		return refuse("There is no %s in this server.", name)
	}
	if d.join(u.ID, thread) && u.ID == BotID {
		d.announce("THREAD_CREATE", thread)
	}
	return nil
}

// ThreadMembers names the players in a thread, in the order in which they joined.
func (d *Discord) ThreadMembers(thread ID) []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	var names []string
	for _, id := range d.threadMembers[thread] {
		if id != BotID {
			names = append(names, d.users[id].Name)
		}
	}
	return names
}

func (d *Discord) inThread(user ID, thread *Channel) bool {
	return slices.Contains(d.threadMembers[thread.ID], user)
}

// join reports whether it added the user: c must be a thread with room that they are not in.
func (d *Discord) join(user ID, c *Channel) bool {
	if !c.IsThread() || d.inThread(user, c) || len(d.threadMembers[c.ID]) >= maxThreadMembers {
		return false
	}
	d.threadMembers[c.ID] = append(d.threadMembers[c.ID], user)
	return true
}

func (d *Discord) leaveThreads(user, server ID) {
	for thread, members := range d.threadMembers {
		if d.channels[thread].Server == server {
			d.threadMembers[thread] = slices.DeleteFunc(members, func(id ID) bool { return id == user })
		}
	}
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
	d.announce("THREAD_UPDATE", c)
}
