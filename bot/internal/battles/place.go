package battles

import (
	"time"

	"troubadour/bot/internal/work"
	"troubadour/db"
)

// ThreadPatience is the longest that a post or a reply waits for a battle's thread to be opened.
const ThreadPatience = 1500 * time.Millisecond

// ResumePosting lets the posts go of a battle that had nowhere to send them.
func ResumePosting(w *work.Work, b *db.Battle) {
	if b.Stall != "" {
		b.Stall, b.DueAt = "", time.Time{}
	}
	w.Tx.ReleasePosts(b.ID, w.Now)
	w.WakePublisher()
}

// CanTakeIn reports whether a battle could move to where the caller is. One that began in private never comes into the open.
func CanTakeIn(sc *work.Scope, b db.Battle) bool {
	return !b.Private() && sc.CanHostHere() && (!b.Secluded || sc.Caller.Secluded)
}

// noteFallback remembers where the caller is, in case the battle's own place has been lost.
func noteFallback(w *work.Work, b *db.Battle) {
	if CanTakeIn(w.Scope, *b) && w.Caller.Channel != b.Place.Channel {
		b.Spare = work.PlaceOf(w.Caller)
	}
}

// AddToThread puts a battle's thread in a player's list. Discord notifies them of that, so it counts as a ping.
func AddToThread(w *work.Work, b db.Battle, hero db.Hero) {
	if b.OwnThread && hero.Pings != db.PingNever {
		w.Queue(db.Post{Kind: db.MemberPost, Player: hero.ID, Battle: b.ID})
	}
}
