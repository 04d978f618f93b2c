package service

import (
	"context"
	"slices"
	"time"

	"troubadour/db"
	"troubadour/game"
)

// ThreadPatience is the longest that a post or a reply waits for a battle's thread to be opened.
const ThreadPatience = 1500 * time.Millisecond

// Housing is what came of trying to open a battle's thread.
type Housing struct {
	Thread ChannelID
	Later  bool // none could be opened just now, but one may be
}

// Housed records where a battle posts from now on, lets its posts go, and gives it as it then is.
func (s *Service) Housed(ctx context.Context, server ServerID, asked Battle, h Housing) (Battle, error) {
	err := s.record(ctx, server, func(w *work) error {
		b, found := w.Battle(asked.ID)
		if !found {
			return nil
		}
		if b.Place == asked.Place && !h.Later {
			w.house(&b, h.Thread)
		}
		if posts := w.Posts(b.ID); b.Stall == "" && len(posts) > 0 && posts[0].Failures == 0 && posts[0].NotBefore.After(w.now) {
			w.tx.ReleasePosts(b.ID, w.now)
			w.posted = true
		}
		asked = b
		return nil
	})
	return asked, err
}

// Settle records where a letter's battle posts from now on: in the thread that was
// opened for it, or with 0, in its channel because none can be.
func (s *Service) Settle(ctx context.Context, letter *Letter, thread ChannelID) error {
	b, err := s.Housed(ctx, letter.Server, Battle{ID: letter.Battle, Place: letter.Place}, Housing{Thread: thread})
	letter.Place = b.Place
	return err
}

func (w *work) house(b *Battle, thread ChannelID) {
	if b.Place.ThreadParent = 0; thread != 0 {
		b.Place.Channel, b.OwnThread = thread, true
	}
	if b.OwnThread && b.Phase == game.Over {
		w.closeDown(b)
	}
	w.tx.PutBattle(b)
	for _, entry := range w.Entries(b.ID) {
		if hero, _ := w.Hero(entry.Hero); entry.Status == db.Alive || entry.Status == db.Dead {
			w.addToThread(*b, hero)
		}
	}
}

// addToThread puts a battle's thread in a player's list. Discord notifies them of that, so it counts as a ping.
func (w *work) addToThread(b Battle, hero Hero) {
	if b.OwnThread && hero.Pings != PingNever {
		w.post(Post{Kind: db.MemberPost, Player: hero.ID, Battle: b.ID})
	}
}

// channelAllowed checks the caller's place against the moderators' list, in which a channel stands for its threads and a category for its channels.
func (sc *scope) channelAllowed() bool {
	c, allowed := sc.caller, sc.server.Settings.Channels
	return len(allowed) == 0 || slices.ContainsFunc(allowed, func(id ChannelID) bool { return id == c.Channel || id == c.Parent || id == c.Category })
}
