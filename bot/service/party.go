package service

import (
	"cmp"
	"context"
	"slices"

	"troubadour/db"
	"troubadour/game"
)

// Join seats the caller in a battle: the one named, else the one whose thread
// they are in, else the only one that would have them.
func (s *Service) Join(ctx context.Context, c Caller, which Which) (*Table, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		m, err := w.locateToJoin(hero, which)
		if err != nil {
			return nil, err
		}
		fighter := w.fighter(hero)
		if err := cmp.Or(w.admits(m, hero, fighter), m.welcomes(fighter)); err != nil {
			return nil, err
		}
		return w.join(m, hero)
	})
}

func (sc *scope) locateToJoin(hero Hero, which Which) (*match, error) {
	open := sc.shown(sc.OpenBattles(), hero.ID)
	if !which.unnamed() {
		return sc.named(which, hero.ID, open)
	}
	if battle, found := sc.here(open); found {
		return sc.load(battle)
	}
	matches, err := sc.joinable(hero, open)
	switch {
	case err != nil:
		return nil, err
	case len(matches) > 0:
		return theOnly(matches, hero.ID)
	case len(open) == 1:
		return sc.load(open[0]) // so that the hero is told why not
	}
	return nil, &Refusal{Reason: NoOpenBattle}
}

// joinable lists a few of the newest battles that would seat the hero.
func (sc *scope) joinable(hero Hero, open []Battle) (matches []*match, err error) {
	const wanted, tried = 5, 30
	fighter := sc.fighter(hero)
	for i, battle := range slices.Backward(open) {
		if len(matches) == wanted || i < len(open)-tried {
			break
		}
		switch m, err := sc.load(battle); {
		case damaged(err):
		case err != nil:
			return nil, err
		case m.Stall == "" && sc.admits(m, hero, fighter) == nil && m.welcomes(fighter) == nil:
			matches = append(matches, m)
		}
	}
	return matches, nil
}

// mostLobbyTurns bounds a lobby's log, as coming and going there costs nothing. Past it
// nobody can come back, and past twice as many nobody can come.
const mostLobbyTurns = 60

// admits checks all that could keep a hero from a seat, but for the host's choice of who may join.
func (sc *scope) admits(m *match, hero Hero, fighter *game.Hero) error {
	if err := sc.excluded(m, hero); err != nil {
		return err
	}
	fighter.Unsettled = m.Mode == game.Raid
	if err := m.state.MayJoin(fighter); err != nil {
		return m.table(hero.ID).refusal(err, 0, game.Order{})
	}
	if m.Phase == game.Lobby && m.Turn >= mostLobbyTurns && (m.players[hero.ID] != nil || m.Turn >= 2*mostLobbyTurns) {
		return &Refusal{Reason: LobbyWorn}
	}
	return m.mustNotBePaused()
}

// welcomes checks a stranger against the host's choice of who may join.
func (m *match) welcomes(fighter *game.Hero) error {
	host := m.players[m.Host]
	if m.Who == Allies && host != nil && !fighter.AlliedWith(progressOf(host.Hero, host.Ties)) {
		return &Refusal{Reason: AlliesOnly, Name: host.Name}
	}
	return nil
}

func (w *work) join(m *match, hero Hero) (*Table, error) {
	fighter, err := w.enter(&m.Battle, hero)
	if err != nil {
		return nil, err
	}
	w.loadPlayers(m)
	w.addToThread(m.Battle, hero)
	_, m.players[hero.ID].SpentGear = w.outfit(m.ID, hero)
	late := m.Phase == game.Playing && !m.Deadline.IsZero() && m.Deadline.Sub(w.netNow()) < m.Pace/2
	return w.play(m, hero.ID, game.Action{Kind: game.DoJoin, Hero: fighter, Excused: late})
}

// inBattle is a change to one of the caller's battles, found as locateSurely does.
func (s *Service) inBattle(ctx context.Context, c Caller, which Which, prefer func(*Table) bool,
	change func(*work, *match, Hero, game.Seat) (*Table, error),
) (*Table, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		m, err := w.locateSurely(hero, which, prefer)
		if err != nil {
			return nil, err
		}
		seat, err := m.seatOf(hero)
		if err != nil {
			return nil, err
		}
		return change(w, m, hero, seat)
	})
}

func anyBattle(*Table) bool { return true }

// Leave takes the caller out of a battle, whatever state it is in.
func (s *Service) Leave(ctx context.Context, c Caller, which Which) (*Table, error) {
	return s.inBattle(ctx, c, which, anyBattle, func(w *work, m *match, hero Hero, seat game.Seat) (*Table, error) {
		return w.play(m, hero.ID, game.Action{Kind: game.DoLeave, Seat: seat})
	})
}

// LeaveLobby is Leave for a lobby's button, which must not forfeit an arena that has started since.
func (s *Service) LeaveLobby(ctx context.Context, c Caller, id BattleID) (*Table, error) {
	return s.inBattle(ctx, c, Which{ID: id}, anyBattle, func(w *work, m *match, hero Hero, seat game.Seat) (*Table, error) {
		if m.Phase == game.Playing {
			return nil, m.table(hero.ID).refusal(&game.Refusal{Code: game.AlreadyStarted}, seat, game.Order{})
		}
		return w.play(m, hero.ID, game.Action{Kind: game.DoLeave, Seat: seat})
	})
}

// departAll takes a hero out of each of their unfinished battles that passes the test.
func (w *work) departAll(hero Hero, test func(Battle) bool) error {
	for _, battle := range keep(w.BattlesOf(hero.ID), test) {
		m, err := w.load(battle)
		if damaged(err) {
			w.writeOff(battle)
			continue
		}
		if err != nil {
			return err
		}
		if _, err := w.play(m, 0, game.Action{Kind: game.DoLeave, Seat: m.state.SeatOf(hero.ID)}); err != nil {
			return err
		}
	}
	return nil
}

func everyBattle(Battle) bool { return true }

// Kick lets a host remove a player for good. Once an arena has begun that would
// be a way to win it, so there only an absent player can be removed.
func (s *Service) Kick(ctx context.Context, c Caller, which Which, user UserID) (*Table, error) {
	hostsThem := func(t *Table) bool {
		return t.Hosting() && slices.ContainsFunc(t.State.Players(), func(seat game.Seat) bool {
			return t.PlayerAt(seat) != nil && t.PlayerAt(seat).User == user
		})
	}
	return s.inBattle(ctx, c, which, hostsThem, func(w *work, m *match, host Hero, _ game.Seat) (*Table, error) {
		if err := m.mustBeHost(host); err != nil {
			return nil, err
		}
		hero, _ := w.HeroOf(user)
		seat, err := m.seatOf(hero)
		switch {
		case err != nil:
			return nil, &Refusal{Reason: TheyAreNotIn, User: user}
		case hero.ID == host.ID:
			return nil, &Refusal{Reason: ToSelf}
		case m.Mode == game.Arena && m.Phase == game.Playing && !m.state.Hero(seat).Away:
			return nil, &Refusal{Reason: KickRival}
		}
		entry := &m.players[hero.ID].Entry
		entry.Status = db.Kicked
		w.tx.PutEntry(entry)
		table, err := w.play(m, host.ID, game.Action{Kind: game.DoLeave, Seat: seat})
		w.tellAbout(m.Battle, Notice{Hero: hero.ID, Kind: db.KickNotice, Battle: m.ID, From: host.ID})
		return table, err
	})
}

// Start closes an arena's lobby, for its host.
func (s *Service) Start(ctx context.Context, c Caller, which Which) (*Table, error) {
	inLobby := func(t *Table) bool { return t.State.Phase == game.Lobby }
	return s.inBattle(ctx, c, which, inLobby, func(w *work, m *match, hero Hero, _ game.Seat) (*Table, error) {
		if err := cmp.Or(m.mustBeHost(hero), m.mustNotBePaused()); err != nil {
			return nil, err
		}
		return w.play(m, hero.ID, game.Action{Kind: game.DoStart})
	})
}

// SetAway says that the caller is away from, or back in, the battle named or
// the one whose thread they are in. Elsewhere it holds for all their public battles.
func (s *Service) SetAway(ctx context.Context, c Caller, which Which, away bool) ([]*Table, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (tables []*Table, err error) {
		battles := keep(w.livingBattles(hero), func(b Battle) bool { return !b.Private() })
		if _, inThread := w.here(w.BattlesOf(hero.ID)); inThread || !which.unnamed() || len(battles) == 0 {
			m, err := w.locate(hero, which)
			if err != nil {
				return nil, err
			}
			battles = []Battle{m.Battle}
		}
		for _, battle := range battles {
			table, err := w.setAway(battle, hero, away)
			if err != nil {
				return nil, err
			}
			tables = append(tables, table)
		}
		return tables, nil
	})
}

func (w *work) setAway(battle Battle, hero Hero, away bool) (*Table, error) {
	if battle.Private() {
		return nil, &Refusal{Reason: NoClock}
	}
	m, err := w.load(battle)
	if err != nil {
		return nil, err
	}
	seat, err := m.seatOf(hero)
	if err != nil {
		return nil, err
	}
	action := game.Action{Kind: game.DoReturn, Seat: seat}
	if away {
		action.Kind = game.DoAway
	}
	if f := m.state.Hero(seat); f.Away == away && f.Alive() && m.Phase != game.Over {
		return m.table(hero.ID), nil
	}
	return w.play(m, hero.ID, action)
}
