package sandbox

import (
	"cmp"
	"net/http"
	"slices"
)

func (f *form) checkThread(name string, archiveMinutes int) {
	f.text("name", name, 1, 100)
	f.require(slices.Contains([]int{60, 1440, 4320, 10080}, archiveMinutes), "auto_archive_duration", "must be 60, 1440, 4320 or 10080")
}

// startThread does not blame the bot for the wrong kind of channel: a thread's
// payload does not say what its parent is, and a channel can be converted.
func (d *Discord) startThread(c *call) (response, *failure) {
	body := struct {
		Name           string      `json:"name"`
		Kind           ChannelKind `json:"type"`
		ArchiveMinutes int         `json:"auto_archive_duration"`
		Message        *draft      `json:"message"`
	}{Kind: PrivateThread, ArchiveMinutes: defaultArchiveMinutes}
	parent, unreachable := d.reach(c)
	if fail := cmp.Or(unreachable, c.decode(&body)); fail != nil {
		return response{}, fail
	}
	thread := &Channel{ID: newID(), Kind: body.Kind, Name: body.Name, Server: parent.Server, Parent: parent.ID, ArchiveMinutes: body.ArchiveMinutes}
	var f form
	f.checkThread(body.Name, body.ArchiveMinutes)
	f.require(thread.IsThread(), "type", "must be 10, 11 or 12")
	needed := CreatePublicThreads
	if body.Kind == PrivateThread {
		needed = CreatePrivateThreads
	}
	switch {
	case len(f.problems) > 0:
		return response{}, f.failure()
	case parent.Kind.holdsPosts() && body.Message == nil:
		return response{}, refusal(InvalidFormBody)
	case parent.Kind.holdsPosts():
		body.Message.uploads = c.uploads
		return d.startPost(thread, *body.Message)
	case !slices.Contains(parent.Kind.threadKinds(), thread.Kind):
		return response{}, refusal(WrongChannelKind)
	case !d.botPermissions(parent).Has(needed):
		return response{}, refusal(MissingPermissions)
	}
	d.addThread(thread)
	d.tell(Event{Kind: ThreadStarted, Thread: *thread})
	return response{status: http.StatusCreated, body: d.wireChannel(thread)}, nil
}

// startPost opens a thread in a forum or media channel. Its first message has the thread's id.
func (d *Discord) startPost(thread *Channel, dr draft) (response, *failure) {
	thread.Kind = PublicThread
	switch {
	case dr.Flags.value&flagEphemeral != 0:
		return response{}, breach(InvalidFormBody, "flags cannot make a post ephemeral")
	case !d.botPermissions(thread).Has(SendMessages | dr.needs()):
		return response{}, refusal(MissingPermissions)
	}
	first := d.blankMessage(thread)
	first.ID = thread.ID
	first, fail := d.drafted(first, dr, thread)
	if fail != nil {
		return response{}, fail
	}
	d.addThread(thread)
	d.tell(Event{Kind: ThreadStarted, Thread: *thread})
	m := d.publish(first, dr, thread, channelMentions)
	wire := d.wireChannel(thread)
	wire["message"] = d.wireMessage(m)
	return response{status: http.StatusCreated, body: wire}, nil
}

func (d *Discord) getThreads(c *call) (response, *failure) {
	server, fail := d.reachServer(c)
	if fail != nil {
		return response{}, fail
	}
	active := d.activeThreads(d.channelsByServer()[server.id])
	return success(object{"threads": active, "members": []object{}, "has_more": false}), nil
}

func (d *Discord) activeThreads(among []*Channel) []object {
	active := []object{}
	for _, c := range among {
		if c.IsThread() && !c.Archived && d.botSees(c) {
			active = append(active, d.wireChannel(c))
		}
	}
	return active
}

func (d *Discord) editChannel(c *call) (response, *failure) {
	ch, fail := d.reach(c)
	if fail != nil {
		return response{}, fail
	}
	body := struct {
		Name           string `json:"name"`
		Archived       bool   `json:"archived"`
		Locked         bool   `json:"locked"`
		ArchiveMinutes int    `json:"auto_archive_duration"`
	}{ch.Name, ch.Archived, ch.Locked, ch.ArchiveMinutes}
	if fail := c.decode(&body); fail != nil {
		return response{}, fail
	}
	var f form
	f.checkThread(body.Name, body.ArchiveMinutes)
	manages := d.botPermissions(ch).Has(ManageThreads)
	onlyReopens := !body.Archived && body.Name == ch.Name && body.ArchiveMinutes == ch.ArchiveMinutes
	entitled := ch.creator() == BotID || onlyReopens && d.inThread(BotID, ch)
	switch {
	case !ch.IsThread(), !manages && (body.Locked != ch.Locked || !entitled):
		return response{}, refusal(MissingPermissions)
	case len(f.problems) > 0:
		return response{}, f.failure()
	case ch.Locked && !manages:
		return response{}, refusal(ThreadLocked)
	case ch.Archived && body.Archived:
		return response{}, refusal(ThreadArchived)
	}
	ch.Name, ch.ArchiveMinutes = body.Name, body.ArchiveMinutes
	d.setThread(ch, body.Archived, body.Locked)
	return success(d.wireChannel(ch)), nil
}

// reachOpenThread returns the call's channel if it is a thread that can take members.
func (d *Discord) reachOpenThread(c *call) (*Channel, *failure) {
	ch, fail := d.reach(c)
	switch {
	case fail != nil:
		return nil, fail
	case !ch.IsThread():
		return nil, refusal(WrongChannelKind)
	case ch.Archived:
		return nil, refusal(ThreadArchived)
	}
	return ch, nil
}

func (d *Discord) joinThread(c *call) (response, *failure) {
	thread, fail := d.reachOpenThread(c)
	if fail != nil {
		return response{}, fail
	}
	d.join(BotID, thread)
	return noContent, nil
}

func (d *Discord) addThreadMember(c *call) (response, *failure) {
	thread, fail := d.reachOpenThread(c)
	if fail != nil {
		return response{}, fail
	}
	u, unknown := d.member(c, d.servers[thread.Server])
	switch fail := cmp.Or(d.mayPost(thread, draft{}), unknown); {
	case fail != nil:
		return response{}, fail
	case d.inThread(u.ID, thread):
		return noContent, nil
	case !d.join(u.ID, thread):
		return response{}, refusal(ThreadFull)
	}
	if !u.isBot() {
		d.tell(Event{Kind: MemberAdded, Thread: *thread, Player: u.Name})
	}
	return noContent, nil
}
