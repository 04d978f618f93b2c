package outbox

import (
	"cmp"
	"context"
	"slices"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// StallLimit is how long a battle waits for somewhere to post before it is given up.
const StallLimit = 14 * calendar.Day

// Undeliverable deals with a post that its channel will never take. The battle
// moves to where a player has typed since its last post, or else stalls, with
// its clock stopped, until one of them types somewhere that the bot can post.
func (a Area) Undeliverable(ctx context.Context, letter *Letter, why db.Stall) error {
	if letter.Subject().Battle == 0 || letter.Kind == db.ArchivePost {
		return a.Core.Record(ctx, letter.Server, func(w *work.Work) error {
			if w.Tx.DeletePost(letter.Post) && letter.Player == 0 {
				rerouteNotices(w, letter.Post)
				letter.settle(w, cmp.Or(why, PostsRefused))
			}
			return nil
		})
	}
	return battles.Change(ctx, a.Core, letter.Server, letter.Battle, func(w *work.Work, b *db.Battle) error {
		switch {
		case b.Spare != (db.Place{}):
			b.Place, b.Spare, b.OwnThread = b.Spare, db.Place{}, false
			battles.ResumePosting(w, b)
		case b.Phase == game.Over:
			for _, post := range w.Posts(b.ID) {
				rerouteNotices(w, post)
			}
			w.Tx.DropPosts(b.ID)
		default:
			left := b.TimeLeft // of a paused battle
			battles.StopClock(b)
			b.TimeLeft = left
			b.Stall, b.DueAt = why, w.NetNow().Add(StallLimit)
			w.Tx.ReleasePosts(b.ID, w.Now.Add(StallLimit))
		}
		w.Tx.PutBattle(b)
		return nil
	})
}

// Revival is a stalled battle of the caller's.
type Revival struct {
	Battle  db.Battle // as it was while stalled
	Resumed bool      // it goes on where the caller is
}

func awaitingAPlace(sc *work.Scope) (revivals []Revival) {
	hero, _ := sc.HeroOf(sc.Caller.User)
	for _, b := range sc.BattlesOf(hero.ID) {
		if b.Stall != "" {
			revivals = append(revivals, Revival{Battle: b, Resumed: battles.CanTakeIn(sc, b)})
		}
	}
	return revivals
}

// Revive moves the caller's stalled battles to where they are, if the bot can post there.
func (a Area) Revive(ctx context.Context, c work.Caller) ([]Revival, error) {
	needed := false
	if err := work.Patiently(ctx, func() (err error) {
		needed, err = a.Core.DB.AwaitsAPlace(ctx, c.Server, c.User)
		return err
	}); err != nil || !needed {
		return nil, err
	}
	revivals, err := work.Read(ctx, a.Core, c, func(sc *work.Scope) ([]Revival, error) { return awaitingAPlace(sc), nil })
	if !slices.ContainsFunc(revivals, func(r Revival) bool { return r.Resumed }) {
		return revivals, err
	}
	c.Interaction = 0 // the command itself is yet to be acted on
	return work.Write(ctx, a.Core, c, func(w *work.Work) ([]Revival, error) {
		revivals := awaitingAPlace(w.Scope)
		for _, revival := range sift.Keep(revivals, func(r Revival) bool { return r.Resumed }) {
			b := revival.Battle
			if c.Channel != b.Place.Channel || b.Stall == db.ThreadLocked {
				b.Place, b.OwnThread = work.PlaceOf(c), false
			}
			battles.ResumePosting(w, &b)
			w.Tx.PutBattle(&b)
			reintroduce(w, b)
		}
		return revivals, nil
	})
}

// reintroduce sees to it that one waiting post shows a revived battle and calls
// its players. A reminder would be about a deadline that no longer holds.
func reintroduce(w *work.Work, b db.Battle) {
	calls := false
	for _, post := range w.Posts(b.ID) {
		if post.Kind == db.ReminderPost || post.Kind == db.DeadlinePost {
			w.Tx.DeletePost(post)
		}
		calls = calls || post.Kind == db.RoundPost || post.Kind == db.ResumePost
	}
	if !calls {
		hero, _ := w.HeroOf(w.Caller.User)
		w.Queue(db.Post{Battle: b.ID, Kind: db.ResumePost, Turn: b.Turn, Hero: hero.ID})
	}
}
