package sandbox

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

type callbackKind int

const (
	replyNow    callbackKind = 4
	replyLater  callbackKind = 5
	updateLater callbackKind = 6
	updateNow   callbackKind = 7
	suggest     callbackKind = 8
	ask         callbackKind = 9
)

func (k callbackKind) fits(in *Interaction) bool {
	switch k {
	case replyNow, replyLater:
		return in.kind != autocompleteInteraction
	case updateNow, updateLater:
		return in.source != nil
	case suggest:
		return in.kind == autocompleteInteraction
	case ask:
		return in.kind == commandInteraction || in.kind == componentInteraction
	}
	return false
}

func (d *Discord) callback(c *call) (response, *failure) {
	in, ok := d.interactions.get(c.token())
	if !ok || in.id != c.id("interaction_id") {
		return response{}, d.unknownToken(c.token(), UnknownInteraction)
	}
	if fail := d.acknowledge(in, c.arrived, c.payload, c.uploads); fail != nil {
		return response{}, fail
	}
	if c.URL.Query().Get("with_response") != "true" {
		return noContent, nil
	}
	about := object{"id": in.id, "type": in.kind}
	reply := object{"interaction": about}
	if m := in.original; m != nil {
		about["response_message_id"], about["response_message_loading"], about["response_message_ephemeral"] = m.ID, m.Loading, m.Private
	}
	if in.callback == replyNow || in.callback == updateNow {
		reply["resource"] = object{"type": in.callback, "message": d.wireMessage(in.original)}
	}
	return success(reply), nil
}

// acknowledge applies an interaction's first response.
func (d *Discord) acknowledge(in *Interaction, arrived time.Time, payload []byte, uploads []File) *failure {
	switch took := arrived.Sub(in.sent); {
	case in.callback != 0:
		return d.blame(in, breach(AlreadyAcknowledged, "the interaction was acknowledged twice"))
	case in.expired || took > d.opts.AckWindow:
		return d.blame(in, breach(UnknownInteraction, "the first response came after %v; the limit is %v", took.Round(time.Millisecond), d.opts.AckWindow))
	}
	body := struct {
		Kind callbackKind    `json:"type"`
		Data json.RawMessage `json:"data"`
	}{Data: json.RawMessage("null")}
	dr := draft{uploads: uploads}
	fail := decode(payload, &body)
	if fail == nil && body.Kind != ask {
		fail = decode(body.Data, &dr)
	}
	if fail != nil {
		return fail
	}
	if !body.Kind.fits(in) {
		return breach(InvalidFormBody, "callback type %d cannot answer an interaction of type %d in the sandbox", body.Kind, in.kind)
	}
	switch body.Kind {
	case replyNow:
		in.original, fail = d.post(d.blankReply(in, dr), dr, in.channel, interactionMentions)
	case replyLater:
		fail = d.deferReply(in, dr)
	case updateNow:
		in.original, fail = in.source, d.edit(in.source, dr, in.channel)
	case updateLater:
		in.original = in.source
	case suggest:
		in.answer.Choices, fail = readSuggestions(body.Data, in.focused)
	case ask:
		fail = d.openModal(in, body.Data, uploads)
	}
	if fail != nil {
		in.original = nil
		return fail
	}
	in.acknowledged(body.Kind)
	if !in.answer.Deferred {
		in.answered(in.original)
	}
	return nil
}

// blame turns a breach into a plain refusal if an injected fault explains it.
func (d *Discord) blame(in *Interaction, fail *failure) *failure {
	if in.disturbed || in.disruptions != d.gateway.disruptions {
		return refusal(fail.code)
	}
	return fail
}

func (d *Discord) blankReply(in *Interaction, dr draft) Message {
	m := d.blankMessage(in.channel)
	m.To, m.Command, m.Origin.Interaction = in.player.name, in.command, in.id
	m.Origin.Asked = in.asked
	if in.source != nil {
		m.Origin.Pressed = in.source.ID
	}
	if in.original != nil {
		m.Origin.Original = in.original.ID
	}
	m.Private = m.Private || dr.Flags.value&flagEphemeral != 0
	return m
}

func (d *Discord) deferReply(in *Interaction, dr draft) *failure {
	if dr.Flags.value&^flagEphemeral != 0 {
		return breach(InvalidFormBody, "a deferred reply takes no flag but 64")
	}
	m := d.blankReply(in, dr)
	m.Loading = true
	in.original = &m
	d.history.add(&m)
	d.tell(Event{Kind: Deferred, Message: m})
	return nil
}

func readSuggestions(data []byte, kind OptionKind) ([]Choice, *failure) {
	var body struct {
		Choices optional[[]Choice] `json:"choices"`
	}
	if fail := decode(data, &body); fail != nil {
		return nil, fail
	}
	var f form
	f.require(body.Choices.given(), "choices", "is required, even when empty")
	f.checkChoices("choices", body.Choices.value, kind)
	return body.Choices.value, f.failure()
}

// unknownToken tells a token that has run out from one that was never issued.
func (d *Discord) unknownToken(token string, code ErrorCode) *failure {
	rest, ours := strings.CutPrefix(token, InteractionTokenPrefix)
	id, _, _ := strings.Cut(rest, ".")
	switch {
	case !ours:
		return breach(code, "no interaction has this token")
	case time.Since(ParseID(id).created()) < d.opts.TokenLife:
		return refusal(code) // Forgotten under NoHistory.
	case code == UnknownWebhook:
		code = InvalidWebhookToken
	}
	return breach(code, "the interaction's token is over %v old", d.opts.TokenLife)
}

// webhook returns the acknowledged interaction whose token the call bears.
func (d *Discord) webhook(c *call) (*Interaction, *failure) {
	in, ok := d.interactions.get(c.token())
	switch {
	case c.id("webhook_id") != BotID:
		return nil, breach(UnknownWebhook, "%q is not the application's id", c.PathValue("webhook_id"))
	case !ok:
		return nil, d.unknownToken(c.token(), UnknownWebhook)
	case in.callback == 0 || in.callback == suggest || in.callback == ask:
		return nil, d.blame(in, breach(UnknownWebhook, "the interaction has no acknowledged message"))
	case d.channels[in.channel.ID] == nil:
		return nil, refusal(UnknownChannel)
	}
	return in, nil
}

// webhookDraft reads an edit or a followup, which follow the bot's own permissions.
func (d *Discord) webhookDraft(c *call) (*Interaction, draft, *failure) {
	in, unknown := d.webhook(c)
	dr, malformed := c.draft()
	fail := cmp.Or(unknown, malformed)
	if fail == nil && !d.botPermissions(in.channel).Has(dr.needs()) {
		fail = refusal(MissingPermissions)
	}
	return in, dr, fail
}

func (d *Discord) followup(c *call) (response, *failure) {
	in, dr, fail := d.webhookDraft(c)
	if fail != nil {
		return response{}, fail
	}
	m := in.original
	if m != nil && m.Loading {
		// Discord fills in the placeholder, and ignores the followup's own flag.
		if dr.Flags.value&flagEphemeral != 0 && !m.Private {
			d.violate(string(c.route), "a private followup to a public deferral became public")
			dr.Flags.value &^= flagEphemeral
		}
		fail = d.edit(m, dr, in.channel)
	} else {
		m, fail = d.post(d.blankReply(in, dr), dr, in.channel, interactionMentions)
	}
	if fail != nil {
		return response{}, fail
	}
	in.answered(m)
	return success(d.wireMessage(m)), nil
}

func (d *Discord) editOriginal(c *call) (response, *failure) {
	in, dr, fail := d.webhookDraft(c)
	if fail != nil {
		return response{}, fail
	}
	if in.original == nil {
		return response{}, refusal(UnknownMessage)
	}
	if fail := d.edit(in.original, dr, in.channel); fail != nil {
		return response{}, fail
	}
	in.answered(in.original)
	return success(d.wireMessage(in.original)), nil
}

func (d *Discord) original(c *call) (*Interaction, *failure) {
	in, fail := d.webhook(c)
	if fail == nil && in.original == nil {
		fail = refusal(UnknownMessage)
	}
	return in, fail
}

func (d *Discord) getOriginal(c *call) (response, *failure) {
	in, fail := d.original(c)
	if fail != nil {
		return response{}, fail
	}
	return success(d.wireMessage(in.original)), nil
}

func (d *Discord) deleteOriginal(c *call) (response, *failure) {
	in, fail := d.original(c)
	if fail != nil {
		return response{}, fail
	}
	d.remove(in.original)
	in.original = nil
	in.answered(nil)
	return noContent, nil
}

func (f *form) checkChoices(at string, choices []Choice, kind OptionKind) {
	f.count("the number of "+at, len(choices), 0, 25)
	for i, choice := range choices {
		at := fmt.Sprintf("%s[%d]", at, i)
		f.text(at+".name", choice.Name, 1, 100)
		f.checkLocalizations(at+".name", choice.Names(), f.checkDescription)
		f.text(at+".value", choice.Value, 1, 100)
		f.require(choice.numeric == (kind != StringOption), at+".value", "is not of the option's type")
	}
}
