package discord

import "context"

// Replace is Update for a message that others have come beneath: the answer is a new one, at
// the foot of the channel, and the component's is then removed.
func (r *Responder) Replace(ctx context.Context, m Message) error {
	if !r.onPrivateComponent() {
		return r.Update(ctx, m)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, err := r.acknowledge(ctx, deferUpdateCallback(), updateDeferred); err != nil {
		return err
	}
	if err := r.answer(ctx, m, false); err != nil || !r.onPanel {
		return err
	}
	r.warn("could not remove a screen that was replaced", r.client.deleteOriginal(ctx, r.in))
	return nil
}
