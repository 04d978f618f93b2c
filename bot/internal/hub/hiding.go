package hub

import (
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

func init() { work.OnTimer(db.HidingTimer, hideBanned) }

// hideBanned has to try every player's hash, so it holds the lock for one batch at a time. The timer is About the last hero tried.
func hideBanned(w *work.Work, timer db.Timer) error {
	const batch = 500
	entrants := w.EntrantsAfter(game.HeroID(timer.About), batch)
	for _, e := range entrants {
		if w.Banned(w.BanHash(e.User)) {
			w.Tx.Hide(e.Hero, true)
		}
	}
	if len(entrants) == batch {
		timer.About = int64(entrants[batch-1].Hero)
		w.SetTimer(timer, 0)
	}
	return nil
}
