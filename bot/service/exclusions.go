package service

import (
	"slices"

	"troubadour/db"
	"troubadour/game"
)

// partyLife is how long after a raid its party still counts as one, and its kicks hold.
const partyLife = 7 * Day

// keepExclusions keeps a player out of the battles that they have left or been
// removed from, once their hero's entries are erased. Call it before they are.
func (w *work) keepExclusions(hero Hero) {
	for _, entry := range w.EntriesOf(hero.ID) {
		if entry.Status != db.Kicked && entry.Status != db.Left {
			continue
		}
		b, _ := w.Battle(entry.Battle)
		limit := db.Limit{Hash: w.banHash(hero.User), Kind: db.KickedLimit, Subject: int64(b.ID)}
		switch {
		case entry.Status == db.Left && b.Phase == game.Playing && !b.Private():
			limit.Kind = db.LeftLimit
		case entry.Status == db.Left:
			continue
		case b.Phase == game.Over:
			limit.ExpiresAt = b.EndedAt.Add(partyLife)
		}
		if limit.Holds(w.now) {
			w.tx.PutLimit(limit)
		}
	}
}

// endExclusions starts the time that a finished battle's limits have left.
func (w *work) endExclusions(b BattleID) {
	w.tx.ExpireLimits(db.LeftLimit, int64(b), w.now)
	w.tx.ExpireLimits(db.KickedLimit, int64(b), w.now.Add(partyLife))
}

// carryKicks keeps out of a sequel whoever was removed from the raid before it, or from an earlier one.
func (w *work) carryKicks(from *match, to BattleID) {
	var hashes []db.BanHash
	for _, limit := range w.LimitsAbout(db.KickedLimit, int64(from.ID)) {
		hashes = append(hashes, limit.Hash)
	}
	for _, player := range from.players {
		if player.Entry.Status == db.Kicked {
			hashes = append(hashes, w.banHash(player.User))
		}
	}
	for _, hash := range hashes {
		w.tx.PutLimit(db.Limit{Hash: hash, Kind: db.KickedLimit, Subject: int64(to)})
	}
}

// excluded holds a kick or a departure against the player, whichever hero they come back with.
func (sc *scope) excluded(m *match, hero Hero) error {
	var kicked, left bool
	for _, limit := range sc.LimitsOf(sc.banHash(hero.User)) {
		if limit.Subject == int64(m.ID) {
			kicked, left = kicked || limit.Kind == db.KickedLimit, left || limit.Kind == db.LeftLimit
		}
	}
	for _, player := range m.players {
		if player.User == hero.User {
			kicked, left = kicked || player.Entry.Status == db.Kicked, left || slices.Contains(m.state.Leavers, player.ID)
		}
	}
	switch {
	case kicked:
		return &Refusal{Reason: WasKicked}
	case left && m.Phase != game.Over:
		return m.table(hero.ID).refusal(&game.Refusal{Code: game.LeftBefore}, 0, game.Order{})
	}
	return nil
}
