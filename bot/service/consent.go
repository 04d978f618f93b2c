package service

import (
	"context"
	"slices"

	"troubadour/db"
	"troubadour/game"
)

// askConsent posts the question, at most once a round for each hero and faction.
func (w *work) askConsent(m *match, guest Hero, faction Faction) (*Table, error) {
	request := game.Request{Guest: m.state.SeatOf(guest.ID), Faction: faction.ID}
	if m.state.HasAsked(request) {
		return m.table(guest.ID), nil
	}
	table, err := w.play(m, guest.ID, game.Action{Kind: game.DoAsk, Request: request})
	w.post(Post{Battle: m.ID, Kind: ConsentPost, Turn: m.Turn, Guest: guest.ID, Faction: faction.ID})
	return table, err
}

// Consent is the caller's word that a hero in their arena may join one of their factions.
func (s *Service) Consent(ctx context.Context, c Caller, id BattleID, guest game.HeroID, faction game.FactionID) (*Table, error) {
	return s.inBattle(ctx, c, Which{ID: id}, anyBattle, func(w *work, m *match, hero Hero, seat game.Seat) (*Table, error) {
		asker := m.state.Hero(m.state.SeatOf(guest))
		switch _, exists := w.Faction(faction); {
		case !exists:
			return nil, &Refusal{Reason: FactionGone}
		case hero.ID == guest || !m.state.Hero(seat).In(faction):
			return nil, &Refusal{Reason: NotYours}
		case m.Phase == game.Over || asker == nil || !asker.Alive() || asker.In(faction):
			return nil, &Refusal{Reason: RequestLapsed}
		}
		return w.consent(m, hero, guest, faction)
	})
}

// consent tells the guest when the last member agrees, since they may be hours away.
func (w *work) consent(m *match, member Hero, guest game.HeroID, faction game.FactionID) (*Table, error) {
	consent := game.Consent{Member: m.state.SeatOf(member.ID), Guest: m.state.SeatOf(guest), Faction: faction}
	awaited := len(m.state.Objectors(consent.Guest, faction))
	table, err := w.play(m, member.ID, game.Action{Kind: game.DoConsent, Consent: consent})
	if awaited > 0 && len(m.state.Objectors(consent.Guest, faction)) == 0 {
		w.post(Post{Battle: m.ID, Kind: ConsentPost, Turn: m.Turn, Guest: guest, Faction: faction})
	}
	return table, err
}

// consentByInvitation counts an invitation as consent, between two heroes in one arena.
func (w *work) consentByInvitation(member, guest Hero, faction Faction) error {
	arena, in := w.arenaOf(member)
	if theirs, _ := w.arenaOf(guest); !in || theirs.ID != arena.ID || arena.Phase != game.Playing {
		return nil
	}
	m, err := w.load(arena)
	if err == nil && slices.Contains(m.state.Objectors(m.state.SeatOf(guest.ID), faction.ID), m.state.SeatOf(member.ID)) {
		_, err = w.consent(m, member, guest.ID, faction.ID)
	}
	return err
}

// honourInvitations adds to the turn the consent of each member who has invited the guest, whenever that was.
func (sc *scope) honourInvitations(m *match, guest Hero, faction game.FactionID) error {
	seat := m.state.SeatOf(guest.ID)
	for _, invitation := range invitationsFor(faction, sc.InvitationsTo(guest.ID)) {
		if member := m.state.SeatOf(invitation.From); slices.Contains(m.state.Objectors(seat, faction), member) {
			if err := m.apply(guest.ID, game.Action{Kind: game.DoConsent, Consent: game.Consent{Member: member, Guest: seat, Faction: faction}}); err != nil {
				return err
			}
		}
	}
	return nil
}

func invitationsFor(faction game.FactionID, invitations []db.Invitation) []db.Invitation {
	return keep(invitations, func(i db.Invitation) bool { return i.Faction == faction })
}

// Agreed reports whether a ConsentPost brings the answer rather than the question.
func (l *Letter) Agreed() bool {
	return len(l.Table.State.Objectors(l.Table.State.SeatOf(l.Guest.ID), l.About.ID)) == 0
}
