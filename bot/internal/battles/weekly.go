package battles

import (
	"slices"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// scoreWeek credits each faction that all the party's players share, where one who is pledged
// counts only for their banner. Their entries record which those were, as the players may join and leave others later.
func scoreWeek(w *work.Work, lb *Loaded) {
	health, most := 0, 0
	for _, f := range lb.State.Seats() {
		health, most = health+f.Health, most+f.MaxHealth()
	}
	var scored []game.FactionID
	for _, faction := range lb.SeenBy(0).PartyFactions() {
		if pledgedElsewhere(w.Scope, lb, faction.ID) {
			continue
		}
		w.Tx.OfferWeeklyScore(db.WeeklyScore{Week: lb.Week, Faction: faction.ID, Rounds: lb.Round, Health: 100 * health / most})
		scored = append(scored, faction.ID)
	}
	for _, seat := range lb.State.Players() {
		if player := lb.Players[lb.State.Hero(seat).ID]; player != nil {
			player.Entry.Reward.Weekly, player.Entry.Reward.ScoredFor = true, scored
			w.Tx.PutEntry(&player.Entry)
		}
	}
}

// pledgedElsewhere reports whether any of a battle's players has a banner other than the faction.
func pledgedElsewhere(sc *work.Scope, lb *Loaded, faction game.FactionID) bool {
	return slices.ContainsFunc(lb.State.Players(), func(seat game.Seat) bool {
		player := lb.Players[lb.State.Hero(seat).ID]
		if player == nil {
			return false
		}
		pledge, _ := sc.PledgeOf(player.User)
		_, stands := sc.Faction(pledge.Faction)
		return stands && pledge.Faction != faction
	})
}
