package service

import (
	"context"

	"troubadour/game"
	"troubadour/game/grid"
)

// recapTurns bounds how far back a panel tells what has happened.
const recapTurns = 24

// Panel is what a player needs to give one order. Nothing of it is stored.
type Panel struct {
	*Table
	Recap []*Table // the turns since the viewer last acted

	// The rest is set only if the viewer can give Acting an order now.
	Acting game.Seat
	Ranked []game.Preview // every option from its best cell, best first
	Draft  game.Preview   // the order on offer
}

// Draft is the order being put together on a panel, as far as it has got.
type Draft struct {
	Battle BattleID
	Seat   game.Seat // 0 for the caller's own
	Order  game.Order
}

// Panel shows a draft, or the best order there is if the draft is empty or no longer legal.
func (s *Service) Panel(ctx context.Context, c Caller, draft Draft) (*Panel, error) {
	return readAs(ctx, s, c, func(sc *scope, hero Hero) (*Panel, error) {
		m, err := sc.locateForOrder(hero, Which{ID: draft.Battle})
		if err != nil {
			return nil, err
		}
		p := &Panel{Table: m.table(hero.ID)}
		if err := p.mustCommand(p.Seat()); err != nil {
			return nil, err
		}
		p.Recap = sc.story(m, max(m.players[hero.ID].Entry.LastTurn-1, m.Turn-recapTurns), hero.ID)
		if !p.CanOrder(draft.Seat) {
			if draft.Seat != 0 && draft.Seat != p.Seat() {
				draft.Order = game.Order{}
			}
			draft.Seat = p.Seat()
		}
		if p.CanOrder(draft.Seat) {
			p.Acting, p.Ranked = draft.Seat, rank(p.State, draft.Seat)
			p.Draft = p.offer(draft.Order)
		}
		return p, nil
	})
}

// Look finds a battle to show: the one named, else the one whose thread the
// caller is in, else their own. They need not be in it, nor have a hero.
func (s *Service) Look(ctx context.Context, c Caller, which Which) (*Table, error) {
	return read(ctx, s, c, func(sc *scope) (*Table, error) {
		hero, _ := sc.HeroOf(c.User)
		m, err := sc.locateToLook(hero, which)
		if err != nil {
			return nil, err
		}
		return m.table(hero.ID), nil
	})
}

func (sc *scope) locateToLook(hero Hero, which Which) (*match, error) {
	own, open := sc.BattlesOf(hero.ID), sc.OpenBattles()
	if !which.unnamed() {
		return sc.named(which, hero.ID, append(keep(own, func(b Battle) bool { return b.Private() }), open...))
	}
	if battle, found := sc.here(open); found {
		return sc.load(battle)
	}
	if len(own) > 0 {
		return sc.locateForOrder(hero, which)
	}
	if battle, found := sc.here(sc.FinishedBattles(hero.ID, replayChoices)); found {
		return sc.load(battle)
	}
	if len(open) == 1 {
		return sc.load(open[0])
	}
	return nil, &Refusal{Reason: NotInBattle}
}

// Awaiting is the battle that a typed order would go to.
func (s *Service) Awaiting(ctx context.Context, c Caller) (*Table, error) {
	return readAs(ctx, s, c, func(sc *scope, hero Hero) (*Table, error) {
		m, err := sc.locateForOrder(hero, Which{})
		if err != nil {
			return nil, err
		}
		return m.table(hero.ID), nil
	})
}

// Inspection is a unit or fixture, or else a bare cell.
type Inspection struct {
	*Table
	Target game.Ref
	Cell   grid.Cell
}

// Inspect finds what was typed in the battle that the caller is looking at.
func (s *Service) Inspect(ctx context.Context, c Caller, typed string, tagger Tagger) (*Inspection, error) {
	table, err := s.Look(ctx, c, Which{})
	if err != nil {
		return nil, err
	}
	found := &Inspection{Table: table}
	found.Target, found.Cell, err = table.readTarget(typed, tagger)
	if found.Target.IsZero() {
		found.Target = table.State.At(found.Cell)
	}
	return found, err
}
