package discord

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"
)

const (
	tokenLifetime = 15 * time.Minute
	// shutdownGrace is how long running handlers get to finish, so that a saved turn is also confirmed.
	shutdownGrace = 3 * time.Second
)

// defaultLastResort is for a handler that panics or returns without an answer. Its work may or may not have been done.
const defaultLastResort = "Something went wrong while answering. Check whether that worked before you try it again."

// Handler answers an interaction before it returns. Each call has its own goroutine, and a context that
// ends when the interaction's token does, or shortly after shutdown begins.
type Handler func(ctx context.Context, in *Interaction, r *Responder)

// Handle runs a handler as a Gateway or an Endpoint does, and returns when the interaction has its answer.
func (c *Client) Handle(ctx context.Context, in *Interaction, handler Handler) {
	c.newResponder(in).run(ctx, handler)
}

func (c *Client) newResponder(in *Interaction) *Responder {
	return &Responder{client: c, in: in, lastResort: defaultLastResort, acknowledged: make(chan struct{})}
}

func (r *Responder) run(ctx context.Context, handler Handler) {
	ctx, cancel := context.WithDeadline(ctx, r.in.Received.Add(tokenLifetime))
	defer cancel()

	stalled := make(chan struct{})
	timer := time.AfterFunc(r.patience()-time.Since(r.in.Received), func() {
		defer close(stalled)
		r.warn("could not defer an interaction", r.stall(ctx))
	})
	survive(r.client.log, func() { handler(ctx, r.in, r) })
	if !timer.Stop() {
		<-stalled
	}
	r.warn("could not answer an interaction", r.finish(ctx))
}

func (r *Responder) warn(what string, err error) {
	if err != nil {
		r.client.log.Warn(what, "interaction", r.in.ID, "error", err)
	}
}

// survive logs a panic in work, so that one bad event cannot end the process.
func survive(log *slog.Logger, work func()) {
	defer func() {
		if reason := recover(); reason != nil {
			log.Error("a handler panicked", "panic", fmt.Sprint(reason), "stack", string(debug.Stack()))
		}
	}()
	work()
}

// workers owns the goroutines that run handlers. They outlive the connection or request that brought their work.
type workers struct {
	ctx    context.Context
	cancel context.CancelFunc

	mu      sync.Mutex
	stopped bool
	running sync.WaitGroup
}

func newWorkers(ctx context.Context) *workers {
	w := &workers{}
	w.ctx, w.cancel = context.WithCancel(context.WithoutCancel(ctx))
	return w
}

// start runs work in a goroutine, and reports false instead once stop has been called.
func (w *workers) start(work func(context.Context)) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.stopped {
		w.running.Go(func() { work(w.ctx) })
	}
	return !w.stopped
}

// stop waits for the work to end, and cancels what is left after shutdownGrace.
func (w *workers) stop() {
	w.mu.Lock()
	w.stopped = true
	w.mu.Unlock()
	defer w.cancel()
	defer time.AfterFunc(shutdownGrace, w.cancel).Stop()
	w.running.Wait()
}
