package sandbox

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	dice "math/rand/v2"
	"time"
)

// InteractionTokenPrefix starts every interaction's token, so that a test can
// look for leaks in a log.
const InteractionTokenPrefix = "c2FuZGJveC1pbnRlcmFjdGlvbg."

var (
	// ErrOffline means that the bot has no gateway session and no endpoint.
	ErrOffline = errors.New("the bot is offline")
	// ErrUnanswered means that the bot missed its three seconds, or deferred and never replied.
	ErrUnanswered = errors.New("the bot did not answer")
)

type interactionKind int

const (
	pingInteraction         interactionKind = 1
	commandInteraction      interactionKind = 2
	componentInteraction    interactionKind = 3
	autocompleteInteraction interactionKind = 4
	submitInteraction       interactionKind = 5
)

// An Answer is the first thing that a player got for an interaction.
type Answer struct {
	// Message is the reply or, if Updated, the pressed message after its edit.
	Message Message
	Updated bool
	// Choices are autocomplete's.
	Choices []Choice
	// Modal is set if the answer was one, in place of Message.
	Modal *Modal
	// Deferred says that the bot acknowledged first and answered later.
	Deferred bool
	// Ignored says that the bot acknowledged a press and sent nothing after it.
	Ignored bool
	// Acknowledged and Took are the real time to the first response and to the answer.
	Acknowledged, Took time.Duration
}

// An Interaction is one thing that a player did, on its way to an answer.
type Interaction struct {
	id      ID
	kind    interactionKind
	player  Player
	channel *Channel
	command string
	focused OptionKind
	source  *Message // the message that was pressed, or that opened the modal
	asked   ID       // the interaction that opened the modal
	payload []byte
	sent    time.Time
	timer   *time.Timer
	luck    dice.PCG

	// These close once subscribers have been told; both close when it expires.
	firstResponse, done chan struct{}

	callback          callbackKind
	original          *Message
	answer            Answer
	expired, finished bool
	// calls counts the requests in progress that bear its token, and heard is when the last one ended.
	calls int
	heard time.Time
	// disturbed, or a rise in disruptions, excuses a late or doubled response.
	disturbed   bool
	disruptions int
}

type wireInteraction struct {
	ID            ID              `json:"id"`
	ApplicationID ID              `json:"application_id"`
	Kind          interactionKind `json:"type"`
	Token         string          `json:"token"`
	Version       int             `json:"version"`
	Data          any             `json:"data,omitempty"`
	GuildID       ID              `json:"guild_id,omitempty"`
	ChannelID     ID              `json:"channel_id,omitempty"`
	Channel       object          `json:"channel,omitempty"`
	Member        *wireMember     `json:"member,omitempty"`
	User          *wireUser       `json:"user,omitempty"`
	Message       *wireMessage    `json:"message,omitempty"`
	Permissions   Permissions     `json:"app_permissions"`
	Locale        Locale          `json:"locale,omitempty"`
	GuildLocale   Locale          `json:"guild_locale,omitempty"`
	Context       int             `json:"context"`
	Owners        map[string]ID   `json:"authorizing_integration_owners,omitempty"`
	SizeLimit     int             `json:"attachment_size_limit"`
	Entitlements  [0]ID           `json:"entitlements"`
}

// launch sends the interaction to the bot and starts its clock.
func (d *Discord) launch(in *Interaction, data any) error {
	in.id = newID()
	in.luck.Seed(d.dice.Uint64(), d.dice.Uint64())
	who := d.users[in.player.id]
	w := wireInteraction{
		ID: in.id, ApplicationID: BotID, Kind: in.kind, Version: 1, Data: data, Locale: in.player.locale(), SizeLimit: maxFileSize,
		Token:   InteractionTokenPrefix + in.id.String() + "." + rand.Text(),
		GuildID: in.channel.Server, ChannelID: in.channel.ID, Channel: d.wireChannelFor(in.player.id, in.channel),
		Permissions: d.botPermissions(in.channel), Owners: map[string]ID{"0": in.channel.Server},
	}
	if s, ok := d.servers[in.channel.Server]; ok {
		w.Member, w.GuildLocale = s.wireWholeMember(who), cmp.Or(s.locale, defaultLocale)
		w.Member.Permissions = s.permissionsOf(who.ID)
	} else {
		w.User, w.Context = who.wire(), directContext
	}
	if in.source != nil {
		w.Message = d.wireMessage(in.source)
	}
	in.payload, in.sent, in.disruptions = mustJSON(w), time.Now(), d.gateway.disruptions
	if err := d.deliver(in); err != nil {
		return err
	}
	d.interactions.add(w.Token, in)
	in.timer = time.AfterFunc(d.opts.AckWindow, in.expire)
	return nil
}

func (d *Discord) deliver(in *Interaction) error {
	switch session := d.gateway.session; {
	case d.life.Err() != nil:
		return ErrOffline
	case len(d.endpoints.urls) > 0:
		d.deliverByHTTP(in)
	case session == nil:
		return ErrOffline
	default:
		in.disturbed = in.disturbed || session.link == nil || session.link.silent
		session.dispatch("INTERACTION_CREATE", in.payload)
	}
	return nil
}

func (in *Interaction) expire() {
	in.player.d.mu.Lock()
	defer in.player.d.mu.Unlock()
	if in.callback == 0 && !in.expired {
		in.expired = true
		close(in.firstResponse)
		close(in.done)
	}
}

func (in *Interaction) acknowledged(kind callbackKind) {
	in.timer.Stop()
	in.callback, in.heard = kind, time.Now()
	in.answer.Acknowledged = time.Since(in.sent)
	in.answer.Deferred = kind == replyLater || kind == updateLater
	in.player.d.untold = append(in.player.d.untold, func() { close(in.firstResponse) })
}

func (in *Interaction) answered(m *Message) {
	if in.finished {
		return
	}
	in.finished = true
	in.answer.Took = time.Since(in.sent)
	if m != nil {
		in.answer.Message, in.answer.Updated = in.player.view(*m), m == in.source
	}
	in.player.d.untold = append(in.player.d.untold, func() { close(in.done) })
}

// ID returns the interaction's id.
func (in *Interaction) ID() ID { return in.id }

// Wait returns the answer, waiting through a deferral for as long as ctx allows.
// A deferred update needs no sequel, so one that is followed by a few seconds of
// silence is an answer too, marked Ignored.
func (in *Interaction) Wait(ctx context.Context) (Answer, error) {
	answer, err := in.WaitAcknowledged(ctx)
	for err == nil {
		left, optional := in.patience()
		if !optional {
			return in.await(ctx, in.done)
		}
		if left <= 0 {
			answer.Ignored = true
			return answer, nil
		}
		brief, cancel := context.WithTimeout(ctx, left)
		sequel, missing := in.await(brief, in.done)
		cancel()
		if missing == nil || ctx.Err() != nil || in.player.d.life.Err() != nil {
			return sequel, missing
		}
	}
	return answer, err
}

// patience is how much longer to wait for the sequel of a deferred update. A bot
// that was slow to acknowledge is busy, and is given longer.
func (in *Interaction) patience() (left time.Duration, optional bool) {
	d := in.player.d
	d.mu.Lock()
	defer d.mu.Unlock()
	left = d.opts.AckWindow + 20*in.answer.Acknowledged
	if in.calls == 0 {
		left -= time.Since(in.heard)
	}
	return left, in.callback == updateLater && !in.finished
}

// attend notes that a request bears an interaction's token, until done is called.
func (d *Discord) attend(token string) (done func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	in, ok := d.interactions.get(token)
	if !ok {
		return func() {}
	}
	in.calls++
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		in.calls, in.heard = in.calls-1, time.Now()
	}
}

// WaitAcknowledged returns at the bot's first response, which may be a deferral.
func (in *Interaction) WaitAcknowledged(ctx context.Context) (Answer, error) {
	return in.await(ctx, in.firstResponse)
}

func (in *Interaction) await(ctx context.Context, ready <-chan struct{}) (Answer, error) {
	d := in.player.d
	select {
	case <-ready:
	case <-d.life.Done():
		return Answer{}, fmt.Errorf("%w before the sandbox closed", ErrUnanswered)
	case <-ctx.Done():
		return Answer{}, fmt.Errorf("%w: %w", ErrUnanswered, ctx.Err())
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if in.expired {
		return Answer{}, fmt.Errorf("%w within %v", ErrUnanswered, d.opts.AckWindow)
	}
	return in.answer, nil
}

// Thinking reports whether the player still sees a deferred reply's placeholder.
func (in *Interaction) Thinking() bool {
	in.player.d.mu.Lock()
	defer in.player.d.mu.Unlock()
	return in.callback == replyLater && !in.finished
}

// Repeat delivers the same interaction to the bot again.
func (in *Interaction) Repeat() error {
	in.player.d.mu.Lock()
	defer in.player.d.mu.Unlock()
	if in.payload == nil {
		return errors.New("the interaction never left the player's client")
	}
	in.disturbed = true
	return in.player.d.deliver(in)
}
