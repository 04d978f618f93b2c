package service

import (
	"context"
	"slices"
	"time"

	"troubadour/db"
	"troubadour/game"
)

const (
	// PostLease is the longest that a publisher should keep one post.
	PostLease = time.Minute
	// LeaseTerm is how soon a publisher that has died loses its posts to another.
	// It is far inside the minutes for which Discord drops a repeated nonce.
	LeaseTerm = 6 * time.Second
	// quickRetries is how many failures are retried at once, before waiting between tries.
	quickRetries = 3
	longestWait  = 5 * time.Minute
)

// Letter is all that is needed to write and send one post.
type Letter struct {
	Post
	Place db.Place
	Table *Table   // at the post's turn; nil for an invitation
	Story []*Table // every turn, for a summary
	Call  []Hero   // who should be told that it is their turn

	From, Guest Hero
	About       Faction
}

// SeatOf tells apart the heroes whom one letter calls. It is never 0.
func (l *Letter) SeatOf(hero Hero) int {
	if l.Table == nil {
		return 1
	}
	return 1 + int(l.Table.State.SeatOf(hero.ID))
}

// ReadyPosts lists posts that can be sent now: at most one for each battle, its oldest.
func (s *Service) ReadyPosts(ctx context.Context, limit int) ([]Post, error) {
	return s.db.ReadyPosts(ctx, s.Now(), limit)
}

// TakePosts gives a publisher up to wanted posts that no other replica has. It
// may list again the given number that the publisher is carrying already.
func (s *Service) TakePosts(ctx context.Context, wanted, carrying int) ([]Post, error) {
	if s.db.Shared() {
		return s.db.LeasePosts(ctx, s.Now(), wanted, LeaseTerm)
	}
	return s.ReadyPosts(ctx, wanted+carrying)
}

// KeepPost holds a taken post for another LeaseTerm.
func (s *Service) KeepPost(ctx context.Context, post Post) error {
	if s.db.Shared() {
		return s.db.RenewLease(ctx, post, LeaseTerm)
	}
	return nil
}

// Prepare writes the letter for a ready post. It gives nil if the post has been dealt
// with meanwhile, or has lost its point. Follow it with Delivered, Retry or Undeliverable.
func (s *Service) Prepare(ctx context.Context, post *Post) (*Letter, error) {
	var letter *Letter
	stale := false
	err := s.db.Read(ctx, post.Server, func(r *db.Reader) (err error) {
		stored, unsent := r.Post(post.ID)
		if stale = !unsent || stored.Failures != post.Failures; !stale {
			letter, err = s.newScope(r, Caller{Server: post.Server}).letter(*post)
		}
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case letter == nil && !stale:
		return nil, s.drop(ctx, *post)
	}
	return letter, nil
}

func (sc *scope) letter(post Post) (*Letter, error) {
	letter := &Letter{Post: post}
	if post.Kind == InvitationPost || post.Kind == ConsentPost {
		var guestExists, factionExists bool
		letter.From, _ = sc.Hero(post.Hero)
		letter.Guest, guestExists = sc.Hero(post.Guest)
		if letter.About, factionExists = sc.Faction(post.Faction); !guestExists || !factionExists {
			return nil, nil
		}
	}
	if post.Kind == InvitationPost {
		letter.Place.Channel, letter.Call = post.Channel, reachable(letter.Guest)
		return letter, nil
	}
	m, err := sc.match(post.Battle)
	if err != nil {
		return nil, err
	}
	turn := m.last
	if post.Turn != m.Turn {
		if turn, err = sc.position(m.Battle, post.Turn); err != nil {
			return nil, err
		}
	}
	letter.Place, letter.Table = m.Place, m.tableAt(turn, 0)
	current := turn.State.Round == m.Round && m.Phase != game.Over
	if clockWaits(&m.Battle, turn.State.Round) {
		letter.Table.Deadline = sc.now.Add(allowance(&m.Battle))
	}
	switch post.Kind {
	case SummaryPost:
		letter.Story = sc.story(m, 0, 0)
	case RoundPost, ReminderPost, ResumePost:
		if current && !m.Paused {
			letter.Call = m.call(m.state.Awaited(), post.Hero)
		}
	case ConsentPost:
		letter.Call = m.call(m.state.Objectors(m.state.SeatOf(post.Guest), post.Faction), 0)
		if letter.Agreed() {
			letter.Call = reachable(letter.Guest)
		}
	default:
	}
	if post.Kind == ReminderPost && len(letter.Call) == 0 || post.Kind == ConsentPost && m.Phase == game.Over {
		return nil, nil
	}
	return letter, nil
}

func (m *match) call(seats []game.Seat, except game.HeroID) (heroes []Hero) {
	for _, seat := range seats {
		if player := m.players[m.state.Hero(seat).ID]; player != nil && player.ID != except {
			heroes = append(heroes, reachable(player.Hero)...)
		}
	}
	return heroes
}

func reachable(heroes ...Hero) []Hero {
	return keep(heroes, func(h Hero) bool { return h.Pings != PingNever })
}

// story lists the turns after the given one in which something happened.
func (sc *scope) story(m *match, after int, viewer game.HeroID) (tables []*Table) {
	for _, turn := range sc.TurnsAfter(m.ID, after) {
		if len(turn.Events) > 0 && turn.State.Round > 0 {
			tables = append(tables, m.tableAt(db.Position{State: turn.State, Events: turn.Events}, viewer))
		}
	}
	return tables
}

// Delivered marks a post as sent. The first post to show a round starts its clock.
func (s *Service) Delivered(ctx context.Context, letter *Letter) error {
	return s.record(ctx, letter.Server, func(w *work) error {
		sent := w.tx.DeletePost(letter.Post)
		b, found := w.Battle(letter.Battle)
		if !sent || !found {
			return nil
		}
		starts := b.Stall == "" && clockWaits(&b, letter.Table.State.Round)
		if starts {
			w.startClock(&b)
		}
		if starts || b.Spare != (db.Place{}) {
			b.Spare = db.Place{}
			w.tx.PutBattle(&b)
		}
		return nil
	})
}

func (s *Service) drop(ctx context.Context, post Post) error {
	return s.record(ctx, post.Server, func(w *work) error {
		w.tx.DeletePost(post)
		return nil
	})
}

// Retry puts a post back after a failure that may pass. The wait doubles each time.
func (s *Service) Retry(ctx context.Context, post Post) error {
	var wait time.Duration
	if slow := post.Failures + 1 - quickRetries; slow > 0 {
		wait = min(time.Second<<min(slow, 10), longestWait)
	}
	return s.Postpone(ctx, post, wait)
}

// Settle records where a battle posts from now on: in the thread that was
// opened for it, or with 0, in its channel because none can be.
func (s *Service) Settle(ctx context.Context, letter *Letter, thread ChannelID) error {
	return s.changeBattle(ctx, letter.Server, letter.Battle, func(w *work, b *Battle) error {
		if b.Place == letter.Place {
			b.Place.ThreadParent = 0
			if thread != 0 {
				b.Place.Channel, b.OwnThread = thread, true
			}
			w.tx.PutBattle(b)
		}
		letter.Place = b.Place
		return nil
	})
}

func (sc *scope) channelAllowed() bool {
	allowed := sc.server.Settings.Channels
	return len(allowed) == 0 || slices.Contains(allowed, sc.caller.room()) || slices.Contains(allowed, sc.caller.Channel)
}
