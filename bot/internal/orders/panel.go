package orders

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/grid"
)

// recapTurns bounds how far back a panel tells what has happened.
const recapTurns = 24

// Panel is what a player needs to give one order. Nothing of it is stored.
type Panel struct {
	*answer.Table
	Recap []*answer.Table // the turns since the viewer last acted

	// The rest is set only if the viewer can give Acting an order now.
	Acting game.Seat
	Ranked []game.Preview // every option from its best cell, best first unless the player is unaided
	Draft  game.Preview   // the order on offer; zero until an unaided player has chosen one
	// Upgrade is gear in the viewer's pack that is better than what they wear, while putting it on would still count.
	Upgrade *db.Belonging
	Chosen  grid.Cell // where the player has chosen to stand, by a menu or a move; zero if nowhere
	Idea    db.Idea   // that the player meets here for the first time, if any
}

// Draft is the order being put together on a panel, as far as it has got.
type Draft struct {
	Battle db.BattleID
	Seat   game.Seat // 0 for whoever is next: see [answer.Table.Actor]
	Order  game.Order
	Cell   grid.Cell // that the player has chosen to act from, if they have
}

// Panel shows a draft, or the best order there is if the draft is empty or no longer legal.
func (a Area) Panel(ctx context.Context, c work.Caller, draft Draft) (*Panel, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Panel, error) {
		lb, err := locateForPanel(sc, hero, battles.Which{ID: draft.Battle})
		if err != nil {
			return nil, err
		}
		p := &Panel{Table: lb.SeenBy(hero.ID)}
		if err := answer.MustCommand(p.Table, p.Seat()); err != nil {
			return nil, err
		}
		p.Recap = sinceLastLed(p.Table, battles.Story(sc, lb, max(lb.Players[hero.ID].Entry.LastTurn-1, lb.Turn-recapTurns), hero.ID))
		if !p.CanOrder(draft.Seat) {
			if cmp.Or(draft.Seat, p.Seat()) != p.Actor() {
				draft.Order, draft.Cell = game.Order{}, grid.Cell{}
			}
			draft.Seat = p.Actor()
		}
		if p.CanOrder(draft.Seat) {
			p.Acting, p.Chosen = draft.Seat, chosenCell(p.State, draft)
			p.Ranked = rank(p.Table, draft.Seat, p.Chosen)
			p.Draft, p.Idea = p.offer(draft.Order), newIdea(sc, p.Table, draft.Seat)
		}
		if p.Acting != 0 && p.Acting == p.Seat() && lb.TakesGearOf(hero) {
			p.Upgrade = upgradeFor(sc, lb.ID, hero)
		}
		return p, nil
	})
}

// locateForPanel need not be sure, as a panel names its battle and plays nothing.
func locateForPanel(sc *work.Scope, hero db.Hero, which battles.Which) (*battles.Loaded, error) {
	return battles.Locate(sc, hero, which, (*answer.Table).Wanted, answer.CanOrderOwn)
}

// Awaiting is the battle that a typed order would go to.
func (a Area) Awaiting(ctx context.Context, c work.Caller) (*answer.Table, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*answer.Table, error) {
		lb, err := locateForOrder(sc, hero, battles.Which{})
		if err != nil {
			return nil, err
		}
		return lb.SeenBy(hero.ID), nil
	})
}

// Candidates lists the battles that a command, as far as it has been typed, could go to. Sure is
// set if it would go to the only one unasked. The command is left without its InBattle parts.
func (a Area) Candidates(ctx context.Context, c work.Caller, command *answer.Command) (tables []*answer.Table, sure bool, err error) {
	which := takeBattleFrom(command)
	table, err := work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*answer.Table, error) {
		lb, err := locateForOrder(sc, hero, which)
		if err != nil {
			return nil, err
		}
		table := lb.SeenBy(hero.ID)
		table.Address(*command)
		_, err = actorIn(lb, table, hero)
		return table, err
	})
	return candidates(table, which, err)
}

func candidates(found *answer.Table, which battles.Which, err error) (tables []*answer.Table, sure bool, _ error) {
	if err == nil {
		return []*answer.Table{found}, which.ID == 0 && !found.OneOfSeveral, nil
	}
	if ask, asks := errors.AsType[*answer.Refusal](err); asks && ask.Reason == answer.WhichBattle {
		for _, choice := range ask.Choices {
			tables = append(tables, choice.Table)
		}
		return tables, false, nil
	}
	return nil, false, err
}

// upgradeFor is the newest thing in a pack that would do better in a battle than what is worn, if any would.
func upgradeFor(sc *work.Scope, battle db.BattleID, hero db.Hero) *db.Belonging {
	pack, fielded := inventory.PackOf(sc, hero), sc.FieldedByOthers(battle, hero.ID)
	better := sift.Keep(pack.Things, func(b db.Belonging) bool {
		return b.Item != nil && !b.Worn && pack.Merit(b) == db.Better && !slices.Contains(fielded, b.ID)
	})
	if len(better) == 0 {
		return nil
	}
	return new(slices.MaxFunc(better, func(a, b db.Belonging) int { return cmp.Compare(a.ID, b.ID) }))
}
