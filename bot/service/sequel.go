package service

import (
	"cmp"
	"context"
	"slices"

	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

// Continue takes a finished raid's party on to the next stage, or back to one
// that they lost. Whoever asks first opens it; anyone later joins it.
func (s *Service) Continue(ctx context.Context, c Caller, id BattleID) (*Table, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		m, err := w.match(id)
		if err != nil {
			return nil, err
		}
		if _, err := m.seatOf(hero); err != nil {
			return nil, &Refusal{Reason: NotOfParty}
		}
		if m.Phase != game.Over || m.Mode != game.Raid {
			return nil, &Refusal{Reason: NotOver}
		}
		w.retract(Notice{Hero: hero.ID, Kind: db.EndNotice, Battle: m.ID})
		return w.goOn(m, hero, Opening{})
	})
}

// goOn is the one way forward for a party, whichever of its raids the hero last saw.
func (w *work) goOn(from *match, hero Hero, wish Opening) (*Table, error) {
	w.retract(Notice{Hero: hero.ID, Kind: db.LeftOutNotice, Battle: from.ID})
	for b, found := w.Battle(from.Sequel); found; b, found = w.Battle(b.Sequel) {
		m, err := w.load(b)
		if b.Phase != game.Over {
			if err != nil {
				return nil, err
			}
			return w.rejoin(m, hero)
		}
		if err == nil && m.state.SeatOf(hero.ID) != 0 {
			from = m
		}
	}
	return w.openSequel(from, hero, wish)
}

func (w *work) openSequel(from *match, hero Hero, wish Opening) (*Table, error) {
	offer, err := w.sequelOffer(from, hero)
	if err != nil {
		return nil, err
	}
	b, err := w.newBattle(Opening{Who: cmp.Or(wish.Who, from.Who), Pace: wish.Pace, After: from.ID})
	if err != nil {
		return nil, err
	}
	if from.Secluded {
		b.Place, b.Secluded = from.Place, true
	}
	var taken, behind []Hero
	if from.Sequel == 0 && w.now.Sub(from.EndedAt) < partyLife { // an old button drafts nobody
		taken, behind = w.comrades(from, hero)
	}
	if slices.ContainsFunc(taken, func(h Hero) bool { return h.ID == from.Host }) {
		b.Host = from.Host
	}
	from.Sequel = b.ID
	w.tx.PutBattle(&from.Battle)
	table, err := w.open(b, offer, append([]Hero{hero}, taken...)...)
	if err != nil {
		return nil, err
	}
	w.carryKicks(from, b.ID)
	for _, comrade := range behind {
		w.tellAbout(table.Battle, Notice{Hero: comrade.ID, Kind: db.LeftOutNotice, Battle: from.ID, From: hero.ID})
	}
	return table, nil
}

// sequelOffer is the stage after a won one, or else the same again. It is open to the party, whatever the hero has cleared.
func (sc *scope) sequelOffer(from *match, hero Hero) (Offer, error) {
	number := from.table(0).SequelNumber()
	if number == 0 {
		return sc.findRaid(hero, from.Stage)
	}
	return offerOf(sc.service.content.Stage(number), hero), nil
}

// SequelNumber is the numbered stage that a finished raid's party goes on to, or 0 if its stage has no number.
func (t *Table) SequelNumber() int {
	number := t.State.Setup.Stage.Number
	if number > 0 && t.Battle.Result == game.Won {
		return min(number+1, content.MaxStage)
	}
	return number
}

// comrades parts the rest of a raid's party into those who were there to the end and are free to go on, and those left behind.
func (sc *scope) comrades(m *match, leader Hero) (taken, behind []Hero) {
	for _, seat := range m.state.Players() {
		f := m.state.Hero(seat)
		switch p := m.players[f.ID]; {
		case p == nil || p.ID == leader.ID || !p.RetiredAt.IsZero() || sc.Banned(sc.banHash(p.User)):
		case f.Away || sc.hasRoom(p.Hero, game.Raid) != nil:
			behind = append(behind, p.Hero)
		default:
			taken = append(taken, p.Hero)
		}
	}
	return taken, behind
}

// rejoin takes one of the old party into its sequel, even if they are no ally of its host.
func (w *work) rejoin(m *match, hero Hero) (*Table, error) {
	if m.state.SeatOf(hero.ID) != 0 {
		return m.table(hero.ID), nil
	}
	if err := w.admits(m, hero, w.fighter(hero)); err != nil {
		return nil, err
	}
	return w.join(m, hero)
}

// party is the raid that a hero's party has just played out, if they can still go on from it, and the battle that it has gone on to.
func (sc *scope) party(hero Hero) (last, sequel *match) {
	b, found := sc.LastPartyRaid(hero.ID, sc.now.Add(-partyLife))
	if !found || b.Result != game.Won && b.Result != game.Lost {
		return nil, nil
	}
	last, err := sc.load(b)
	if err != nil || len(last.state.Players()) < 2 && b.Sequel == 0 {
		return nil, nil
	}
	for b.Sequel != 0 {
		if b, found = sc.Battle(b.Sequel); !found || b.Phase != game.Over {
			break
		}
	}
	if b.ID == last.ID {
		return last, nil
	}
	if sequel, err = sc.load(b); err != nil || b.Phase == game.Over {
		return nil, nil
	}
	if sequel.state.SeatOf(hero.ID) == 0 && sc.admits(sequel, hero, sc.fighter(hero)) != nil {
		return nil, nil
	}
	return last, sequel
}

// partyBoundFor is the hero's party's last raid, if the stage that they ask for is where it goes next. Opening that stage
// by any other way would split the party. One who is in it already and types the stage again does mean another battle.
func (sc *scope) partyBoundFor(hero Hero, offer Offer, wish Opening) *match {
	if wish.Who == Me || offer.Stage.Number == 0 {
		return nil
	}
	switch last, sequel := sc.party(hero); {
	case last == nil:
	case sequel == nil && last.table(0).SequelNumber() == offer.Stage.Number:
		return last
	case sequel != nil && sequel.Stage == offer.Key && (wish.Offered || sequel.state.SeatOf(hero.ID) == 0):
		return last
	}
	return nil
}
