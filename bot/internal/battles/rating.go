package battles

import (
	"math"
	"slices"
	"strconv"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/calendar"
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

// rate moves Elo points from each loser of an arena to each winner, unless the
// two have had a result counted within a day.
func rate(w *work.Work, lb *Loaded) {
	var winners, losers []*answer.Player
	for seat, f := range lb.State.Seats() {
		switch player := lb.Players[f.ID]; {
		case player == nil:
		case slices.Contains(lb.State.Outcome.Winners, seat):
			winners = append(winners, player)
		default:
			losers = append(losers, player)
		}
	}
	duels := TodaysDuels(w.Scope)
	for _, winner := range winners {
		for _, loser := range losers {
			if metToday(w.Scope, winner.User, loser.User, duels) {
				continue
			}
			NoteMeeting(w, db.Duel{One: winner.User, Other: loser.User, At: w.Now})
			upset := 1 / (1 + math.Pow(10, float64(winner.Rating-loser.Rating)/400))
			points := max(1, int(math.Round(ratingStake*upset/float64(max(len(winners), len(losers))))))
			winner.Entry.Reward.Rating += points
			loser.Entry.Reward.Rating -= points
			winner.Entry.Reward.Rated, loser.Entry.Reward.Rated = true, true
		}
	}
	for i, player := range slices.Concat(winners, losers) {
		if !player.Entry.Reward.Rated {
			continue
		}
		player.Rating += player.Entry.Reward.Rating
		player.Arenas++
		if i < len(winners) {
			player.ArenaWins++
		}
		w.Tx.PutHero(&player.Hero)
		w.Tx.PutEntry(&player.Entry)
	}
}
