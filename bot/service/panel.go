package service

import (
	"context"
	"errors"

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
	// Upgrade is gear in the viewer's pack that is better than what they wear, while putting it on would still count.
	Upgrade *Belonging
	Chosen  grid.Cell // where the player has chosen to stand, by a menu or a move; zero if nowhere
}

// Draft is the order being put together on a panel, as far as it has got.
type Draft struct {
	Battle BattleID
	Seat   game.Seat // 0 for the caller's own
	Order  game.Order
	Cell   grid.Cell // that the player has chosen to act from, if they have
}

// Panel shows a draft, or the best order there is if the draft is empty or no longer legal.
func (s *Service) Panel(ctx context.Context, c Caller, draft Draft) (*Panel, error) {
	return readAs(ctx, s, c, func(sc *scope, hero Hero) (*Panel, error) {
		m, err := sc.locateForPanel(hero, Which{ID: draft.Battle})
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
				draft.Order, draft.Cell = game.Order{}, grid.Cell{}
			}
			draft.Seat = p.Seat()
		}
		if p.CanOrder(draft.Seat) {
			p.Acting, p.Chosen = draft.Seat, chosenCell(p.State, draft)
			p.Ranked = rank(p.State, draft.Seat, p.Chosen)
			p.Draft = p.offer(draft.Order)
		}
		if p.Acting == p.Seat() && p.State.Outfitting(p.Acting) {
			p.Upgrade = sc.upgrade(m.ID, hero)
		}
		return p, nil
	})
}

// locateForPanel need not be sure, as a panel names its battle and plays nothing.
func (sc *scope) locateForPanel(hero Hero, which Which) (*match, error) {
	return sc.locate(hero, which, (*Table).Awaits, (*Table).canOrderOwn)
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
	own, open := sc.BattlesOf(hero.ID), sc.shown(sc.OpenBattles(), hero.ID)
	if !which.unnamed() {
		return sc.named(which, hero.ID, sc.orNumbered(append(keep(own, func(b Battle) bool { return b.Private() }), open...), which.Typed, hero.ID))
	}
	if battle, found := sc.here(open); found {
		return sc.load(battle)
	}
	if len(own) > 0 {
		return sc.locateForPanel(hero, which)
	}
	if battle, found := sc.threadsBattle(); found {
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

// Candidates lists the battles that a command, as far as it has been typed, could go to. Sure is
// set if it would go to the only one unasked. The command is left without its InBattle parts.
func (s *Service) Candidates(ctx context.Context, c Caller, command *Command) (tables []*Table, sure bool, err error) {
	which := command.takeBattle()
	table, err := readAs(ctx, s, c, func(sc *scope, hero Hero) (*Table, error) {
		m, err := sc.locateForOrder(hero, which)
		if err != nil {
			return nil, err
		}
		_, err = m.seatOf(hero)
		return m.table(hero.ID), err
	})
	return candidates(table, which, err)
}

// Sights is Candidates for a look at a battle.
func (s *Service) Sights(ctx context.Context, c Caller) (tables []*Table, sure bool, err error) {
	table, err := s.Look(ctx, c, Which{})
	return candidates(table, Which{}, err)
}

func candidates(found *Table, which Which, err error) (tables []*Table, sure bool, _ error) {
	if err == nil {
		return []*Table{found}, which.ID == 0 && !found.OneOfSeveral, nil
	}
	if ask, asks := errors.AsType[*Refusal](err); asks && ask.Reason == WhichBattle {
		for _, choice := range ask.Choices {
			tables = append(tables, choice.Table)
		}
		return tables, false, nil
	}
	return nil, false, err
}

// Inspection is a unit or fixture, or else a bare cell.
type Inspection struct {
	*Table
	Target game.Ref
	Cell   grid.Cell
}

// Inspect finds what was typed in the battle that the caller is looking at.
func (s *Service) Inspect(ctx context.Context, c Caller, typed string, tagger Tagger) (*Inspection, error) {
	which := takeBattle(&typed)
	table, err := s.Look(ctx, c, which)
	if err != nil {
		return nil, tryEach(err, func(choice *Choice) (err error) {
			choice.Target, choice.Cell, err = choice.Table.readTarget(typed, tagger)
			return err
		})
	}
	found := &Inspection{Table: table}
	found.Target, found.Cell, err = table.readTarget(typed, tagger)
	if found.Target.IsZero() {
		found.Target = table.State.At(found.Cell)
	}
	return found, err
}
