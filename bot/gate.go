package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/internal/chore"
)

const (
	workingPerServer = 8
	// These count the requests that wait as well as those at work.
	insidePerServer = 256
	insideInAll     = 4096

	// After these, an answer is of no use to whoever asked.
	commandPatience    = 30 * time.Second
	suggestionPatience = 2 * time.Second
	// workPatience leaves the rest of commandPatience for sending the answer.
	workPatience = commandPatience - 5*time.Second
)

var (
	errServerCrowded = errors.New("too many of one server's requests are waiting")
	errCrowded       = errors.New("too many requests are waiting")
)

// gate lets only a few of each server's requests work at once. The rest wait
// here, so the queues for the database and the studio, which all servers
// share, are never full of one server. Its zero value is ready to use.
type gate struct {
	mu      sync.Mutex
	inside  int
	servers map[discord.ID]*turnstile // only those with requests inside
	limit   time.Duration             // in place of workPatience, if it is set
}

type turnstile struct {
	inside  int
	working *semaphore.Weighted
}

// inTurn does a request's work once the gate lets it in, and survives its panic.
// All of its transactions share one deadline, counted from its arrival. Those ahead
// of it at the gate have earlier ones, so a locked database holds none for longer.
func (b *Bot) inTurn(r *request, work func() error) error {
	patience := commandPatience - time.Second
	if r.in.Kind == discord.KindAutocomplete {
		patience = suggestionPatience
	}
	leave, err := b.gate.enter(r.ctx, r.in.Guild, patience)
	if err != nil {
		return err
	}
	defer leave()

	answering := r.ctx
	working, cancel := context.WithDeadline(answering, r.in.Received.Add(b.gate.workLimit()))
	defer cancel()
	r.ctx = working
	err = chore.Safely(work)
	r.ctx = answering
	if errors.Is(err, context.DeadlineExceeded) && working.Err() != nil {
		return fmt.Errorf("%w (%w)", service.ErrBusy, err)
	}
	return err
}

func (g *gate) workLimit() time.Duration {
	g.mu.Lock()
	defer g.mu.Unlock()
	return cmp.Or(g.limit, workPatience)
}

// enter waits for a request's turn, or refuses it at once if too many are waiting.
func (g *gate) enter(ctx context.Context, server discord.ID, patience time.Duration) (leave func(), err error) {
	t, err := g.join(server)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if t.working.Acquire(ctx, 1) != nil {
		g.part(server, t)
		return nil, errCrowded
	}
	return func() {
		t.working.Release(1)
		g.part(server, t)
	}, nil
}

func (g *gate) join(server discord.ID) (*turnstile, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	t := g.servers[server]
	switch {
	case g.inside == insideInAll:
		return nil, errCrowded
	case t == nil:
		if g.servers == nil {
			g.servers = map[discord.ID]*turnstile{}
		}
		t = &turnstile{working: semaphore.NewWeighted(workingPerServer)}
		g.servers[server] = t
	case t.inside == insidePerServer:
		return nil, errServerCrowded
	}
	g.inside++
	t.inside++
	return t, nil
}

func (g *gate) part(server discord.ID, t *turnstile) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.inside--
	if t.inside--; t.inside == 0 {
		delete(g.servers, server)
	}
}
