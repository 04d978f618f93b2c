package herald

import (
	"slices"
	"time"

	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/realm"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

const (
	morningTimer db.TimerKind = "herald"
	// Vigil is how long the herald goes on after anybody has played.
	Vigil = 7 * calendar.Day
	// lastOrders is the least time that a puzzle must have left to be announced.
	lastOrders = 3 * time.Hour
	// weekGrace is how many mornings the week's winner waits for raids that could still change it.
	weekGrace = 3
)

func init() {
	work.OnTimer(morningTimer, onMorning)
	realm.OnDusk(onDusk)
}

// appointed reports whether the herald has somewhere to post.
func appointed(sc *work.Scope, h *db.Herald) bool {
	return h.Channel != 0 && !h.Off && h.Fault != db.ChannelGone && sc.Server.RemovedAt.IsZero()
}

func awake(h *db.Herald, at time.Time) bool { return at.Sub(h.PlayedAt) < Vigil }

// wake notes that somebody has played. The caller stores the herald.
func wake(w *work.Work, h *db.Herald) {
	h.PlayedAt = w.Now
	if !slices.ContainsFunc(w.TimersOf(db.Subject{}), func(t db.Timer) bool { return t.Kind == morningTimer }) {
		awaitMorning(w, h)
	}
}

// awaitMorning sets no timer for a morning on which the herald would be silent.
func awaitMorning(w *work.Work, h *db.Herald) {
	if next := (db.DayOf(w.Now) + 1).Start(); awake(h, next) {
		w.SetTimer(db.Timer{Kind: morningTimer}, next.Sub(w.Now))
	}
}

// onMorning announces the day's puzzle, with the week's winner and whatever found no room yesterday.
// Time down puts the timer off, so it may fire at any hour.
func onMorning(w *work.Work, timer db.Timer) error {
	h, today := w.Herald(), db.DayOf(w.Now)
	if !appointed(w.Scope, &h) || !awake(&h, w.Now) {
		return nil
	}
	if h.ToldDay != today && (today+1).Start().Sub(w.Now) >= lastOrders {
		if wait := untilRoom(w.Scope); wait > 0 {
			w.SetTimer(timer, wait)
			return nil
		}
		noteWeek(w, &h)
		news := waiting(w.Scope)
		post(w, append(news, note(w, &h, db.Tiding{Kind: Puzzle, Number: int(today)}))...)
		h.ToldDay = today
		w.Tx.PutHerald(&h)
	}
	awaitMorning(w, &h)
	return nil
}

func noteWeek(w *work.Work, h *db.Herald) {
	last := calendar.WeekOf(w.Now) - 1
	mornings := db.DayOf(w.Now) - db.DayOf(calendar.WeekEnd(last))
	if h.ToldWeek == last || mornings < weekGrace && w.WeeklyUnderWay(last) {
		return
	}
	if h.ToldWeek = last; mornings <= weekGrace && len(w.BestOfWeek(last, 0, 1).Places) > 0 {
		note(w, h, db.Tiding{Kind: Week, Number: int(last)})
	}
}

// onDusk is the first moment at which the day's marches count as play.
func onDusk(w *work.Work, dusk db.Dusk) {
	h := w.Herald()
	if !appointed(w.Scope, &h) {
		return
	}
	if dusk.Day == 0 && w.AnyFreshPledge() || dusk.Day > 0 && w.AnyMarchOn(dusk.Season, dusk.Day) {
		wake(w, &h)
	}
	if awake(&h, w.Now) {
		post(w, note(w, &h, db.Tiding{Kind: Dusk, Season: dusk.Season, Number: dusk.Day}))
		countFeats(&h, dusk)
		w.Tx.PutHerald(&h)
	}
}
