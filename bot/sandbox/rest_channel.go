package sandbox

import (
	"cmp"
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
	case !d.servers[ch.Server].hasBot || !d.botSees(ch):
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
	case ch.Kind.holdsPosts():
		return refusal(ForumNeedsPost)
	case !ch.HasChat():
		return refusal(NotATextChannel)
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
	if u.ClosedDMs || u.isBot() {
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
		d.join(BotID, ch)
	}
	if ch.Archived {
		d.setThread(ch, false, ch.Locked)
	}
	return success(d.wireMessage(m)), nil
}

func (d *Discord) reachMessage(c *call) (*Channel, *Message, *failure) {
	ch, fail := d.reach(c)
	m := d.history.find(c.id("message_id"))
	switch {
	case fail != nil:
		return nil, nil, fail
	case m == nil || m.Channel != ch.ID:
		return nil, nil, refusal(UnknownMessage)
	case m.Private && !m.Direct:
		return nil, nil, breach(UnknownMessage, "an ephemeral message can be changed only with an interaction's token")
	}
	return ch, m, nil
}

func (d *Discord) editMessage(c *call) (response, *failure) {
	ch, m, unreachable := d.reachMessage(c)
	dr, malformed := c.draft()
	if fail := cmp.Or(malformed, unreachable); fail != nil {
		return response{}, fail
	}
	if !d.botPermissions(ch).Has(dr.needs()) {
		return response{}, refusal(MissingPermissions)
	}
	if fail := d.edit(m, dr, ch); fail != nil {
		return response{}, fail
	}
	return success(d.wireMessage(m)), nil
}

// deleteMessage works in an archived thread too.
func (d *Discord) deleteMessage(c *call) (response, *failure) {
	_, m, fail := d.reachMessage(c)
	if fail != nil {
		return response{}, fail
	}
	d.remove(m)
	return noContent, nil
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
	case !d.opts.NoRateLimits && d.limits.openedDMs.take(openDMRate, time.Now()) > 0:
		return response{}, refusal(DMsTooFast)
	}
	return success(d.wireChannel(d.directChannel(u))), nil
}
