package herald

import (
	"slices"
	"time"

	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// The most posts in any 24 hours. Dusks are at least 12 hours apart, and a season's end is told with
// its last, so two are kept for them. Each limit below them keeps one post for the news above it.
const (
	MostPosts   = 6
	mostLesser  = MostPosts - 2
	mostUnasked = mostLesser - 1 // all but dusks and the morning's post
	mostCalls   = mostUnasked - 1
)

// spent lists, by the tiding that leads it, each post but a dusk's that has gone out in the last 24 hours or is about to.
// One that was dropped for having lost its point costs nothing.
func spent(sc *work.Scope) (leads []db.Tiding) {
	for _, t := range slices.Backward(sc.Tidings()) {
		if t.Post == 0 || t.Kind == Dusk || slices.ContainsFunc(leads, func(lead db.Tiding) bool { return lead.Post == t.Post }) {
			continue
		}
		counts := sc.Running(t.SentAt.Add(calendar.Day), calendar.Day)
		if t.SentAt.IsZero() {
			_, counts = sc.Post(t.Post)
		}
		if counts {
			leads = append(leads, t)
		}
	}
	return leads
}

func hasRoom(leads []db.Tiding) bool {
	return len(leads) < mostLesser && len(sift.Keep(leads, func(t db.Tiding) bool { return t.Kind != Puzzle })) < mostUnasked
}

// untilRoom is how long the morning's post has to wait.
func untilRoom(sc *work.Scope) (wait time.Duration) {
	leads := spent(sc)
	if len(leads) < mostLesser {
		return 0
	}
	wait = time.Hour // for those that are yet to be sent
	for _, t := range leads {
		if !t.SentAt.IsZero() {
			wait = min(wait, t.SentAt.Add(calendar.Day).Sub(sc.Now))
		}
	}
	return wait
}

// note keeps a tiding. The caller stores the herald.
func note(w *work.Work, h *db.Herald, t db.Tiding) db.Tiding {
	if h.Counts == nil {
		h.Counts = map[Kind]int{}
	}
	t.ID, t.Nth, t.At = w.Tx.NextID(), h.Counts[t.Kind], w.Now
	h.Counts[t.Kind]++
	w.Tx.PutTiding(&t)
	return t
}

// post queues one post for some tidings. The newest leads it.
func post(w *work.Work, tidings ...db.Tiding) {
	id := w.Queue(db.Post{Kind: Post})
	for _, t := range tidings {
		t.Post = id
		w.Tx.PutTiding(&t)
	}
}

// waiting lists the news that has found no room yet, and is still news.
func waiting(sc *work.Scope) []db.Tiding {
	return sift.Keep(sc.Tidings(), func(t db.Tiding) bool { return t.Post == 0 && fresh(sc, t) })
}

// fresh reports whether a tiding is still worth a post. The last dusk stands until the next, and a season's end for good.
func fresh(sc *work.Scope, t db.Tiding) bool {
	const callLife, newsLife = 2 * time.Hour, 30 * time.Hour
	age := sc.Now.Sub(t.At)
	switch t.Kind {
	case Dusk:
		last, _ := sc.LastDusk(t.Season)
		return last.Day == t.Number
	case Puzzle:
		return db.Day(t.Number) == db.DayOf(sc.Now)
	case Call:
		return age < callLife
	case Arrival, Week, Slaying, Mastery, Legend, Upset:
	}
	return age < newsLife
}
