package service

import (
	"context"
	"slices"
	"time"

	"troubadour/db"
	"troubadour/game"
)

// StallLimit is how long a battle waits for somewhere to post before it is given up.
const StallLimit = 14 * Day

// Undeliverable deals with a post that its channel will never take. The battle
// moves to where a player has typed since its last post, or else stalls, with
// its clock stopped, until one of them types somewhere that the bot can post.
func (s *Service) Undeliverable(ctx context.Context, letter *Letter, why Stall) error {
	if letter.Subject().Battle == 0 || letter.Kind == db.ArchivePost {
		return s.record(ctx, letter.Server, func(w *work) error {
			if w.tx.DeletePost(letter.Post) && letter.Player == 0 {
				w.rerouteNotices(letter.Post)
			}
			return nil
		})
	}
	return s.changeBattle(ctx, letter.Server, letter.Battle, func(w *work, b *Battle) error {
		switch {
		case b.Spare != (db.Place{}):
			b.Place, b.Spare, b.OwnThread = b.Spare, db.Place{}, false
			w.unstall(b)
		case b.Phase == game.Over:
			for _, post := range w.Posts(b.ID) {
				w.rerouteNotices(post)
			}
			w.tx.DropPosts(b.ID)
		default:
			left := b.TimeLeft // of a paused battle
			stopClock(b)
			b.TimeLeft = left
			b.Stall, b.DueAt = why, w.netNow().Add(StallLimit)
			w.tx.ReleasePosts(b.ID, w.now.Add(StallLimit))
		}
		w.tx.PutBattle(b)
		return nil
	})
}

func (w *work) unstall(b *Battle) {
	if b.Stall != "" {
		b.Stall, b.DueAt = "", time.Time{}
	}
	w.tx.ReleasePosts(b.ID, w.now)
	w.posted = true
}

func (sc *scope) canHostHere() bool { return sc.caller.CanPost && sc.channelAllowed() }

// canTakeIn reports whether a battle could move to where the caller is. One that began in private never comes into the open.
func (sc *scope) canTakeIn(b Battle) bool {
	return !b.Private() && sc.canHostHere() && (!b.Secluded || sc.caller.Secluded)
}

// noteSpare remembers where the caller is, in case the battle's own place has been lost.
func (w *work) noteSpare(b *Battle) {
	if w.canTakeIn(*b) && w.caller.Channel != b.Place.Channel {
		b.Spare = w.caller.place()
	}
}

// Revival is a stalled battle of the caller's.
type Revival struct {
	Battle  Battle // as it was while stalled
	Resumed bool   // it goes on where the caller is
}

func (sc *scope) stalled() (revivals []Revival) {
	hero, _ := sc.HeroOf(sc.caller.User)
	for _, b := range sc.BattlesOf(hero.ID) {
		if b.Stall != "" {
			revivals = append(revivals, Revival{Battle: b, Resumed: sc.canTakeIn(b)})
		}
	}
	return revivals
}

// Revive moves the caller's stalled battles to where they are, if the bot can post there.
func (s *Service) Revive(ctx context.Context, c Caller) ([]Revival, error) {
	needed := false
	if err := patiently(ctx, func() error {
		return s.db.Read(ctx, c.Server, func(r *db.Reader) error {
			needed = r.AnyStalled()
			return nil
		})
	}); err != nil || !needed {
		return nil, err
	}
	revivals, err := read(ctx, s, c, func(sc *scope) ([]Revival, error) { return sc.stalled(), nil })
	if !slices.ContainsFunc(revivals, func(r Revival) bool { return r.Resumed }) {
		return revivals, err
	}
	c.Interaction = 0 // the command itself is yet to be acted on
	return write(ctx, s, c, func(w *work) ([]Revival, error) {
		revivals := w.stalled()
		for _, revival := range keep(revivals, func(r Revival) bool { return r.Resumed }) {
			b := revival.Battle
			if c.Channel != b.Place.Channel || b.Stall == ThreadLocked {
				b.Place, b.OwnThread = c.place(), false
			}
			w.unstall(&b)
			w.tx.PutBattle(&b)
			w.reintroduce(b)
		}
		return revivals, nil
	})
}

// reintroduce sees to it that one waiting post shows a revived battle and calls
// its players. A reminder would be about a deadline that no longer holds.
func (w *work) reintroduce(b Battle) {
	calls := false
	for _, post := range w.Posts(b.ID) {
		if post.Kind == ReminderPost || post.Kind == db.DeadlinePost {
			w.tx.DeletePost(post)
		}
		calls = calls || post.Kind == RoundPost || post.Kind == ResumePost
	}
	if !calls {
		hero, _ := w.HeroOf(w.caller.User)
		w.post(Post{Battle: b.ID, Kind: ResumePost, Turn: b.Turn, Hero: hero.ID})
	}
}
