package sandbox

import "slices"

// EventKind says what the bot did.
type EventKind string

// The kinds of event. A deferred reply is Deferred and later Posted.
const (
	Posted        EventKind = "posted"
	Edited        EventKind = "edited"
	Deferred      EventKind = "deferred"
	Deleted       EventKind = "deleted"
	ThreadStarted EventKind = "thread started"
	// MemberAdded is a player's being added to a thread other than by a mention. It notifies them.
	MemberAdded EventKind = "member added"
	// ModalOpened is a modal's opening on a player's screen. [Player.Modal] has it.
	ModalOpened EventKind = "modal opened"
)

// An Event is a change that the bot made.
type Event struct {
	Kind    EventKind
	Message Message
	// Thread is set for ThreadStarted and MemberAdded, in place of Message.
	Thread Channel
	// Player names who was added, or asked.
	Player string
}

// Subscribe calls listen with each event, in order and one at a time, before
// the bot gets its reply. Listen may use the sandbox but must not wait for the bot.
func (d *Discord) Subscribe(listen func(Event)) (cancel func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.subscribers = append(slices.Clone(d.subscribers), &listen)
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.subscribers = slices.DeleteFunc(slices.Clone(d.subscribers), func(s *func(Event)) bool { return s == &listen })
	}
}

// tell queues an event for flush.
func (d *Discord) tell(e Event) {
	for _, listen := range d.subscribers {
		d.untold = append(d.untold, func() { (*listen)(e) })
	}
}

// flush runs what was queued under the lock, which must not be held.
func (d *Discord) flush() {
	d.telling.Lock()
	defer d.telling.Unlock()
	d.mu.Lock()
	untold := d.untold
	d.untold = nil
	d.mu.Unlock()
	for _, run := range untold {
		run()
	}
}
