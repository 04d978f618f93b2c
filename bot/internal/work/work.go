package work

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/db"
)

// ErrRepeated reports an interaction that has been acted on already.
var ErrRepeated = errors.New("the interaction was delivered twice")

// Scope is one caller's look at one server, at one moment.
type Scope struct {
	*db.Reader
	Core   *Core
	Caller Caller
	Server db.Server
	Now    time.Time
}

// Work is a scope that can write.
type Work struct {
	*Scope
	Tx     *db.Tx
	posted bool
}

var errNotSetUp = errors.New("the server is not set up")

// NewScope is a caller's look at a server, inside a transaction that is open already.
func (core *Core) NewScope(r *db.Reader, c Caller) *Scope {
	return &Scope{Reader: r, Core: core, Caller: c, Server: r.Server(), Now: core.Now()}
}

// Read answers from one snapshot.
func Read[T any](ctx context.Context, core *Core, c Caller, answer func(*Scope) (T, error)) (result T, err error) {
	look := func(r *db.Reader) error {
		sc := core.NewScope(r, c)
		if sc.Server.Salt == "" {
			return errNotSetUp
		}
		if err := sc.admit(); err != nil {
			return err
		}
		result, err = answer(sc)
		return err
	}
	err = Patiently(ctx, func() error { return core.DB.Read(ctx, c.Server, look) })
	if errors.Is(err, errNotSetUp) {
		c.Interaction = 0
		return Write(ctx, core, c, func(w *Work) (T, error) { return answer(w.Scope) })
	}
	return result, err
}

// Write makes a change wholly or not at all, and at most once for an interaction.
func Write[T any](ctx context.Context, core *Core, c Caller, change func(*Work) (T, error)) (result T, err error) {
	once := func(w *Work) error {
		if w.Server.Salt == "" {
			w.setUpServer()
		}
		if c.Interaction != 0 && !w.Tx.ClaimInteraction(c.Interaction, w.Now) {
			return ErrRepeated
		}
		if err := w.admit(); err != nil {
			return err
		}
		if c.User != 0 {
			w.Tx.NoteSeen(c.User, w.Now)
		}
		result, err = change(w)
		return err
	}
	if c.Interaction == 0 { // nothing would show that a cut-off commit had gone through
		err = core.Transact(ctx, c, once)
	} else {
		err = Patiently(ctx, func() error { return core.Transact(ctx, c, once) })
	}
	return result, err
}

// Transact is a bare transaction, for work that no player asked for.
func (core *Core) Transact(ctx context.Context, c Caller, change func(*Work) error) error {
	return core.within(ctx, core.DB.InServer, c, change)
}

// Record notes what came of a post. It does not wait for the disk: at worst a
// power cut has the post sent again, under the same nonce.
func (core *Core) Record(ctx context.Context, server db.ServerID, note func(*Work) error) error {
	return Patiently(ctx, func() error { return core.within(ctx, core.DB.InServerUnflushed, Caller{Server: server}, note) })
}

// Patiently waits out a restart of the database, for a task that is safe to repeat.
func Patiently(ctx context.Context, task func() error) error {
	const patience, pause = 5 * time.Second, 200 * time.Millisecond
	for start := time.Now(); ; {
		err := task()
		if !errors.Is(err, db.ErrUnreachable) || time.Since(start) > patience {
			return err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return err
		}
	}
}

type transaction func(context.Context, db.ServerID, func(*db.Tx) error) error

// within turns a panic into an error, so that one damaged battle cannot stop the clock for the rest.
func (core *Core) within(ctx context.Context, run transaction, c Caller, change func(*Work) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	posted := false
	err = run(ctx, c.Server, func(tx *db.Tx) error {
		w := &Work{Scope: core.NewScope(tx.Reader, c), Tx: tx}
		defer func() { posted = w.posted }()
		return change(w)
	})
	if err == nil && posted {
		select {
		case core.posted <- struct{}{}:
		default:
		}
	}
	return err
}

// WakePublisher tells the publisher, once the work is committed, that there is something to send.
func (w *Work) WakePublisher() { w.posted = true }

func (sc *Scope) admit() error {
	if sc.Caller.User != 0 && sc.Banned(sc.BanHash(sc.Caller.User)) {
		return &answer.Refusal{Reason: answer.Banned}
	}
	return nil
}

// hero is the caller's.
func (sc *Scope) hero() (db.Hero, error) { return sc.NeedHero(sc.Caller.User) }

// NeedHero finds a player's hero, or refuses.
func (sc *Scope) NeedHero(user db.UserID) (db.Hero, error) {
	hero, found := sc.HeroOf(user)
	switch {
	case found:
		return hero, nil
	case user == sc.Caller.User:
		return hero, &answer.Refusal{Reason: answer.NoHero}
	}
	return hero, &answer.Refusal{Reason: answer.TheyHaveNoHero, User: user}
}

// ReadAs is read for a caller who needs a hero.
func ReadAs[T any](ctx context.Context, core *Core, c Caller, answer func(*Scope, db.Hero) (T, error)) (T, error) {
	return Read(ctx, core, c, func(sc *Scope) (result T, err error) {
		hero, err := sc.hero()
		if err != nil {
			return result, err
		}
		return answer(sc, hero)
	})
}

// WriteAs is write for a caller who needs a hero.
func WriteAs[T any](ctx context.Context, core *Core, c Caller, change func(*Work, db.Hero) (T, error)) (T, error) {
	return Write(ctx, core, c, func(w *Work) (result T, err error) {
		hero, err := w.hero()
		if err != nil {
			return result, err
		}
		return change(w, hero)
	})
}

// Queue queues a post, and gives its id.
func (w *Work) Queue(p db.Post) int64 {
	p.NotBefore, w.posted = w.Now, true
	return w.Tx.QueuePost(p)
}
