package allegiance

import (
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// askConsent posts the question, at most once a round for each hero and faction.
func askConsent(w *work.Work, lb *battles.Loaded, guest db.Hero, faction db.Faction) (*answer.Table, error) {
	request := game.Request{Guest: lb.State.SeatOf(guest.ID), Faction: faction.ID}
	if lb.State.HasAsked(request) {
		return lb.SeenBy(guest.ID), nil
	}
	table, err := battles.Play(w, lb, guest.ID, game.Action{Kind: game.DoAsk, Request: request})
	w.Queue(db.Post{Battle: lb.ID, Kind: db.ConsentPost, Turn: lb.Turn, Guest: guest.ID, Faction: faction.ID})
	return table, err
}

// Consent is the caller's word that a hero in their arena may join one of their factions.
func (a Area) Consent(ctx context.Context, c work.Caller, id db.BattleID, guest game.HeroID, faction game.FactionID) (*answer.Table, error) {
	return battles.ChangeOwn(ctx, a.Core, c, battles.Which{ID: id}, battles.AnyBattle, func(w *work.Work, lb *battles.Loaded, hero db.Hero, seat game.Seat) (*answer.Table, error) {
		asker := lb.State.Hero(lb.State.SeatOf(guest))
		switch _, exists := w.Faction(faction); {
		case !exists:
			return nil, &answer.Refusal{Reason: answer.FactionGone}
		case hero.ID == guest || !lb.State.Hero(seat).In(faction):
			return nil, &answer.Refusal{Reason: answer.NotYours}
		case lb.Phase == game.Over || asker == nil || !asker.Alive() || asker.In(faction):
			return nil, &answer.Refusal{Reason: answer.RequestLapsed}
		}
		return consent(w, lb, hero, guest, faction)
	})
}

// consent tells the guest when the last member agrees, since they may be hours away.
func consent(w *work.Work, lb *battles.Loaded, member db.Hero, guest game.HeroID, faction game.FactionID) (*answer.Table, error) {
	consent := game.Consent{Member: lb.State.SeatOf(member.ID), Guest: lb.State.SeatOf(guest), Faction: faction}
	awaited := len(lb.State.Objectors(consent.Guest, faction))
	table, err := battles.Play(w, lb, member.ID, game.Action{Kind: game.DoConsent, Consent: consent})
	if awaited > 0 && len(lb.State.Objectors(consent.Guest, faction)) == 0 {
		w.Queue(db.Post{Battle: lb.ID, Kind: db.ConsentPost, Turn: lb.Turn, Guest: guest, Faction: faction})
	}
	return table, err
}

// consentByInvitation counts an invitation as consent, between two heroes in one arena.
func consentByInvitation(w *work.Work, member, guest db.Hero, faction db.Faction) error {
	arena, in := battles.ArenaOf(w.Scope, member)
	if theirs, _ := battles.ArenaOf(w.Scope, guest); !in || theirs.ID != arena.ID || arena.Phase != game.Playing {
		return nil
	}
	lb, err := battles.Load(w.Scope, arena)
	if battles.UnknownRules(err) {
		return nil
	}
	if err == nil && slices.Contains(lb.State.Objectors(lb.State.SeatOf(guest.ID), faction.ID), lb.State.SeatOf(member.ID)) {
		_, err = consent(w, lb, member, guest.ID, faction.ID)
	}
	return err
}

// honourInvitations adds to the turn the consent of each member who has invited the guest, whenever that was.
func honourInvitations(sc *work.Scope, lb *battles.Loaded, guest db.Hero, faction game.FactionID) error {
	seat := lb.State.SeatOf(guest.ID)
	for _, invitation := range factions.InvitationsFor(faction, sc.InvitationsTo(guest.ID)) {
		if member := lb.State.SeatOf(invitation.From); slices.Contains(lb.State.Objectors(seat, faction), member) {
			if err := lb.Apply(guest.ID, game.Action{Kind: game.DoConsent, Consent: game.Consent{Member: member, Guest: seat, Faction: faction}}); err != nil {
				return err
			}
		}
	}
	return nil
}
