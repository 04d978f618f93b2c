package outbox

import (
	"context"
	"errors"
	"time"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// PostsRefused is the stall of a battle whose posts Discord refuses without a reason that has a remedy.
const PostsRefused db.Stall = "posts_refused"

// Postpone is Retry for a failure that says how long it will last.
func (a Area) Postpone(ctx context.Context, post db.Post, wait time.Duration) error {
	return a.Core.Record(ctx, post.Server, func(w *work.Work) error {
		w.Tx.PostponePost(post, w.Now.Add(wait))
		return nil
	})
}

// Abandon skips a post that cannot be written, so that those behind it can go.
// If it was the last that could have started the round's clock, a simpler one takes its place.
// A cause that the host can mend, such as a database that is down or too new, skips nothing.
func (a Area) Abandon(ctx context.Context, post db.Post, cause error) error {
	if db.Passing(cause) || errors.Is(cause, db.ErrNewer) {
		return a.Retry(ctx, post)
	}
	return a.Core.Record(ctx, post.Server, func(w *work.Work) error {
		if !w.Tx.DeletePost(post) || post.Subject().Battle == 0 || post.Kind == db.ResumePost {
			return nil
		}
		if b, found := w.Battle(post.Battle); found && battles.ClockWaits(&b, b.Round) && len(w.Posts(b.ID)) == 0 {
			w.Queue(db.Post{Battle: b.ID, Kind: db.ResumePost, Turn: b.Turn})
		}
		return nil
	})
}
