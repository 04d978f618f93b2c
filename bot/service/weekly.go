package service

import "troubadour/db"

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
