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

// reward pays a won raid's drops and credit. A stage of no depth is only a lesson.
func (w *work) reward(m *match) {
	stage, dice := &m.state.Setup.Stage, m.state.Dice
	for _, seat := range m.state.Outcome.Winners {
		player := m.players[m.state.Hero(seat).ID]
		if player == nil || stage.Depth == 0 || w.service.content.Class(player.Class) == nil {
			continue
		}
		drop := w.service.content.Drop(&dice, stage.Depth, player.Class)
		gear := Belonging{Item: &drop.Item}
		player.Entry.Reward.Merit = w.packOf(player.Hero).Merit(gear)
		w.receive(player, gear)
		if drop.Object != nil {
			w.receive(player, Belonging{Object: drop.Object})
		}
		w.tx.PutEntry(&player.Entry)

		if at, had := slices.BinarySearch(player.Cleared, stage.Number); !had && stage.Number > 0 {
			player.Cleared, player.Depth = slices.Insert(player.Cleared, at, stage.Number), max(player.Depth, stage.Number)
			w.tx.PutHero(&player.Hero)
		}
	}
	if m.Week != 0 {
		w.scoreWeek(m)
	}
}

// receive adds a drop to a pack, making room if it is full, though never at the cost of the drop before.
func (w *work) receive(player *Player, drop Belonging) {
	reward := &player.Entry.Reward
	if pack := w.packOf(player.Hero); len(pack.Things) >= PackSize {
		pack.Things = keep(pack.Things, func(b Belonging) bool { return len(reward.Drops) == 0 || b.ID != reward.Drops[0].ID })
		weakest := pack.weakestUnworn()
		w.tx.DeleteBelonging(weakest.ID)
		reward.Replaced = append(reward.Replaced, weakest.Name())
	}
	reward.Drops = append(reward.Drops, w.addBelonging(player.ID, drop))
}

// scoreWeek credits each faction that all the party's players share.
func (w *work) scoreWeek(m *match) {
	health, most := 0, 0
	for _, f := range m.state.Seats() {
		health, most = health+f.Health, most+f.MaxHealth()
	}
	for _, faction := range m.table(0).PartyFactions() {
		w.tx.OfferWeeklyScore(db.WeeklyScore{Week: m.Week, Faction: faction.ID, Rounds: m.Round, Health: 100 * health / most})
	}
}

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
	for _, winner := range winners {
		for _, loser := range losers {
			if w.metToday(winner.User, loser.User) {
				continue
			}
			w.tx.PutDuel(winner.ID, loser.ID, w.now)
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

// metToday looks at retired heroes too, or retiring would make a rival worth points again.
func (sc *scope) metToday(a, b UserID) bool {
	theirs := sc.AllHeroesOf(b)
	return slices.ContainsFunc(sc.AllHeroesOf(a), func(one Hero) bool {
		return slices.ContainsFunc(theirs, func(other Hero) bool { return sc.now.Sub(sc.LastDuel(one.ID, other.ID)) < Day })
	})
}
