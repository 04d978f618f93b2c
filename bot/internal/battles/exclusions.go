package battles

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// PartyLife is how long after a raid its party still counts as one, and its kicks hold.
const PartyLife = 7 * calendar.Day

// KeepExclusions keeps a player out of the battles that they have left or been
// removed from, once their hero's entries are erased. Call it before they are.
func KeepExclusions(w *work.Work, hero db.Hero) {
	for _, entry := range w.EntriesOf(hero.ID) {
		if entry.Status != db.Kicked && entry.Status != db.Left {
			continue
		}
		b, _ := w.Battle(entry.Battle)
		limit := db.Limit{Hash: w.BanHash(hero.User), Kind: db.KickedLimit, Subject: int64(b.ID)}
		switch {
		case entry.Status == db.Left && b.Phase == game.Playing && !b.Private():
			limit.Kind = db.LeftLimit
		case entry.Status == db.Left:
			continue
		case b.Phase == game.Over:
			limit.ExpiresAt = b.EndedAt.Add(PartyLife)
		}
		if limit.Holds(w.Now) {
			w.Tx.PutLimit(limit)
		}
	}
}

// NoteBan records which battles a ban takes a hero out of, so that they are not told that they left. Call it before they depart.
func NoteBan(w *work.Work, hero db.Hero) {
	for _, b := range w.BattlesOf(hero.ID) {
		if b.Phase == game.Playing && !b.Private() {
			w.Tx.PutLimit(db.Limit{Hash: w.BanHash(hero.User), Kind: db.BannedLimit, Subject: int64(b.ID)})
		}
	}
}

// endExclusions starts the time that a finished battle's limits have left.
func endExclusions(w *work.Work, b db.BattleID) {
	w.Tx.ExpireLimits(db.LeftLimit, int64(b), w.Now)
	w.Tx.ExpireLimits(db.BannedLimit, int64(b), w.Now)
	w.Tx.ExpireLimits(db.KickedLimit, int64(b), w.Now.Add(PartyLife))
}

// CarryKicks keeps out of a sequel whoever was removed from the raid before it, or from an earlier one.
func CarryKicks(w *work.Work, from *Loaded, to db.BattleID) {
	var hashes []db.BanHash
	for _, limit := range w.LimitsAbout(db.KickedLimit, int64(from.ID)) {
		hashes = append(hashes, limit.Hash)
	}
	for _, player := range from.Players {
		if player.Entry.Status == db.Kicked {
			hashes = append(hashes, w.BanHash(player.User))
		}
	}
	for _, hash := range hashes {
		w.Tx.PutLimit(db.Limit{Hash: hash, Kind: db.KickedLimit, Subject: int64(to)})
	}
}

// kickedEarlier reports whether a player was removed from a raid that led to a battle, and has
// not been in the party since. Not every stored sequel has limits for the kicks before it.
func kickedEarlier(sc *work.Scope, id db.BattleID, user db.UserID) bool {
	for _, hero := range sc.AllHeroesOf(user) {
		for _, from := range sc.KickedFrom(hero.ID) {
			b, _ := sc.Battle(from)
			for b.Sequel != 0 && b.Sequel < id && !slices.ContainsFunc(sc.Entries(b.Sequel), func(e db.Entry) bool { return e.Hero == hero.ID }) {
				b, _ = sc.Battle(b.Sequel)
			}
			if b.Sequel == id {
				return true
			}
		}
	}
	return false
}

// Excluded holds a kick or a departure against the player, whichever hero they come back with.
func Excluded(sc *work.Scope, lb *Loaded, hero db.Hero) error {
	var kicked, left, banned bool
	for _, limit := range sc.LimitsOf(sc.BanHash(hero.User)) {
		if limit.Subject == int64(lb.ID) {
			kicked, left = kicked || limit.Kind == db.KickedLimit, left || limit.Kind == db.LeftLimit
			banned = banned || limit.Kind == db.BannedLimit
		}
	}
	for _, player := range lb.Players {
		if player.User == hero.User {
			kicked, left = kicked || player.Entry.Status == db.Kicked, left || slices.Contains(lb.State.Leavers, player.ID)
		}
	}
	switch {
	case kicked || kickedEarlier(sc, lb.ID, hero.User):
		return &answer.Refusal{Reason: answer.WasKicked}
	case left && banned && lb.Phase != game.Over:
		return &answer.Refusal{Reason: answer.WasBanned}
	case left && lb.Phase != game.Over:
		return answer.Refuse(lb.SeenBy(hero.ID), &game.Refusal{Code: game.LeftBefore}, 0, game.Order{})
	}
	return nil
}
