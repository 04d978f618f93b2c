package service

import (
	"context"
	"slices"
	"strconv"

	"troubadour/game"
)

// Continue takes a finished raid's party on to the next stage, or back to one
// that they lost. Whoever asks first hosts it; anyone later joins it.
func (s *Service) Continue(ctx context.Context, c Caller, id BattleID) (*Table, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		m, err := w.match(id)
		if err != nil {
			return nil, err
		}
		if _, err := m.seatOf(hero); err != nil {
			return nil, &Refusal{Reason: NotYours}
		}
		if m.Phase != game.Over || m.Mode != game.Raid {
			return nil, &Refusal{Reason: NotOver}
		}
		if sequel, found := w.Battle(m.Sequel); found && sequel.Phase != game.Over {
			return w.rejoin(sequel, hero)
		}
		offer, err := w.findRaid(hero, sequelStage(m))
		if err != nil {
			return nil, err
		}
		party := []Hero{hero}
		if m.Sequel == 0 { // an old button drafts nobody a second time
			party = append(party, w.comrades(m, hero)...)
		}
		m.Sequel = w.tx.NextBattleID()
		w.tx.PutBattle(&m.Battle)
		return w.open(Battle{ID: m.Sequel, Who: m.Who, Pace: m.Pace}, offer, party...)
	})
}

func sequelStage(m *match) string {
	if number := m.state.Setup.Stage.Number; number > 0 && m.Result == game.Won {
		return strconv.Itoa(number + 1)
	}
	return m.Stage
}

// comrades lists the rest of a raid's party who were there to the end and are free to go on.
func (sc *scope) comrades(m *match, host Hero) (heroes []Hero) {
	for _, seat := range m.state.Players() {
		f := m.state.Hero(seat)
		if p := m.players[f.ID]; p != nil && p.ID != host.ID && !f.Away && p.RetiredAt.IsZero() &&
			!sc.Banned(sc.banHash(p.User)) && sc.hasRoom(p.Hero, game.Raid) == nil {
			heroes = append(heroes, p.Hero)
		}
	}
	return heroes
}

// rejoin takes one of the old party into its sequel, even if they are no ally of its new host.
func (w *work) rejoin(battle Battle, hero Hero) (*Table, error) {
	m, err := w.load(battle)
	switch {
	case err != nil:
		return nil, err
	case m.state.SeatOf(hero.ID) != 0:
		return m.table(hero.ID), nil
	}
	if err := w.admits(m, hero, w.fighter(hero)); err != nil {
		return nil, err
	}
	return w.join(m, hero)
}

// gearIsFixed reports whether the hero is in a battle that will not take up a change of gear.
func (sc *scope) gearIsFixed(hero Hero) bool {
	return slices.ContainsFunc(sc.livingBattles(hero), func(b Battle) bool {
		m, err := sc.load(b)
		return err != nil || !m.state.Outfitting(m.state.SeatOf(hero.ID))
	})
}
