package service

import (
	"context"
	"errors"
	"time"

	"troubadour/db"
)

// PostsRefused is the stall of a battle whose posts Discord refuses without a reason that has a remedy.
const PostsRefused Stall = "posts_refused"

// Postpone is Retry for a failure that says how long it will last.
func (s *Service) Postpone(ctx context.Context, post Post, wait time.Duration) error {
	return s.record(ctx, post.Server, func(w *work) error {
		w.tx.PostponePost(post, w.now.Add(wait))
		return nil
	})
}

// Abandon skips a post that cannot be written, so that those behind it can go.
// If it was the last that could have started the round's clock, a simpler one takes its place.
// A cause that the host can mend, such as a database that is down or too new, skips nothing.
func (s *Service) Abandon(ctx context.Context, post Post, cause error) error {
	if db.Passing(cause) || errors.Is(cause, db.ErrNewer) {
		return s.Retry(ctx, post)
	}
	return s.record(ctx, post.Server, func(w *work) error {
		if !w.tx.DeletePost(post) || post.Subject().Battle == 0 || post.Kind == ResumePost {
			return nil
		}
		if b, found := w.Battle(post.Battle); found && clockWaits(&b, b.Round) && len(w.Posts(b.ID)) == 0 {
			w.post(Post{Battle: b.ID, Kind: ResumePost, Turn: b.Turn})
		}
		return nil
	})
}
