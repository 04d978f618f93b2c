package outbox

import (
	"context"
	"time"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/work"
	"troubadour/db"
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

// ReadyPosts lists posts that can be sent now: at most one for each subject, its oldest.
func (a Area) ReadyPosts(ctx context.Context, limit int) ([]db.Post, error) {
	return a.Core.DB.ReadyPosts(ctx, a.Core.Now(), limit)
}

// TakePosts gives a publisher up to wanted posts that no other replica has. It
// may list again the given number that the publisher is carrying already.
func (a Area) TakePosts(ctx context.Context, wanted, carrying int) ([]db.Post, error) {
	if a.Core.DB.Shared() {
		return a.Core.DB.LeasePosts(ctx, a.Core.Now(), wanted, LeaseTerm)
	}
	return a.ReadyPosts(ctx, wanted+carrying)
}

// TakeByLane is TakePosts with its two numbers for each lane.
func (a Area) TakeByLane(ctx context.Context, wanted, carrying db.PerLane[int]) (db.PerLane[[]db.Post], error) {
	if a.Core.DB.Shared() {
		return a.Core.DB.LeaseByLane(ctx, a.Core.Now(), wanted, LeaseTerm)
	}
	for lane := range wanted {
		if wanted[lane] > 0 {
			wanted[lane] += carrying[lane]
		}
	}
	return a.Core.DB.ReadyByLane(ctx, a.Core.Now(), wanted)
}

// RoundsWait reports whether so many battles have a post that is ready and unsent.
func (a Area) RoundsWait(ctx context.Context, count int) (bool, error) {
	ready, err := a.Core.DB.ReadyByLane(ctx, a.Core.Now(), db.PerLane[int]{db.RoundLane: count})
	return len(ready[db.RoundLane]) == count, err
}

// KeepPost holds a taken post for another LeaseTerm.
func (a Area) KeepPost(ctx context.Context, post db.Post) error {
	if a.Core.DB.Shared() {
		return a.Core.DB.RenewLease(ctx, post, LeaseTerm)
	}
	return nil
}

// Prepare writes the letter for a ready post. It gives nil if the post has been dealt
// with meanwhile, or has lost its point. Follow it with Delivered, Retry or Undeliverable.
func (a Area) Prepare(ctx context.Context, post *db.Post) (*Letter, error) {
	var letter *Letter
	stale := false
	err := a.Core.DB.Read(ctx, post.Server, func(r *db.Reader) (err error) {
		stored, unsent := r.Post(post.ID)
		if stale = !unsent || stored.Failures != post.Failures; !stale {
			letter, err = writeLetter(a.Core.NewScope(r, work.Caller{Server: post.Server}), *post)
		}
		return err
	})
	switch {
	case battles.UnknownRules(err) && post.Player == 0: // it waits for a version that can write it
		return nil, a.Retry(ctx, *post)
	case battles.UnknownRules(err): // it would hold up the player's other posts
		return nil, a.drop(ctx, *post)
	case err != nil:
		return nil, err
	case letter == nil && !stale:
		return nil, a.drop(ctx, *post)
	}
	return letter, nil
}

// Delivered marks a post as sent. The first post to show a round starts its clock.
func (a Area) Delivered(ctx context.Context, letter *Letter) error {
	return a.Core.Record(ctx, letter.Server, func(w *work.Work) error {
		sent := w.Tx.DeletePost(letter.Post)
		if sent {
			followUp(w, letter)
			letter.settle(w, "")
		}
		b, found := w.Battle(letter.Subject().Battle)
		if !sent || !found || letter.Table == nil {
			return nil
		}
		starts := b.Stall == "" && battles.ClockWaits(&b, letter.Table.State.Round)
		if starts {
			battles.StartClock(w, &b)
		}
		if starts || b.Spare != (db.Place{}) {
			b.Spare = db.Place{}
			w.Tx.PutBattle(&b)
		}
		return nil
	})
}

func (a Area) drop(ctx context.Context, post db.Post) error {
	return a.Core.Record(ctx, post.Server, func(w *work.Work) error {
		w.Tx.DeletePost(post)
		return nil
	})
}

// Retry puts a post back after a failure that may pass. The wait doubles each time.
func (a Area) Retry(ctx context.Context, post db.Post) error {
	var wait time.Duration
	if slow := post.Failures + 1 - quickRetries; slow > 0 {
		wait = min(time.Second<<min(slow, 10), longestWait)
	}
	return a.Postpone(ctx, post, wait)
}
