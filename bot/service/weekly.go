package service

import (
	"troubadour/db"
	"troubadour/game"
)

// scoreWeek credits each faction that all the party's players share. Their
// entries record which those were, as the players may join and leave others later.
func (w *work) scoreWeek(m *match) {
	health, most := 0, 0
	for _, f := range m.state.Seats() {
		health, most = health+f.Health, most+f.MaxHealth()
	}
	var scored []game.FactionID
	for _, faction := range m.table(0).PartyFactions() {
		w.tx.OfferWeeklyScore(db.WeeklyScore{Week: m.Week, Faction: faction.ID, Rounds: m.Round, Health: 100 * health / most})
		scored = append(scored, faction.ID)
	}
	for _, seat := range m.state.Players() {
		if player := m.players[m.state.Hero(seat).ID]; player != nil {
			player.Entry.Reward.Weekly, player.Entry.Reward.ScoredFor = true, scored
			w.tx.PutEntry(&player.Entry)
		}
	}
}

// ScoredFor lists the factions that a weekly raid scored for, and counts those
// that have been deleted since. Not every stored raid has a record of them.
func (t *Table) ScoredFor() (factions []Faction, deleted int, recorded bool) {
	for _, player := range t.Players {
		if reward := player.Entry.Reward; reward.Weekly {
			for _, id := range reward.ScoredFor {
				if faction, exists := t.Factions[id]; exists {
					factions = append(factions, faction)
				}
			}
			return factions, len(reward.ScoredFor) - len(factions), true
		}
	}
	return nil, 0, false
}
