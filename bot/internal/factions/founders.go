package factions

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// FoundingRest is how long after their faction has gone a deleted player is remembered to have founded it.
const FoundingRest = 30 * calendar.Day

// founderPatience is how long a founder can go without playing and keep the role from a member who does play.
const founderPatience = 30 * calendar.Day

// canLead reports whether a hero could run a faction at all.
func canLead(sc *work.Scope, h db.Hero) bool {
	return h.RetiredAt.IsZero() && (!h.Absent || h.User == sc.Caller.User) && !sc.Banned(sc.BanHash(h.User))
}

func stillPlays(sc *work.Scope, h db.Hero) bool {
	return h.User == sc.Caller.User || sc.Now.Sub(h.SeenAt) < founderPatience
}

// rightfulFounder is who should hold the role now: its holder or else the longest-standing
// member, preferring one who still plays. It is the zero Hero if nobody can lead.
func rightfulFounder(sc *work.Scope, f db.Faction) db.Hero {
	if f.Builtin {
		return db.Hero{}
	}
	holder, exists := sc.Hero(f.Founder)
	holds := exists && canLead(sc, holder)
	if holds && (stillPlays(sc, holder) || sc.Now.Sub(f.HandedAt).Abs() < founderPatience) {
		return holder
	}
	playing := firstToLead(sc, func(offset, limit int) []db.Hero {
		return sc.MembersSeen(f.ID, sc.Now.Add(-founderPatience), sc.Caller.User, offset, limit)
	})
	switch {
	case playing.ID != 0:
		return playing
	case holds:
		return holder
	}
	return firstToLead(sc, func(offset, limit int) []db.Hero { return sc.MembersFrom(f.ID, offset, limit) })
}

// firstToLead reads a line of heroes only as far as one who can lead, which is most often its first.
func firstToLead(sc *work.Scope, line func(offset, limit int) []db.Hero) db.Hero {
	for offset := 0; ; offset += offset + 1 {
		heroes := line(offset, offset+1)
		if i := slices.IndexFunc(heroes, func(h db.Hero) bool { return canLead(sc, h) }); i >= 0 {
			return heroes[i]
		}
		if len(heroes) <= offset {
			return db.Hero{}
		}
	}
}

// SettleFounder passes the role on if that is due. No clock does: whatever depends on the role calls this first.
func SettleFounder(w *work.Work, f db.Faction) db.Faction {
	return makeFounder(w, f, rightfulFounder(w.Scope, f).ID, 0)
}

// makeFounder moves the role and tells both ends. From is set if it is handed over.
func makeFounder(w *work.Work, f db.Faction, heir, from game.HeroID) db.Faction {
	outgoing := f.Founder
	if heir == outgoing {
		return f
	}
	f.Founder = heir
	w.Tx.PutFaction(&f)
	w.Retract(db.Notice{Hero: outgoing, Kind: db.FounderNotice, Faction: f.ID})
	w.Retract(db.Notice{Hero: heir, Kind: db.FounderLostNotice, Faction: f.ID})
	w.TellUnlessCaller(db.Notice{Hero: heir, Kind: db.FounderNotice, Faction: f.ID, From: from})
	w.TellUnlessCaller(db.Notice{Hero: outgoing, Kind: db.FounderLostNotice, Faction: f.ID})
	return f
}

// Resign passes on the role of a founder who is no member any more.
func Resign(w *work.Work, f db.Faction) db.Faction {
	vacant := f
	vacant.Founder = 0
	return makeFounder(w, f, rightfulFounder(w.Scope, vacant).ID, 0)
}

// handOver gives the role to a member of the founder's choosing.
func handOver(w *work.Work, f db.Faction, to db.UserID) (db.Faction, error) {
	heir, _ := w.HeroOf(to)
	switch {
	case heir.ID == f.Founder:
		return f, nil
	case w.Banned(w.BanHash(to)):
		return f, &answer.Refusal{Reason: answer.TheyAreBanned, User: to}
	case StatusIn(w.MembershipsOf(heir.ID), f.ID) != db.Member:
		return f, &answer.Refusal{Reason: answer.TheyAreNotIn, User: to, Name: f.Name}
	}
	heir.Absent, f.HandedAt = false, w.Now
	w.Tx.PutHero(&heir)
	return makeFounder(w, f, heir.ID, f.Founder), nil
}

// PassFactionsOn takes the role from a player who has left the server, and keeps it from them until they play again.
func PassFactionsOn(w *work.Work, hero db.Hero) {
	hero, exists := w.Hero(hero.ID)
	if !exists {
		return
	}
	hero.Absent = true
	w.Tx.PutHero(&hero)
	for _, f := range w.FactionsLedBy(hero.ID) {
		SettleFounder(w, f)
	}
}

// Of lists those that a hero leads or is a member of.
func Of(sc *work.Scope, hero db.Hero) []db.Faction {
	factions := sc.FactionsLedBy(hero.ID)
	for _, tie := range sc.MembershipsOf(hero.ID) {
		if f, exists := sc.Faction(tie.Faction); exists && tie.Status == db.Member && f.Founder != hero.ID {
			factions = append(factions, f)
		}
	}
	return factions
}

// ForFounder refuses what only a faction's founder could allow, and names them.
func ForFounder(sc *work.Scope, reason answer.Reason, f db.Faction) *answer.Refusal {
	founder := rightfulFounder(sc, f)
	return &answer.Refusal{Reason: reason, Name: f.Name, Text: founder.Name, User: founder.User}
}

// HasFounded is true of a player who has made their one faction, even if they have been deleted since.
func HasFounded(sc *work.Scope, hero db.Hero) bool {
	return hero.Founded || slices.ContainsFunc(sc.LimitsOf(sc.BanHash(hero.User)), func(l db.Limit) bool {
		return l.Kind == db.FoundedLimit && (l.ExpiresAt.IsZero() || sc.Running(l.ExpiresAt, FoundingRest))
	})
}
