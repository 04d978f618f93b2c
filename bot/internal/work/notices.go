package work

import (
	"slices"

	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/sift"
	"troubadour/db"
)

const (
	// mostDisturbances is how often in a day other players together can have someone pinged by what they choose to do.
	mostDisturbances = 6
	// NoticeLife is how long a notice waits to be seen.
	NoticeLife = 90 * calendar.Day
)

// Tell is the one way to tell a player something. It reaches them as they have
// chosen, where the caller is, and otherwise waits in /play.
func (w *Work) Tell(n db.Notice) { w.tellAt(n, db.Post{Channel: w.PingPlace()}) }

// TellAbout is tell where a battle posts.
func (w *Work) TellAbout(b db.Battle, n db.Notice) {
	if b.Private() {
		w.TellIn(0, n)
	} else {
		w.tellAt(n, db.Post{Battle: b.ID})
	}
}

// PingPlace is where the caller is, if another player can be pinged there. A
// mention in a private thread would let them into it.
func (sc *Scope) PingPlace() db.ChannelID {
	if !sc.CanHostHere() || sc.Caller.Secluded {
		return 0
	}
	return sc.Caller.Channel
}

// tellAt is tell with the Channel or the Battle for a ping, if there is one.
func (w *Work) tellAt(n db.Notice, place db.Post) {
	hero, _ := w.Hero(n.Hero)
	var post int64
	if reaches := hero.Pings == db.PingByDM || hero.Pings == db.PingInChannel && place != (db.Post{}); reaches && w.MayDisturb(n) {
		place.Kind, place.Player = db.NoticePost, n.Hero
		post = w.Queue(place)
	}
	w.TellIn(post, n)
}

// TellIn is tell for news that a public post brings anyway. With no post, it only waits.
func (w *Work) TellIn(post int64, n db.Notice) {
	if hero, exists := w.Hero(n.Hero); !exists || !hero.RetiredAt.IsZero() {
		return
	}
	if !w.MayDisturb(n) {
		post = 0
	}
	w.Retract(n)
	n.ID, n.Post, n.Status, n.At = w.Tx.NextID(), post, db.Untold, w.Now
	w.Tx.PutNotice(&n)
}

// MayDisturb keeps what a player can do at will from being used to pester: each
// kind of it pings once a day from one player, and only a few times from all.
func (sc *Scope) MayDisturb(n db.Notice) bool {
	if !atWill(n) {
		return true
	}
	today := sift.Keep(sc.NoticesOf(n.Hero), func(old db.Notice) bool {
		return atWill(old) && old.Post != 0 && sc.Now.Sub(old.At).Abs() < calendar.Day
	})
	return len(today) < mostDisturbances && !slices.ContainsFunc(today, func(old db.Notice) bool { return old.Kind == n.Kind && old.From == n.From })
}

// atWill reports whether another player could cause a notice again and again, unasked.
func atWill(n db.Notice) bool {
	return slices.Contains([]db.NoticeKind{db.GiftNotice, db.TakenBackNotice, db.InvitationNotice, db.ChallengeNotice, db.FounderNotice}, n.Kind) && n.From != 0
}

// Retract takes back any notice like the given one, and reports whether the player had yet to hear of it.
func (w *Work) Retract(n db.Notice) (unheard bool) {
	for _, old := range w.NoticesOf(n.Hero) {
		if old.Status != db.Seen && old.Kind == n.Kind && old.Battle == n.Battle && old.Faction == n.Faction && old.Belonging == n.Belonging {
			unheard, old.Status = unheard || old.Status == db.Untold, db.Seen
			w.Tx.PutNotice(&old)
		}
	}
	return unheard
}

// TellUnlessCaller leaves it to the reply to tell the caller what they did.
func (w *Work) TellUnlessCaller(n db.Notice) {
	if hero, exists := w.Hero(n.Hero); exists && hero.User != w.Caller.User {
		w.Tell(n)
	}
}
