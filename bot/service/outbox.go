package service

import (
	"context"
	"time"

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

// Delivered marks a post as sent. The first post to show a round starts its clock.
func (s *Service) Delivered(ctx context.Context, letter *Letter) error {
	return s.record(ctx, letter.Server, func(w *work) error {
		sent := w.tx.DeletePost(letter.Post)
		if sent {
			w.followUp(letter)
		}
		b, found := w.Battle(letter.Subject().Battle)
		if !sent || !found || letter.Table == nil {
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
