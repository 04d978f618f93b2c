package orders

import (
	"cmp"
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/ai"
)

// loadToCommand loads the battle that a button names, for a caller who may order the seat.
func loadToCommand(w *work.Work, hero db.Hero, battle db.BattleID, seat game.Seat) (*battles.Loaded, *answer.Table, error) {
	lb, err := battles.Named(w.Scope, battles.Which{ID: battle}, hero.ID, nil)
	if err != nil {
		return nil, nil, err
	}
	table := lb.SeenBy(hero.ID)
	if err := answer.MustCommand(table, seat); err != nil {
		return nil, nil, err
	}
	return lb, table, lb.MustNotBePaused()
}

// CommandCompanions is the host's choice, for the rest of a battle, of whether its companions wait for
// orders. Those who were all that the round waited for act at once when they are let go.
func (a Area) CommandCompanions(ctx context.Context, c work.Caller, battle db.BattleID, commanded bool) (*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		lb, err := battles.Named(w.Scope, battles.Which{ID: battle}, hero.ID, nil)
		if err != nil {
			return nil, err
		}
		if err := cmp.Or(lb.MustBeHost(hero), lb.MustNotBePaused()); err != nil {
			return nil, err
		}
		if !lb.SeenBy(hero.ID).HasCompanions() {
			return nil, answer.ErrOutdated
		}
		if battles.Command(w, lb, commanded); lb.State.Unattended() != 0 {
			return battles.Commit(w, lb, hero.ID)
		}
		table := lb.SeenBy(hero.ID)
		table.Events = nil
		return table, nil
	})
}

// LetGoFirst has a companion play the order of their own choosing now, and not after the players.
func (a Area) LetGoFirst(ctx context.Context, c work.Caller, battle db.BattleID, round int, seat game.Seat) (*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		lb, table, err := loadToCommand(w, hero, battle, seat)
		if err != nil {
			return nil, err
		}
		if lb.Round != round || seat == table.Seat() || !table.CanOrder(seat) || !table.HasCompanions() {
			return nil, answer.ErrOutdated
		}
		return battles.Play(w, lb, hero.ID, game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(table.State, seat), Auto: true})
	})
}

// sinceLastLed starts a host's recap at the last turn that they had a companion take, as they have read those before it.
func sinceLastLed(t *answer.Table, recap []*answer.Table) []*answer.Table {
	for i, turn := range slices.Backward(recap) {
		if len(turn.Events) == 0 {
			continue
		}
		if f := turn.State.Hero(turn.Events[0].Actor.Seat()); t.Hosting() && t.State.Setup.Tactical() && f != nil && f.IsCompanion() {
			return recap[i:]
		}
	}
	return recap
}
