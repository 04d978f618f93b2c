package service

import (
	"context"
	"slices"

	"troubadour/db"
	"troubadour/game"
)

// Allegiance is what came of joining or leaving factions.
type Allegiance struct {
	Factions []Faction
	Joined   bool
	Progress game.Progress // afterwards
	Levelled bool
	Class    *game.Class

	// What became of the role of founder. Leaving a faction in an arena or its lobby does not cost it.
	StillLed  []Faction
	Resigned  bool
	Heir      Hero // who holds it since the caller resigned, if anyone
	Inherited bool // joining brought it

	// In a running arena nothing has changed yet. Either the change is sealed as
	// the hero's order, or it waits for the consent of those Asked.
	Arena *Table
	Asked []game.Seat
}

// arenaOf is the arena that the hero is alive in.
func (sc *scope) arenaOf(hero Hero) (Battle, bool) {
	arenas := keep(sc.livingBattles(hero), isArena)
	if len(arenas) == 0 {
		return Battle{}, false
	}
	return arenas[0], true
}

// JoinFaction adds the caller to the typed faction. If only is set, it is for that hero alone.
func (s *Service) JoinFaction(ctx context.Context, c Caller, typed string, only game.HeroID) (*Allegiance, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Allegiance, error) {
		if invited, _ := w.Hero(only); only != 0 && invited.User != hero.User {
			return nil, &Refusal{Reason: NotYours}
		}
		faction, err := w.pickFaction(typed)
		if err != nil {
			return nil, err
		}
		change, err := w.joinFaction(hero, faction)
		if now, _ := w.Faction(faction.ID); err == nil {
			change.Inherited = now.Founder == hero.ID && faction.Founder != hero.ID
		}
		return change, err
	})
}

func (w *work) joinFaction(hero Hero, faction Faction) (*Allegiance, error) {
	ties := w.MembershipsOf(hero.ID)
	was, status := progressOf(hero, ties), statusIn(ties, faction.ID)
	wait := w.server.Settings.FactionWait
	allowedAt := hero.NewFactionAt.Add(wait)
	switch {
	case status == db.Member:
		return nil, &Refusal{Reason: AlreadyMember, Name: faction.Name}
	case status == "" && !faction.Open:
		return nil, w.forFounder(NotInvited, faction)
	case status != db.Former && len(was.Joined) >= game.FactionsPerLevel && w.running(allowedAt, wait):
		return nil, &Refusal{Reason: TooSoon, Name: faction.Name, Until: allowedAt}
	}
	change := &Allegiance{Factions: []Faction{faction}, Joined: true, Progress: was, Class: w.classOf(hero)}
	return change, w.changeSides(hero, change, func() {
		change.Progress.Join(faction.ID)
		hero.Level, change.Levelled = change.Progress.Level, change.Progress.Level > was.Level
		w.recordJoin(&hero, was, faction)
		w.tx.PutHero(&hero)
	})
}

// LeaveFaction takes the caller out of the typed faction. Outside an arena, its founder gives up the role too.
func (s *Service) LeaveFaction(ctx context.Context, c Caller, typed string) (*Allegiance, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Allegiance, error) {
		faction, err := w.pickFaction(typed)
		if err != nil {
			return nil, err
		}
		_, inArena := w.arenaOf(hero)
		switch member := statusIn(w.MembershipsOf(hero.ID), faction.ID) == db.Member; {
		case faction.Founder == hero.ID && !inArena:
			w.recordLeave(hero, faction)
			heir, _ := w.Hero(w.resign(faction).Founder)
			return &Allegiance{Factions: []Faction{faction}, Resigned: true, Heir: heir}, nil
		case !member:
			return nil, &Refusal{Reason: NotMember, Name: faction.Name}
		}
		return w.leaveFactions(hero, faction)
	})
}

// LeaveShared takes the caller out of every faction that they share with another hero in their arena.
func (s *Service) LeaveShared(ctx context.Context, c Caller, id BattleID) (*Allegiance, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Allegiance, error) {
		arena, in := w.arenaOf(hero)
		if !in || arena.ID != id {
			return nil, w.notIn(id)
		}
		m, err := w.load(arena)
		if err != nil {
			return nil, err
		}
		shared := m.table(hero.ID).Shared(m.state.SeatOf(hero.ID))
		if len(shared) == 0 {
			return &Allegiance{}, nil
		}
		return w.leaveFactions(hero, shared...)
	})
}

func (w *work) leaveFactions(hero Hero, factions ...Faction) (*Allegiance, error) {
	change := &Allegiance{Factions: factions, StillLed: keep(factions, func(f Faction) bool { return f.Founder == hero.ID })}
	return change, w.changeSides(hero, change, func() {
		for _, faction := range factions {
			w.recordLeave(hero, faction)
		}
	})
}

// changeSides makes the change at once, unless the hero is fighting in an
// arena, where factions are the sides and changing them takes a turn.
func (w *work) changeSides(hero Hero, change *Allegiance, atOnce func()) error {
	arena, in := w.arenaOf(hero)
	if !in || arena.Phase == game.Lobby {
		atOnce()
	}
	if !in {
		return nil
	}
	m, err := w.load(arena)
	switch {
	case err != nil:
		return err
	case arena.Phase == game.Lobby:
		_, err = w.commit(m, hero.ID)
		return err
	case m.Paused:
		return m.mustNotBePaused()
	case w.inOtherThread([]Battle{arena}):
		return &Refusal{Reason: ArenaElsewhere, Table: m.table(hero.ID)}
	}
	seat := m.state.SeatOf(hero.ID)
	order := game.Order{Verb: game.LeaveFactions}
	if change.Joined {
		order.Verb = game.JoinFaction
		if err := w.honourInvitations(m, hero, change.Factions[0].ID); err != nil {
			return err
		}
		if change.Asked = m.state.Objectors(seat, change.Factions[0].ID); len(change.Asked) > 0 {
			change.Arena, err = w.askConsent(m, hero, change.Factions[0])
			return err
		}
	} else if sealed := m.state.Hero(seat).Sealed; sealed.Verb == game.LeaveFactions {
		order.Factions = slices.Clone(sealed.Factions)
	}
	for _, faction := range change.Factions {
		if !slices.Contains(order.Factions, faction.ID) {
			order.Factions = append(order.Factions, faction.ID)
		}
		m.factions[faction.ID] = faction
	}
	change.Arena, err = w.play(m, hero.ID, game.Action{Kind: game.DoOrder, Seat: seat, Order: order})
	return err
}

// recordJoin stores a join that the rules have allowed. The caller stores the hero.
func (w *work) recordJoin(hero *Hero, was game.Progress, faction Faction) {
	if !slices.Contains(was.Joined, faction.ID) {
		hero.NewFactionAt = w.now
	}
	w.tx.PutMembership(db.Membership{Hero: hero.ID, Faction: faction.ID, Status: db.Member, Seniority: w.tx.NextID()})
	w.tx.SpendInvitations(hero.ID, faction.ID)
	w.retract(Notice{Hero: hero.ID, Kind: db.InvitationNotice, Faction: faction.ID})
	w.settleFounder(faction)
}

// recordLeave ends a membership. A founder keeps the role until they resign.
func (w *work) recordLeave(hero Hero, faction Faction) {
	w.tx.PutMembership(db.Membership{Hero: hero.ID, Faction: faction.ID, Status: db.Former, Seniority: w.tx.NextID()})
}
