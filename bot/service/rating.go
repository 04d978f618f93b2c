package service

import (
	"math"
	"slices"

	"troubadour/db"
)

const (
	firstRating = 1000
	// ratingStake is the most that a duel can move a rating. A larger arena shares it out.
	ratingStake = 32
)

// rate moves Elo points from each loser of an arena to each winner, unless the
// two have had a result counted within a day.
func (w *work) rate(m *match) {
	var winners, losers []*Player
	for seat, f := range m.state.Seats() {
		switch player := m.players[f.ID]; {
		case player == nil:
		case slices.Contains(m.state.Outcome.Winners, seat):
			winners = append(winners, player)
		default:
			losers = append(losers, player)
		}
	}
	duels := w.todaysDuels()
	for _, winner := range winners {
		for _, loser := range losers {
			if w.metToday(winner.User, loser.User, duels) {
				continue
			}
			w.noteMeeting(db.Duel{One: winner.User, Other: loser.User, At: w.now})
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
		w.tx.PutHero(&player.Hero)
		w.tx.PutEntry(&player.Entry)
	}
}
