package service

import (
	"slices"
	"strconv"
	"time"

	"troubadour/db"
)

const (
	// clockSkew is how far ahead a stored time can be and still be believed, as another replica's may be.
	clockSkew = time.Minute
	// foundingRest is how long after their faction has gone a deleted player is remembered to have founded it.
	foundingRest = 30 * Day
)

// running reports whether a period that ends at a time is under way. One that
// has yet to begin was stored by a clock that was wrong, and holds nobody.
func (sc *scope) running(ends time.Time, length time.Duration) bool {
	return length > 0 && ends.After(sc.now) && ends.Sub(sc.now) <= length+clockSkew
}

// hasFounded is true of a player who has made their one faction, even if they have been deleted since.
func (sc *scope) hasFounded(hero Hero) bool {
	return hero.Founded || slices.ContainsFunc(sc.LimitsOf(sc.banHash(hero.User)), func(l db.Limit) bool {
		return l.Kind == db.FoundedLimit && (l.ExpiresAt.IsZero() || sc.running(l.ExpiresAt, foundingRest))
	})
}

// ratingLimit is what keeps a player from a second rated result against a rival.
func (sc *scope) ratingLimit(player, rival UserID) db.Limit {
	const digits = 15 // as many as fit a subject
	subject, _ := strconv.ParseInt(string(sc.banHash(rival)[:digits]), 16, 64)
	return db.Limit{Hash: sc.banHash(player), Kind: db.RatedLimit, Subject: subject}
}

// noteMeeting holds both players to the limit, so that the export of each shows it.
func (w *work) noteMeeting(d db.Duel) {
	for _, limit := range []db.Limit{w.ratingLimit(d.One, d.Other), w.ratingLimit(d.Other, d.One)} {
		limit.ExpiresAt = d.At.Add(Day)
		w.tx.PutLimit(limit)
	}
}

// todaysDuels lists the results of the last day that are stored by hero, as they were before there were limits.
func (sc *scope) todaysDuels() []db.Duel {
	return sc.DuelsBetween(sc.now.Add(-Day), sc.now.Add(clockSkew))
}

// metToday goes by players and not heroes, or a new hero would make a rival worth points again.
func (sc *scope) metToday(a, b UserID, duels []db.Duel) bool {
	limit, _ := sc.Limit(sc.ratingLimit(a, b))
	return sc.running(limit.ExpiresAt, Day) || slices.ContainsFunc(duels, func(d db.Duel) bool { return d.Involves(a) && d.Involves(b) })
}
