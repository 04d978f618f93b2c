package battles

import (
	"math"
	"slices"
	"strconv"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// ratingLimit is what keeps a player from a second rated result against a rival.
func ratingLimit(sc *work.Scope, player, rival db.UserID) db.Limit {
	const digits = 15 // as many as fit a subject
	subject, _ := strconv.ParseInt(string(sc.BanHash(rival)[:digits]), 16, 64)
	return db.Limit{Hash: sc.BanHash(player), Kind: db.RatedLimit, Subject: subject}
}

// NoteMeeting holds both players to the limit, so that the export of each shows it.
func NoteMeeting(w *work.Work, d db.Duel) {
	for _, limit := range []db.Limit{ratingLimit(w.Scope, d.One, d.Other), ratingLimit(w.Scope, d.Other, d.One)} {
		limit.ExpiresAt = d.At.Add(calendar.Day)
		w.Tx.PutLimit(limit)
	}
}

// TodaysDuels lists the results of the last day that are stored by hero, as they were before there were limits.
func TodaysDuels(sc *work.Scope) []db.Duel {
	return sc.DuelsBetween(sc.Now.Add(-calendar.Day), sc.Now.Add(work.ClockSkew))
}

// metToday goes by players and not heroes, or a new hero would make a rival worth points again.
func metToday(sc *work.Scope, a, b db.UserID, duels []db.Duel) bool {
	limit, _ := sc.Limit(ratingLimit(sc, a, b))
	return sc.Running(limit.ExpiresAt, calendar.Day) || slices.ContainsFunc(duels, func(d db.Duel) bool { return d.Involves(a) && d.Involves(b) })
}

// ratingStake is the most that a duel can move a rating. A larger arena shares it out.
const ratingStake = 32

// placed is a player with their place in a finished arena.
type placed struct {
	*answer.Player
	place int
}

// rate moves Elo points between each two players of an arena who placed apart, unless
// they have had a result counted within a day.
func rate(w *work.Work, lb *Loaded) {
	var field []placed
	for seat, f := range lb.State.Seats() {
		if player := lb.Players[f.ID]; player != nil {
			field = append(field, placed{player, lb.State.Placing(seat)})
		}
	}
	duels, shares := TodaysDuels(w.Scope), mostResults(field)
	for _, above := range field {
		for _, below := range field {
			if above.place >= below.place || metToday(w.Scope, above.User, below.User, duels) {
				continue
			}
			NoteMeeting(w, db.Duel{One: above.User, Other: below.User, At: w.Now})
			upset := 1 / (1 + math.Pow(10, float64(above.Rating-below.Rating)/400))
			points := max(1, int(math.Round(ratingStake*upset/float64(shares))))
			above.Entry.Reward.Rating += points
			below.Entry.Reward.Rating -= points
			above.Entry.Reward.Rated, below.Entry.Reward.Rated = true, true
		}
	}
	for _, player := range field {
		if !player.Entry.Reward.Rated {
			continue
		}
		player.Rating += player.Entry.Reward.Rating
		player.Arenas++
		if player.place == 1 {
			player.ArenaWins++
		}
		w.Tx.PutHero(&player.Hero)
		w.Tx.PutEntry(&player.Entry)
	}
}

// mostResults is the most others that any one player placed apart from.
func mostResults(field []placed) (most int) {
	for _, player := range field {
		most = max(most, len(sift.Keep(field, func(other placed) bool { return other.place != player.place })))
	}
	return most
}
