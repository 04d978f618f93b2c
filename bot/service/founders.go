package service

import (
	"slices"

	"troubadour/db"
	"troubadour/game"
)

// founderPatience is how long a founder can go without playing and keep the role from a member who does play.
const founderPatience = 30 * Day

// canLead reports whether a hero could run a faction at all.
func (sc *scope) canLead(h Hero) bool {
	return h.RetiredAt.IsZero() && (!h.Absent || h.User == sc.caller.User) && !sc.Banned(sc.banHash(h.User))
}

func (sc *scope) stillPlays(h Hero) bool {
	return h.User == sc.caller.User || sc.now.Sub(h.SeenAt) < founderPatience
}

// rightfulFounder is who should hold the role now: its holder or else the longest-standing
// member, preferring one who still plays. It is the zero Hero if nobody can lead.
func (sc *scope) rightfulFounder(f Faction) Hero {
	if f.Builtin {
		return Hero{}
	}
	var line []Hero
	if holder, exists := sc.Hero(f.Founder); exists && sc.canLead(holder) {
		if sc.stillPlays(holder) || sc.now.Sub(f.HandedAt).Abs() < founderPatience {
			return holder
		}
		line = []Hero{holder}
	}
	line = append(line, sc.Members(f.ID)...)
	for _, candidates := range [][]Hero{keep(line, sc.stillPlays), line} {
		if i := slices.IndexFunc(candidates, sc.canLead); i >= 0 {
			return candidates[i]
		}
	}
	return Hero{}
}

// settleFounder passes the role on if that is due. No clock does: whatever depends on the role calls this first.
func (w *work) settleFounder(f Faction) Faction {
	return w.makeFounder(f, w.rightfulFounder(f).ID, 0)
}

// makeFounder moves the role and tells both ends. From is set if it is handed over.
func (w *work) makeFounder(f Faction, heir, from game.HeroID) Faction {
	outgoing := f.Founder
	if heir == outgoing {
		return f
	}
	f.Founder = heir
	w.tx.PutFaction(&f)
	w.retract(Notice{Hero: outgoing, Kind: db.FounderNotice, Faction: f.ID})
	w.retract(Notice{Hero: heir, Kind: db.FounderLostNotice, Faction: f.ID})
	w.tellUnlessCaller(Notice{Hero: heir, Kind: db.FounderNotice, Faction: f.ID, From: from})
	w.tellUnlessCaller(Notice{Hero: outgoing, Kind: db.FounderLostNotice, Faction: f.ID})
	return f
}

// tellUnlessCaller leaves it to the reply to tell the caller what they did.
func (w *work) tellUnlessCaller(n Notice) {
	if hero, exists := w.Hero(n.Hero); exists && hero.User != w.caller.User {
		w.tell(n)
	}
}

// resign passes on the role of a founder who is no member any more.
func (w *work) resign(f Faction) Faction {
	vacant := f
	vacant.Founder = 0
	return w.makeFounder(f, w.rightfulFounder(vacant).ID, 0)
}

// handOver gives the role to a member of the founder's choosing.
func (w *work) handOver(f Faction, to UserID) (Faction, error) {
	heir, _ := w.HeroOf(to)
	switch {
	case heir.ID == f.Founder:
		return f, nil
	case w.Banned(w.banHash(to)):
		return f, &Refusal{Reason: TheyAreBanned, User: to}
	case statusIn(w.MembershipsOf(heir.ID), f.ID) != db.Member:
		return f, &Refusal{Reason: TheyAreNotIn, User: to, Name: f.Name}
	}
	heir.Absent, f.HandedAt = false, w.now
	w.tx.PutHero(&heir)
	return w.makeFounder(f, heir.ID, f.Founder), nil
}

// passFactionsOn takes the role from a player who has left the server, and keeps it from them until they play again.
func (w *work) passFactionsOn(hero Hero) {
	hero, exists := w.Hero(hero.ID)
	if !exists {
		return
	}
	hero.Absent = true
	w.tx.PutHero(&hero)
	for _, f := range w.FactionsLedBy(hero.ID) {
		w.settleFounder(f)
	}
}

// factionsOf lists those that a hero leads or is a member of.
func (sc *scope) factionsOf(hero Hero) []Faction {
	factions := sc.FactionsLedBy(hero.ID)
	for _, tie := range sc.MembershipsOf(hero.ID) {
		if f, exists := sc.Faction(tie.Faction); exists && tie.Status == db.Member && f.Founder != hero.ID {
			factions = append(factions, f)
		}
	}
	return factions
}

// forFounder refuses what only a faction's founder could allow, and names them.
func (sc *scope) forFounder(reason Reason, f Faction) *Refusal {
	founder := sc.rightfulFounder(f)
	return &Refusal{Reason: reason, Name: f.Name, Text: founder.Name, User: founder.User}
}
