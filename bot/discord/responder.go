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

	mu       sync.Mutex // held across each call to Discord, so that only one can be the acknowledgement
	progress progress
	unsure   bool  // a callback failed in a way that may have hidden its success
	dead     error // why no more calls are made: Discord punishes those on a dead token
}

// WillUpdate says that the answer will come through Update, so a slow one shows no "thinking" message.
// Call it before any slow work. It matters only for a component on a private message.
func (r *Responder) WillUpdate() { r.willUpdate.Store(true) }

// Reply sends a new private message. It can be called again for another.
// For an autocomplete, which cannot show a message, it suggests nothing.
func (r *Responder) Reply(ctx context.Context, m Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.answer(ctx, m, false)
}

// Update replaces the private message that holds the component. If the first answer was a new message, it
// replaces that instead, and when there is neither it replies: it never changes a public message.
func (r *Responder) Update(ctx context.Context, m Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.answer(ctx, m, true)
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
	m.Ephemeral = true
	first := replyCallback
	if replace && r.onPrivateComponent() {
		first = updateCallback
	}
	if sent, err := r.acknowledge(ctx, first(m), answered); sent || err != nil {
		return err
	}
	if replace || r.progress == replyDeferred {
		err := r.client.editOriginal(ctx, r.in, m)
		if FaultOf(err) != FaultMessageGone { // the player may have dismissed it
			return r.settle(err)
		}
	}
	return r.settle(r.client.followUp(ctx, r.in, m))
}

// acknowledge sends the first answer unless there has been one, and reports whether it did.
func (r *Responder) acknowledge(ctx context.Context, first callback, next progress) (sent bool, err error) {
	if r.dead != nil || r.progress != unacknowledged {
		return false, r.dead
	}
	err = r.client.callback(ctx, r.in, first)
	switch fault := FaultOf(err); {
	case fault == FaultNone:
		r.progress, sent = next, true
	case fault == FaultAcknowledged && r.unsure:
		r.progress, err = replyDeferred, nil // ours landed after all, and an edit can replace it
	case fault == FaultAcknowledged, fault == FaultTokenDead:
		r.progress, r.dead = answered, err // too late, or a repeat that another process has answered
	default:
		r.unsure = r.unsure || fault.Temporary()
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
	return r.in.Kind == KindComponent && r.in.MessageEphemeral
}

// patience is how long the handler has before the responder acknowledges for it.
func (r *Responder) patience() time.Duration {
	if r.in.Kind == KindAutocomplete {
		return giveUpSuggestingAfter
	}
	return deferAfter
}

// stall acknowledges the interaction without answering it, unless that has been done.
func (r *Responder) stall(ctx context.Context) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.progress != unacknowledged:
	case r.in.Kind == KindAutocomplete:
		err = r.suggest(ctx, nil)
	case r.willUpdate.Load() && r.onPrivateComponent():
		_, err = r.acknowledge(ctx, deferUpdateCallback(), updateDeferred)
	default:
		_, err = r.acknowledge(ctx, deferReplyCallback(), replyDeferred)
	}
	return err
}

// finish sends m if the handler has left the player without an answer.
func (r *Responder) finish(ctx context.Context, m Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.progress == answered || r.dead != nil {
		return nil
	}
	return r.answer(ctx, m, false)
}
