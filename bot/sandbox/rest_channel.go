package sandbox

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"
)

// nonceLife stands for the "few minutes" in which Discord remembers a nonce.
const nonceLife = 3 * time.Minute

// reach returns the call's channel if the bot can see it.
func (d *Discord) reach(c *call) (*Channel, *failure) {
	if c.id("channel_id") == 0 {
		return nil, breach(InvalidFormBody, "channel id %q is not a snowflake", c.PathValue("channel_id"))
	}
	ch, ok := d.channels[c.id("channel_id")]
	switch {
	case !ok:
		return nil, refusal(UnknownChannel)
	case ch.Kind == DirectMessage:
		return ch, nil
	case !d.servers[ch.Server].hasBot || !d.botPermissions(ch).Has(ViewChannel):
		return nil, refusal(MissingAccess)
	}
	return ch, nil
}

func (d *Discord) getChannel(c *call) (response, *failure) {
	ch, fail := d.reach(c)
	if fail != nil {
		return response{}, fail
	}
	return success(d.wireChannel(ch)), nil
}

func (d *Discord) mayPost(ch *Channel, dr draft) *failure {
	if ch.Kind == DirectMessage {
		return d.mayDM(d.users[ch.Recipient])
	}
	send, has := SendMessages, d.botPermissions(ch)
	if ch.IsThread() {
		send = SendMessagesInThreads
	}
	switch {
	case !has.Has(send | dr.needs()):
		return refusal(MissingPermissions)
	case ch.Locked && !has.Has(ManageThreads):
		return refusal(ThreadLocked)
	case dr.Reference != nil && !has.Has(ReadMessageHistory):
		return refusal(ReplyNeedsHistory)
	}
	return nil
}

func (d *Discord) mayDM(u *user) *failure {
	if u.ClosedDMs {
		return refusal(CannotDM)
	}
	for _, s := range d.servers {
		if s.hasBot && s.isMember(u.ID) {
			return nil
		}
	}
	return refusal(NoSharedServer)
}

func (d *Discord) createMessage(c *call) (response, *failure) {
	ch, unreachable := d.reach(c)
	dr, malformed := c.draft()
	if fail := cmp.Or(unreachable, malformed); fail != nil {
		return response{}, fail
	}
	var f form
	nonce := ""
	if string(dr.Nonce) != "null" {
		nonce = strings.Trim(string(dr.Nonce), `"`)
	}
	f.text("nonce", nonce, 0, 25)
	f.require(dr.Flags.value&flagEphemeral == 0, "flags", "cannot make a channel message ephemeral")
	if fail := cmp.Or(f.failure(), d.mayPost(ch, dr)); fail != nil {
		return response{}, fail
	}
	earlier, repeated := d.nonces.get(nonce)
	if repeated && dr.EnforceNonce {
		return success(d.wireMessage(&earlier)), nil
	}
	m, fail := d.post(d.blankMessage(ch), dr, ch, channelMentions)
	if fail != nil {
		return response{}, fail
	}
	if nonce != "" && !repeated {
		d.nonces.add(nonce, *m)
	}
	if ch.IsThread() {
		ch.Posts++
	}
	if ch.Archived {
		d.setThread(ch, false, ch.Locked)
	}
	return success(d.wireMessage(m)), nil
}

func (d *Discord) editMessage(c *call) (response, *failure) {
	ch, unreachable := d.reach(c)
	dr, malformed := c.draft()
	if fail := cmp.Or(unreachable, malformed); fail != nil {
		return response{}, fail
	}
	m := d.history.find(c.id("message_id"))
	switch {
	case m == nil || m.Channel != ch.ID:
		return response{}, refusal(UnknownMessage)
	case m.Private && !m.Direct:
		return response{}, breach(UnknownMessage, "an ephemeral message can be edited only with an interaction's token")
	case !d.botPermissions(ch).Has(dr.needs()):
		return response{}, refusal(MissingPermissions)
	}
	if fail := d.edit(m, dr); fail != nil {
		return response{}, fail
	}
	return success(d.wireMessage(m)), nil
}

func (f *form) checkThread(name string, archiveMinutes int) {
	f.text("name", name, 1, 100)
	f.require(slices.Contains([]int{60, 1440, 4320, 10080}, archiveMinutes), "auto_archive_duration", "must be 60, 1440, 4320 or 10080")
}

func (d *Discord) startThread(c *call) (response, *failure) {
	body := struct {
		Name           string      `json:"name"`
		Kind           ChannelKind `json:"type"`
		ArchiveMinutes int         `json:"auto_archive_duration"`
	}{Kind: PrivateThread, ArchiveMinutes: 4320}
	parent, unreachable := d.reach(c)
	if fail := cmp.Or(unreachable, c.decode(&body)); fail != nil {
		return response{}, fail
	}
	thread := &Channel{ID: newID(), Kind: body.Kind, Name: body.Name, Server: parent.Server, Parent: parent.ID, ArchiveMinutes: body.ArchiveMinutes}
	var f form
	f.checkThread(body.Name, body.ArchiveMinutes)
	f.require(thread.IsThread(), "type", "must be 11 or 12")
	needed := CreatePublicThreads
	if body.Kind == PrivateThread {
		needed = CreatePrivateThreads
	}
	switch {
	case len(f.problems) > 0:
		return response{}, f.failure()
	case parent.Kind != TextChannel:
		return response{}, refusal(WrongChannelKind)
	case !d.botPermissions(parent).Has(needed):
		return response{}, refusal(MissingPermissions)
	}
	d.channels[thread.ID] = thread
	d.tell(Event{Kind: ThreadStarted, Thread: *thread})
	d.dispatchGuildEvent("THREAD_CREATE", d.wireChannel(thread))
	return response{status: http.StatusCreated, body: d.wireChannel(thread)}, nil
}

func (d *Discord) getThreads(c *call) (response, *failure) {
	server, known := d.servers[c.id("guild_id")]
	if !known || !server.hasBot {
		return response{}, refusal(UnknownServer)
	}
	active := []object{}
	for _, ch := range d.channels {
		if ch.Server == server.id && ch.IsThread() && !ch.Archived && d.botPermissions(ch).Has(ViewChannel) {
			active = append(active, d.wireChannel(ch))
		}
	}
	return success(object{"threads": active, "members": []object{}, "has_more": false}), nil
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
	switch {
	case !ch.IsThread(), body.Locked != ch.Locked && !manages:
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

// openDM succeeds even for closed DMs: as on Discord, it is the message that fails.
func (d *Discord) openDM(c *call) (response, *failure) {
	var body struct {
		Recipient ID `json:"recipient_id"`
	}
	if fail := c.decode(&body); fail != nil {
		return response{}, fail
	}
	u, ok := d.users[body.Recipient]
	switch {
	case body.Recipient == 0 || body.Recipient == BotID:
		return response{}, breach(InvalidFormBody, "recipient_id must name a player")
	case !ok:
		return response{}, refusal(UnknownUser)
	}
	return success(d.wireChannel(d.directChannel(u))), nil
}
