package discord

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

const (
	deferAfter = time.Second
	// Suggestions cannot be deferred, so they are given longer before an empty list is sent for them.
	giveUpSuggestingAfter = 2 * time.Second
)

// progress is how far an interaction's answer has come.
type progress int

const (
	unacknowledged progress = iota
	replyDeferred           // a private "thinking" message waits to be replaced
	updateDeferred          // the component's message is unchanged so far
	answered
)

// Responder answers one interaction, always in private. If the handler is slow it defers the answer, and its
// methods then choose between a callback, an edit and a followup. It is safe for concurrent use.
type Responder struct {
	client       *Client
	in           *Interaction
	willUpdate   atomic.Bool
	acknowledged chan struct{} // closed once progress has left unacknowledged

	mu        sync.Mutex // held across each call to Discord, so that only one can be the acknowledgement
	progress  progress
	unsure    progress // where a callback that failed has left things, if the failure hid its success
	onPanel   bool     // the original, which edits change, is the component's message
	laidOut   bool     // an answer may have given the original a layout, which it then keeps
	menuReset bool     // the component's message has been sent again
	dead      error    // why no more calls are made: Discord punishes those on a dead token

	lastResort string // guarded by mu
}

// WillUpdate says that the answer will come through Update, so a slow one shows no "thinking" message.
// Call it before any slow work. It matters only for a component on a private message.
func (r *Responder) WillUpdate() { r.willUpdate.Store(true) }

// SetLastResort words the message that is sent if the handler panics or gives no answer. By default it is in English.
func (r *Responder) SetLastResort(text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lastResort = text
}

// Reply sends a new private message. It can be called again for another. If it answers a choice in a menu on a
// private message, it also clears that choice, which Discord's client would otherwise not send again.
// For an autocomplete, which cannot show a message, it suggests nothing.
func (r *Responder) Reply(ctx context.Context, m Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.answer(ctx, m, false)
}

// Update replaces the private message that holds the component. If the first answer was a new message, it
// replaces that instead, and when there is neither it replies: it never changes a public message. If the message
// has a Layout and m has none, m is given one.
func (r *Responder) Update(ctx context.Context, m Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.answer(ctx, m, true)
}

// Ignore answers a use of a component with no change and no message. If a "thinking" message is already
// showing, or the interaction is a command, that message is removed.
func (r *Responder) Ignore(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	var err error
	switch {
	case r.in.Kind == KindAutocomplete:
		return r.suggest(ctx, nil)
	case r.in.Kind == KindComponent, r.onPrivateComponent():
		_, err = r.acknowledge(ctx, deferUpdateCallback(), updateDeferred)
	default:
		_, err = r.acknowledge(ctx, deferReplyCallback(), replyDeferred)
	}
	if err == nil && r.progress == replyDeferred {
		err = r.client.deleteOriginal(ctx, r.in)
	}
	return r.settle(err)
}

// Suggest answers an autocomplete with the first 25 choices. If it comes too late, they are dropped.
func (r *Responder) Suggest(ctx context.Context, choices []Choice) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.in.Kind != KindAutocomplete {
		return &Error{Fault: FaultBug, Route: "Suggest", Detail: "only an autocomplete takes suggestions"}
	}
	return r.suggest(ctx, choices)
}

func (r *Responder) suggest(ctx context.Context, choices []Choice) error {
	_, err := r.acknowledge(ctx, suggestCallback(r.in.focusedType, choices), answered)
	return err
}

func (r *Responder) answer(ctx context.Context, m Message, replace bool) error {
	if r.in.Kind == KindAutocomplete {
		return r.suggest(ctx, nil)
	}
	if err := m.check("answer"); err != nil {
		return err
	}
	m.Ephemeral = true
	if sent, err := r.begin(ctx, m, replace); sent || err != nil {
		return err
	}
	// After Ignore the original can be a public message.
	if r.progress == replyDeferred || replace && (!r.onPanel || r.onPrivateComponent()) {
		err := r.client.editOriginal(ctx, r.in, r.fit(m, r.onPanel))
		r.menuReset = r.menuReset || r.onPanel && err == nil
		if FaultOf(err) != FaultMessageGone { // the player may have dismissed it
			return r.settle(err)
		}
	}
	if err := r.settle(r.client.followUp(ctx, r.in, m)); err != nil {
		return err
	}
	if r.onPrivateMenu() && r.onPanel && !r.menuReset && !replace {
		r.menuReset = true
		r.warn("could not reset a menu", r.settle(r.client.resendPressed(ctx, r.in)))
	}
	return nil
}

// begin makes sure that the interaction is acknowledged, and reports whether m went with that. Files never do,
// since their upload would count against Discord's three seconds.
func (r *Responder) begin(ctx context.Context, m Message, replace bool) (sent bool, err error) {
	switch {
	case r.progress != unacknowledged:
		return false, r.dead
	case len(m.Files) > 0, r.onPrivateMenu() && !replace:
		return false, r.postpone(ctx, replace)
	case replace && r.onPrivateComponent():
		sent, err = r.acknowledge(ctx, updateCallback(r.fit(m, true)), answered)
		r.menuReset = sent
		return sent, err
	default:
		return r.acknowledge(ctx, replyCallback(r.fit(m, false)), answered)
	}
}

// postpone acknowledges the interaction and leaves the answer for later. A menu's message stays the original
// whatever the answer, since only the original can be sent again.
func (r *Responder) postpone(ctx context.Context, replace bool) (err error) {
	if replace && r.onPrivateComponent() || r.onPrivateMenu() {
		_, err = r.acknowledge(ctx, deferUpdateCallback(), updateDeferred)
	} else {
		_, err = r.acknowledge(ctx, deferReplyCallback(), replyDeferred)
	}
	return err
}

// fit readies m to become the original, which can gain a layout and never lose it.
func (r *Responder) fit(m Message, onPanel bool) Message {
	if r.laidOut && r.progress != unacknowledged || onPanel && (r.laidOut || r.in.pressed.laidOut()) {
		m = m.withLayout()
	}
	r.laidOut = r.laidOut || m.laidOut()
	return m
}

// acknowledge sends the first answer unless there has been one, and reports whether it did.
func (r *Responder) acknowledge(ctx context.Context, first callback, next progress) (sent bool, err error) {
	if r.dead != nil || r.progress != unacknowledged {
		return false, r.dead
	}
	err = r.client.callback(ctx, r.in, first)
	switch fault := FaultOf(err); {
	case fault == FaultNone:
		r.progress, r.onPanel, sent = next, first.concernsPanel(), true
	case fault == FaultAcknowledged && r.unsure != unacknowledged:
		r.progress, r.onPanel, err = r.unsure, r.unsure == updateDeferred, nil // ours landed after all, and an edit can replace it
	case fault == FaultAcknowledged, fault == FaultTokenDead:
		r.progress, r.dead = answered, err // too late, or a repeat that another process has answered
	default:
		if fault.Temporary() && r.unsure == unacknowledged {
			r.unsure = replyDeferred
			if first.concernsPanel() {
				r.unsure = updateDeferred
			}
		}
		return false, err
	}
	close(r.acknowledged)
	return sent, err
}

// settle records the outcome of an edit or a followup.
func (r *Responder) settle(err error) error {
	if err == nil {
		r.progress = answered
	} else if FaultOf(err) == FaultTokenDead {
		r.dead = err
	}
	return err
}

func (r *Responder) onPrivateComponent() bool {
	return (r.in.Kind == KindComponent || r.in.Kind == KindSubmission) && r.in.MessageEphemeral
}

func (r *Responder) onPrivateMenu() bool { return r.onPrivateComponent() && r.in.fromMenu }

// patience is how long the handler has before the responder acknowledges for it.
func (r *Responder) patience() time.Duration {
	if r.in.Kind == KindAutocomplete {
		return giveUpSuggestingAfter
	}
	return deferAfter
}

// stall acknowledges the interaction without answering it, unless that has been done.
func (r *Responder) stall(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.progress != unacknowledged:
		return nil
	case r.in.Kind == KindAutocomplete:
		return r.suggest(ctx, nil)
	default:
		return r.postpone(ctx, r.willUpdate.Load())
	}
}

// finish sends the last resort if the handler has left the player without an answer.
func (r *Responder) finish(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.progress == answered || r.dead != nil {
		return nil
	}
	return r.answer(ctx, Message{Content: r.lastResort}, false)
}
