package allegiance

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// Invite lets another player join a faction, and tells them so the first time.
// Any member can invite to an open faction, and only its founder to a closed one.
func (a Area) Invite(ctx context.Context, c work.Caller, typed string, user db.UserID) (*factions.Roll, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*factions.Roll, error) {
		f, err := factions.Pick(w.Scope, typed)
		if err != nil {
			return nil, err
		}
		f = factions.SettleFounder(w, f)
		guest, err := w.NeedHero(user)
		status := factions.StatusIn(w.MembershipsOf(guest.ID), f.ID)
		switch {
		case factions.StatusIn(w.MembershipsOf(hero.ID), f.ID) != db.Member && f.Founder != hero.ID:
			return nil, &answer.Refusal{Reason: answer.NotMember, Name: f.Name}
		case !f.Open && f.Founder != hero.ID:
			return nil, factions.ForFounder(w.Scope, answer.NotFounder, f)
		case w.Banned(w.BanHash(user)):
			return nil, &answer.Refusal{Reason: answer.TheyAreBanned, User: user}
		case err != nil:
			return nil, err
		case guest.ID == hero.ID:
			return nil, &answer.Refusal{Reason: answer.ToSelf}
		case status == db.Member:
			return nil, &answer.Refusal{Reason: answer.TheyAreMember, Name: f.Name}
		case status == "":
			w.Tx.PutMembership(db.Membership{Hero: guest.ID, Faction: f.ID, Status: db.Invited})
			fallthrough
		case status == db.Former && len(factions.InvitationsFor(f.ID, w.InvitationsTo(guest.ID))) == 0:
			announceInvitation(w, db.Notice{Hero: guest.ID, Kind: db.InvitationNotice, From: hero.ID, Faction: f.ID})
		}
		w.Tx.PutInvitation(db.Invitation{Hero: guest.ID, Faction: f.ID, From: hero.ID})
		return factions.RollOf(w.Scope, hero, f), consentByInvitation(w, hero, guest, f)
	})
}

// announceInvitation tells the guest in public, unless that would pester them or there is nowhere to.
func announceInvitation(w *work.Work, n db.Notice) {
	channel := w.PingPlace()
	if channel == 0 || !w.MayDisturb(n) {
		w.Tell(n)
		return
	}
	w.TellIn(w.Queue(db.Post{Kind: db.InvitationPost, Hero: n.From, Guest: n.Hero, Faction: n.Faction, Channel: channel}), n)
}
