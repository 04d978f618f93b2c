package service

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"troubadour/db"
)

// ErrRepeated reports an interaction that has been acted on already.
var ErrRepeated = errors.New("the interaction was delivered twice")

// Caller is who is asking, and from where. The clock's has only a Server.
type Caller struct {
	Server      ServerID
	User        UserID
	Interaction InteractionID

	Channel ChannelID
	Parent  ChannelID // if Channel is a thread
	// Category is the one that holds the channel, where it is known.
	Category ChannelID
	// Secluded is set in a private thread.
	Secluded bool

	// What the bot may do there.
	CanPost, CanOpenThread bool
	// OpensThread holds a new battle's first post back for a moment, for the caller to call Housed.
	OpensThread bool
}

// room is the channel that the caller is in, or whose thread they are in.
func (c Caller) room() ChannelID {
	if c.Parent != 0 {
		return c.Parent
	}
	return c.Channel
}

// place is where a battle opened by the caller would post.
func (c Caller) place() db.Place {
	place := db.Place{Channel: c.Channel}
	if c.CanOpenThread {
		place.ThreadParent = c.room()
	}
	return place
}

// scope is one caller's look at one server, at one moment.
type scope struct {
	*db.Reader
	service *Service
	caller  Caller
	server  db.Server
	now     time.Time
}

// work is a scope that can write.
type work struct {
	*scope
	tx     *db.Tx
	posted bool
}

var errNotSetUp = errors.New("the server is not set up")

func (s *Service) newScope(r *db.Reader, c Caller) *scope {
	return &scope{Reader: r, service: s, caller: c, server: r.Server(), now: s.Now()}
}

// read answers from one snapshot.
func read[T any](ctx context.Context, s *Service, c Caller, answer func(*scope) (T, error)) (result T, err error) {
	look := func(r *db.Reader) error {
		sc := s.newScope(r, c)
		if sc.server.Salt == "" {
			return errNotSetUp
		}
		if err := sc.admit(); err != nil {
			return err
		}
		result, err = answer(sc)
		return err
	}
	err = patiently(ctx, func() error { return s.db.Read(ctx, c.Server, look) })
	if errors.Is(err, errNotSetUp) {
		c.Interaction = 0
		return write(ctx, s, c, func(w *work) (T, error) { return answer(w.scope) })
	}
	return result, err
}

// write makes a change wholly or not at all, and at most once for an interaction.
func write[T any](ctx context.Context, s *Service, c Caller, change func(*work) (T, error)) (result T, err error) {
	once := func(w *work) error {
		if w.server.Salt == "" {
			w.setUpServer()
		}
		if c.Interaction != 0 && !w.tx.ClaimInteraction(c.Interaction, w.now) {
			return ErrRepeated
		}
		if err := w.admit(); err != nil {
			return err
		}
		if c.User != 0 {
			w.tx.NoteSeen(c.User, w.now)
		}
		result, err = change(w)
		return err
	}
	if c.Interaction == 0 { // nothing would show that a cut-off commit had gone through
		err = s.transact(ctx, c, once)
	} else {
		err = patiently(ctx, func() error { return s.transact(ctx, c, once) })
	}
	return result, err
}

// transact is a bare transaction, for work that no player asked for.
func (s *Service) transact(ctx context.Context, c Caller, change func(*work) error) error {
	return s.within(ctx, s.db.InServer, c, change)
}

// record notes what came of a post. It does not wait for the disk: at worst a
// power cut has the post sent again, under the same nonce.
func (s *Service) record(ctx context.Context, server ServerID, note func(*work) error) error {
	return patiently(ctx, func() error { return s.within(ctx, s.db.InServerUnflushed, Caller{Server: server}, note) })
}

// patiently waits out a restart of the database, for a task that is safe to repeat.
func patiently(ctx context.Context, task func() error) error {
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

type transaction func(context.Context, ServerID, func(*db.Tx) error) error

// within turns a panic into an error, so that one damaged battle cannot stop the clock for the rest.
func (s *Service) within(ctx context.Context, run transaction, c Caller, change func(*work) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	posted := false
	err = run(ctx, c.Server, func(tx *db.Tx) error {
		w := &work{scope: s.newScope(tx.Reader, c), tx: tx}
		defer func() { posted = w.posted }()
		return change(w)
	})
	if err == nil && posted {
		select {
		case s.posted <- struct{}{}:
		default:
		}
	}
	return err
}

func (w *work) setUpServer() {
	w.server = db.Server{Salt: rand.Text(), Settings: Settings{Pace: defaultPace, FactionWait: defaultFactionWait}}
	w.tx.PutServer(w.server)
	for _, name := range builtinFactions {
		w.addFaction(Faction{Name: name, Builtin: true, Open: true})
	}
}

func (sc *scope) admit() error {
	if sc.caller.User != 0 && sc.Banned(sc.banHash(sc.caller.User)) {
		return &Refusal{Reason: Banned}
	}
	return nil
}

// hero is the caller's.
func (sc *scope) hero() (Hero, error) { return sc.heroOf(sc.caller.User) }

func (sc *scope) heroOf(user UserID) (Hero, error) {
	hero, found := sc.HeroOf(user)
	switch {
	case found:
		return hero, nil
	case user == sc.caller.User:
		return hero, &Refusal{Reason: NoHero}
	}
	return hero, &Refusal{Reason: TheyHaveNoHero, User: user}
}

// readAs is read for a caller who needs a hero.
func readAs[T any](ctx context.Context, s *Service, c Caller, answer func(*scope, Hero) (T, error)) (T, error) {
	return read(ctx, s, c, func(sc *scope) (result T, err error) {
		hero, err := sc.hero()
		if err != nil {
			return result, err
		}
		return answer(sc, hero)
	})
}

// writeAs is write for a caller who needs a hero.
func writeAs[T any](ctx context.Context, s *Service, c Caller, change func(*work, Hero) (T, error)) (T, error) {
	return write(ctx, s, c, func(w *work) (result T, err error) {
		hero, err := w.hero()
		if err != nil {
			return result, err
		}
		return change(w, hero)
	})
}

// post queues a post, and gives its id.
func (w *work) post(p Post) int64 {
	p.NotBefore, w.posted = w.now, true
	return w.tx.QueuePost(p)
}
