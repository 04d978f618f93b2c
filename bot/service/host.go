package service

import (
	"context"

	"troubadour/db"
	"troubadour/game"
)

// idleRounds is how many rounds a host who is away can miss before another takes over.
const idleRounds = 3

// rightfulHost is the host, unless they have left or are long idle and there is someone to follow them.
func (m *match) rightfulHost() game.HeroID {
	host, heir := m.state.Hero(m.state.SeatOf(m.Host)), m.heir()
	switch {
	case heir == nil:
	case host == nil || host.Left:
		return heir.ID
	case host.Away && host.Missed >= idleRounds && m.Phase == game.Playing && !m.isAway(heir):
		return heir.ID
	}
	return m.Host
}

// heir is the player of longest standing but the host. Those who are away come last.
func (m *match) heir() (heir *Player) {
	for _, seat := range m.state.Players() {
		switch p := m.players[m.state.Hero(seat).ID]; {
		case p == nil || p.ID == m.Host:
		case heir == nil, m.isAway(heir) && !m.isAway(p), m.isAway(heir) == m.isAway(p) && p.senior(heir):
			heir = p
		}
	}
	return heir
}

func (m *match) isAway(p *Player) bool { return m.state.Hero(m.state.SeatOf(p.ID)).Away }

func (p *Player) senior(other *Player) bool {
	return p.Entry.Seniority < other.Entry.Seniority || p.Entry.Seniority == other.Entry.Seniority && p.ID < other.ID
}

// tellOfHost tells both sides of a change of host. The one who has lost the role is away, and is not called for it.
func (w *work) tellOfHost(m *match, outgoing game.HeroID) {
	if m.Host == outgoing || m.Phase == game.Over {
		return
	}
	if m.players[m.Host].User != w.caller.User {
		w.tellAbout(m.Battle, Notice{Hero: m.Host, Kind: db.HostNotice, Battle: m.ID})
	}
	if f := m.state.Hero(m.state.SeatOf(outgoing)); f != nil && !f.Left {
		w.tellIn(0, Notice{Hero: outgoing, Kind: db.HostLostNotice, Battle: m.ID})
	}
}

// NoteGone passes on the roles of a player who has left the server. Their hero stays, in case they return.
func (s *Service) NoteGone(ctx context.Context, c Caller, user UserID) error {
	c.Interaction = 0 // the command that found this out is yet to be acted on
	_, err := write(ctx, s, c, func(w *work) (Hero, error) {
		hero, found := w.HeroOf(user)
		if !found {
			return hero, nil
		}
		w.passFactionsOn(hero)
		for _, battle := range keep(w.BattlesOf(hero.ID), func(b Battle) bool { return b.Host == hero.ID }) {
			if m, err := w.load(battle); err == nil && m.heir() != nil {
				m.Host = m.heir().ID
				w.tx.PutBattle(&m.Battle)
				w.tellOfHost(m, hero.ID)
			}
		}
		return hero, nil
	})
	return err
}

func (t *Table) notHost() error {
	refusal := &Refusal{Reason: NotHost, Name: t.HeroName(t.Battle.Host)}
	if host := t.Players[t.Battle.Host]; host != nil {
		refusal.User = host.User
	}
	return refusal
}
