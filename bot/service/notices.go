package service

import (
	"slices"

	"troubadour/db"
)

// Notice is something that a player is to be told.
type Notice = db.Notice

const (
	// mostDisturbances is how often in a day other players together can have someone pinged by what they choose to do.
	mostDisturbances = 6
	// noticeLife is how long a notice waits to be seen.
	noticeLife = 90 * Day
)

// tell is the one way to tell a player something. It reaches them as they have
// chosen, where the caller is, and otherwise waits in /play.
func (w *work) tell(n Notice) { w.tellAt(n, Post{Channel: w.pingPlace()}) }

// tellAbout is tell where a battle posts.
func (w *work) tellAbout(b Battle, n Notice) {
	if b.Private() {
		w.tellIn(0, n)
	} else {
		w.tellAt(n, Post{Battle: b.ID})
	}
}

// pingPlace is where the caller is, if another player can be pinged there. A
// mention in a private thread would let them into it.
func (sc *scope) pingPlace() ChannelID {
	if !sc.canHostHere() || sc.caller.Secluded {
		return 0
	}
	return sc.caller.Channel
}

// tellAt is tell with the Channel or the Battle for a ping, if there is one.
func (w *work) tellAt(n Notice, place Post) {
	hero, _ := w.Hero(n.Hero)
	var post int64
	if reaches := hero.Pings == PingByDM || hero.Pings == PingInChannel && place != (Post{}); reaches && w.mayDisturb(n) {
		place.Kind, place.Player = db.NoticePost, n.Hero
		post = w.post(place)
	}
	w.tellIn(post, n)
}

// tellIn is tell for news that a public post brings anyway. With no post, it only waits.
func (w *work) tellIn(post int64, n Notice) {
	if hero, exists := w.Hero(n.Hero); !exists || !hero.RetiredAt.IsZero() {
		return
	}
	if !w.mayDisturb(n) {
		post = 0
	}
	w.retract(n)
	n.ID, n.Post, n.Status, n.At = w.tx.NextID(), post, db.Untold, w.now
	w.tx.PutNotice(&n)
}

// mayDisturb keeps what a player can do at will from being used to pester: each
// kind of it pings once a day from one player, and only a few times from all.
func (sc *scope) mayDisturb(n Notice) bool {
	if !atWill(n) {
		return true
	}
	today := keep(sc.NoticesOf(n.Hero), func(old Notice) bool { return atWill(old) && old.Post != 0 && sc.now.Sub(old.At).Abs() < Day })
	return len(today) < mostDisturbances && !slices.ContainsFunc(today, func(old Notice) bool { return old.Kind == n.Kind && old.From == n.From })
}

// atWill reports whether another player could cause a notice again and again, unasked.
func atWill(n Notice) bool {
	return slices.Contains([]db.NoticeKind{db.GiftNotice, db.TakenBackNotice, db.InvitationNotice, db.FounderNotice}, n.Kind) && n.From != 0
}

// retract takes back any notice like the given one, and reports whether the player had yet to hear of it.
func (w *work) retract(n Notice) (unheard bool) {
	for _, old := range w.NoticesOf(n.Hero) {
		if old.Status != db.Seen && old.Kind == n.Kind && old.Battle == n.Battle && old.Faction == n.Faction && old.Belonging == n.Belonging {
			unheard, old.Status = unheard || old.Status == db.Untold, db.Seen
			w.tx.PutNotice(&old)
		}
	}
	return unheard
}
