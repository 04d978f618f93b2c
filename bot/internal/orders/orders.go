package orders

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/grid"
)

// Order plays a typed order in the battle that awaits the caller.
func (a Area) Order(ctx context.Context, c work.Caller, command answer.Command) (*answer.Table, error) {
	which := takeBattleFrom(&command)
	table, err := work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		lb, table, err := readyForOrder(w.Scope, hero, which)
		if err != nil {
			return nil, err
		}
		table.Address(command)
		order, err := table.Read(command)
		if err != nil {
			return nil, err
		}
		if lb.Private() { // where each answer is a panel
			learn(w, table, table.Actor())
		}
		return battles.Play(w, lb, hero.ID, game.Action{Kind: game.DoOrder, Seat: table.Actor(), Order: order})
	})
	return table, tryEach(err, func(choice *answer.Choice) error {
		t := choice.Table
		order, err := t.Read(command)
		if err != nil {
			return err
		}
		preview, err := t.State.Preview(t.Actor(), order)
		if err == nil {
			choice.Preview = &preview
		}
		return answer.Refuse(t, err, t.Actor(), order)
	})
}

// tryEach works out what a request would do in each of the battles that it might mean, so that choosing one carries it out.
func tryEach(err error, try func(*answer.Choice) error) error {
	if ask, asks := errors.AsType[*answer.Refusal](err); asks {
		for i := range ask.Choices {
			ask.Choices[i].Refusal, _ = errors.AsType[*answer.Refusal](try(&ask.Choices[i]))
		}
	}
	return err
}

// InBattle is the part of a suggestion that says which battle it is for.
func InBattle(id db.BattleID) string { return fmt.Sprintf("battle %d", id) }

// takeBattleFrom takes the InBattle parts out of what was typed, and gives the battle if they agree on one.
func takeBattle(texts ...*string) battles.Which {
	var ids []db.BattleID
	for _, text := range texts {
		parts := strings.Split(*text, spelling.Separator)
		*text = strings.Join(append(parts[:1:1], sift.Keep(parts[1:], func(part string) bool {
			id := battles.BattleNumber(part)
			if id == 0 || strings.TrimSpace(part) != InBattle(id) {
				return true
			}
			ids = append(ids, id)
			return false
		})...), spelling.Separator)
	}
	if ids = slices.Compact(ids); len(ids) != 1 {
		return battles.Which{}
	}
	return battles.Which{ID: ids[0]}
}

func takeBattleFrom(c *answer.Command) battles.Which {
	return takeBattle(&c.Target, &c.From, &c.Spell, &c.Ability, &c.Object)
}

// readyForOrder checks the moment first, as that is the more useful thing to be told.
func readyForOrder(sc *work.Scope, hero db.Hero, which battles.Which) (*battles.Loaded, *answer.Table, error) {
	lb, err := locateForOrder(sc, hero, which)
	if err != nil {
		return nil, nil, err
	}
	table, pass := lb.SeenBy(hero.ID), game.Order{Verb: game.Pass}
	seat, err := actorIn(lb, table, hero)
	if err != nil {
		return nil, nil, err
	}
	if _, err := table.State.Preview(seat, pass); err != nil {
		return nil, nil, answer.Refuse(table, err, seat, pass)
	}
	return lb, table, lb.MustNotBePaused()
}

// actorIn is the seat that a typed order is for.
func actorIn(lb *battles.Loaded, t *answer.Table, hero db.Hero) (game.Seat, error) {
	if len(t.Led()) > 0 {
		return t.Actor(), nil
	}
	return lb.SeatOf(hero)
}

// Move changes the cell that the caller will act from.
func (a Area) Move(ctx context.Context, c work.Caller, to string) (*answer.Table, error) {
	which := takeBattle(&to)
	table, err := work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		lb, table, err := readyForOrder(w.Scope, hero, which)
		if err != nil {
			return nil, err
		}
		cell, err := answer.ReadCell(table, to)
		if err != nil {
			return nil, err
		}
		return battles.Play(w, lb, hero.ID, moveAction(table, cell))
	})
	return table, tryEach(err, func(choice *answer.Choice) error {
		t := choice.Table
		cell, err := answer.ReadCell(t, to)
		if err != nil {
			return err
		}
		if _, _, err := game.Apply(t.State, moveAction(t, cell)); err != nil {
			return answer.Refuse(t, err, t.Actor(), game.Order{From: cell})
		}
		choice.Cell = cell
		return nil
	})
}

func moveAction(t *answer.Table, to grid.Cell) game.Action {
	return game.Action{Kind: game.DoMove, Seat: t.Actor(), Order: game.Order{From: to}}
}

// Confirm plays an offered order, if the round and the preview are still the same.
func (a Area) Confirm(ctx context.Context, c work.Caller, promise answer.Promise) (*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		lb, table, err := loadToCommand(w, hero, promise.Battle, promise.Seat)
		if err != nil {
			return nil, err
		}
		preview, err := table.State.Preview(promise.Seat, promise.Order)
		if err != nil || lb.Round != promise.Round || table.Promise(promise.Seat, preview).Fingerprint != promise.Fingerprint {
			return nil, answer.ErrOutdated
		}
		learn(w, table, promise.Seat)
		return battles.Play(w, lb, hero.ID, game.Action{Kind: game.DoOrder, Seat: promise.Seat, Order: promise.Order})
	})
}

// locateForOrder finds the battle that an order goes to.
func locateForOrder(sc *work.Scope, hero db.Hero, which battles.Which) (*battles.Loaded, error) {
	return battles.LocateSurely(sc, hero, which, (*answer.Table).Wanted, answer.CanOrderOwn)
}
