package service

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"troubadour/game"
	"troubadour/game/grid"
)

// Order plays a typed order in the battle that awaits the caller.
func (s *Service) Order(ctx context.Context, c Caller, command Command) (*Table, error) {
	which := command.takeBattle()
	table, err := writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		m, table, err := w.readyForOrder(hero, which)
		if err != nil {
			return nil, err
		}
		order, err := table.Read(command)
		if err != nil {
			return nil, err
		}
		return w.play(m, hero.ID, game.Action{Kind: game.DoOrder, Seat: table.Seat(), Order: order})
	})
	return table, tryEach(err, func(choice *Choice) error {
		t := choice.Table
		order, err := t.Read(command)
		if err != nil {
			return err
		}
		preview, err := t.State.Preview(t.Seat(), order)
		if err == nil {
			choice.Preview = &preview
		}
		return t.refusal(err, t.Seat(), order)
	})
}

// tryEach works out what a request would do in each of the battles that it might mean, so that choosing one carries it out.
func tryEach(err error, try func(*Choice) error) error {
	if ask, asks := errors.AsType[*Refusal](err); asks {
		for i := range ask.Choices {
			ask.Choices[i].Refusal, _ = errors.AsType[*Refusal](try(&ask.Choices[i]))
		}
	}
	return err
}

// InBattle is the part of a suggestion that says which battle it is for.
func InBattle(id BattleID) string { return fmt.Sprintf("battle %d", id) }

// takeBattle takes the InBattle parts out of what was typed, and gives the battle if they agree on one.
func takeBattle(texts ...*string) Which {
	var ids []BattleID
	for _, text := range texts {
		parts := strings.Split(*text, Separator)
		*text = strings.Join(append(parts[:1:1], keep(parts[1:], func(part string) bool {
			id := battleNumber(part)
			if id == 0 || strings.TrimSpace(part) != InBattle(id) {
				return true
			}
			ids = append(ids, id)
			return false
		})...), Separator)
	}
	if ids = slices.Compact(ids); len(ids) != 1 {
		return Which{}
	}
	return Which{ID: ids[0]}
}

func (c *Command) takeBattle() Which { return takeBattle(&c.Target, &c.From, &c.Spell, &c.Object) }

// readyForOrder checks the moment first, as that is the more useful thing to be told.
func (sc *scope) readyForOrder(hero Hero, which Which) (*match, *Table, error) {
	m, err := sc.locateForOrder(hero, which)
	if err != nil {
		return nil, nil, err
	}
	seat, err := m.seatOf(hero)
	if err != nil {
		return nil, nil, err
	}
	table, pass := m.table(hero.ID), game.Order{Verb: game.Pass}
	if _, err := table.State.Preview(seat, pass); err != nil {
		return nil, nil, table.refusal(err, seat, pass)
	}
	return m, table, m.mustNotBePaused()
}

// Move changes the cell that the caller will act from.
func (s *Service) Move(ctx context.Context, c Caller, to string) (*Table, error) {
	which := takeBattle(&to)
	table, err := writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		m, table, err := w.readyForOrder(hero, which)
		if err != nil {
			return nil, err
		}
		cell, err := table.readCell(to)
		if err != nil {
			return nil, err
		}
		return w.play(m, hero.ID, table.move(cell))
	})
	return table, tryEach(err, func(choice *Choice) error {
		t := choice.Table
		cell, err := t.readCell(to)
		if err != nil {
			return err
		}
		if _, _, err := game.Apply(t.State, t.move(cell)); err != nil {
			return t.refusal(err, t.Seat(), game.Order{From: cell})
		}
		choice.Cell = cell
		return nil
	})
}

func (t *Table) move(to grid.Cell) game.Action {
	return game.Action{Kind: game.DoMove, Seat: t.Seat(), Order: game.Order{From: to}}
}

// Promise is an order as a button offered it.
type Promise struct {
	Battle      BattleID
	Round       int
	Seat        game.Seat
	Order       game.Order
	Fingerprint uint32
}

// Promise is what a button needs to offer a previewed order.
func (t *Table) Promise(seat game.Seat, preview game.Preview) Promise {
	shown := fmt.Sprint(t.State.Hero(seat).ID, preview.Order.From, preview.Healing, preview.Mana)
	for _, hit := range preview.Hits {
		shown += fmt.Sprint(hit.Target, hit.Damage)
	}
	return Promise{t.Battle.ID, t.State.Round, seat, preview.Order, crc32.ChecksumIEEE([]byte(shown))}
}

// ErrOutdated reports a button whose order would no longer do what it showed.
var ErrOutdated = errors.New("the battle has moved on since the order was offered")

// Confirm plays an offered order, if the round and the preview are still the same.
func (s *Service) Confirm(ctx context.Context, c Caller, promise Promise) (*Table, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		m, err := w.named(Which{ID: promise.Battle}, hero.ID, nil)
		if err != nil {
			return nil, err
		}
		table := m.table(hero.ID)
		if err := table.mustCommand(promise.Seat); err != nil {
			return nil, err
		}
		if err := m.mustNotBePaused(); err != nil {
			return nil, err
		}
		preview, err := table.State.Preview(promise.Seat, promise.Order)
		if err != nil || m.Round != promise.Round || table.Promise(promise.Seat, preview).Fingerprint != promise.Fingerprint {
			return nil, ErrOutdated
		}
		return w.play(m, hero.ID, game.Action{Kind: game.DoOrder, Seat: promise.Seat, Order: promise.Order})
	})
}

func (t *Table) mustCommand(seat game.Seat) error {
	switch f := t.State.Hero(seat); {
	case t.Seat() == 0 || t.State.Hero(t.Seat()).Left:
		return &Refusal{Reason: NotInBattle, Table: t}
	case t.commands(seat):
		return nil
	case f != nil && f.IsCompanion() && !t.Hosting():
		return t.notHost()
	}
	return &Refusal{Reason: NotYours}
}
