package outbox

import (
	"context"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Housing is what came of trying to open a battle's thread.
type Housing struct {
	Thread db.ChannelID
	Later  bool // none could be opened just now, but one may be
}

// Housed records where a battle posts from now on, lets its posts go, and gives it as it then is.
func (a Area) Housed(ctx context.Context, server db.ServerID, asked db.Battle, h Housing) (db.Battle, error) {
	err := a.Core.Record(ctx, server, func(w *work.Work) error {
		b, found := w.Battle(asked.ID)
		if !found {
			return nil
		}
		if b.Place == asked.Place && !h.Later {
			house(w, &b, h.Thread)
		}
		if posts := w.Posts(b.ID); b.Stall == "" && len(posts) > 0 && posts[0].Failures == 0 && posts[0].NotBefore.After(w.Now) {
			w.Tx.ReleasePosts(b.ID, w.Now)
			w.WakePublisher()
		}
		asked = b
		return nil
	})
	return asked, err
}

// Settle records where a letter's battle posts from now on: in the thread that was
// opened for it, or with 0, in its channel because none can be.
func (a Area) Settle(ctx context.Context, letter *Letter, thread db.ChannelID) error {
	b, err := a.Housed(ctx, letter.Server, db.Battle{ID: letter.Battle, Place: letter.Place}, Housing{Thread: thread})
	letter.Place = b.Place
	return err
}

func house(w *work.Work, b *db.Battle, thread db.ChannelID) {
	if b.Place.ThreadParent = 0; thread != 0 {
		b.Place.Channel, b.OwnThread = thread, true
	}
	if b.OwnThread && b.Phase == game.Over {
		battles.CloseDown(w, b)
	}
	w.Tx.PutBattle(b)
	for _, entry := range w.Entries(b.ID) {
		if hero, _ := w.Hero(entry.Hero); entry.Status == db.Alive || entry.Status == db.Dead {
			battles.AddToThread(w, *b, hero)
		}
	}
}
