package factions

import (
	"slices"

	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// RecordJoin stores a join that the rules have allowed. The caller stores the hero.
func RecordJoin(w *work.Work, hero *db.Hero, was game.Progress, faction db.Faction) {
	if !slices.Contains(was.Joined, faction.ID) {
		hero.NewFactionAt = w.Now
	}
	w.Tx.PutMembership(db.Membership{Hero: hero.ID, Faction: faction.ID, Status: db.Member, Seniority: w.Tx.NextID()})
	w.Tx.SpendInvitations(hero.ID, faction.ID)
	w.Retract(db.Notice{Hero: hero.ID, Kind: db.InvitationNotice, Faction: faction.ID})
	SettleFounder(w, faction)
}

// RecordLeave ends a membership. A founder keeps the role until they resign.
func RecordLeave(w *work.Work, hero db.Hero, faction db.Faction) {
	w.Tx.PutMembership(db.Membership{Hero: hero.ID, Faction: faction.ID, Status: db.Former, Seniority: w.Tx.NextID()})
}

// InvitationsFor keeps those to one faction.
func InvitationsFor(faction game.FactionID, invitations []db.Invitation) []db.Invitation {
	return sift.Keep(invitations, func(i db.Invitation) bool { return i.Faction == faction })
}

// StatusIn is how a hero with these ties stands with a faction.
func StatusIn(ties []db.Membership, faction game.FactionID) db.MemberStatus {
	for _, tie := range ties {
		if tie.Faction == faction {
			return tie.Status
		}
	}
	return ""
}
