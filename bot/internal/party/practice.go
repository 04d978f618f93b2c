package party

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Practise starts a private arena against a companion of the caller's level, whose class changes from
// one battle to the next. It takes the place of any practice that they have not finished.
func (a Area) Practise(ctx context.Context, c work.Caller, typed Opening) (*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		battle, offer, err := newArena(w, typed)
		if err != nil {
			return nil, err
		}
		if err := battles.DepartAll(w, hero, battles.IsPractice); err != nil {
			return nil, err
		}
		classes := a.Core.Content.Classes()
		rival := a.Core.Content.Veteran(uint64(battle.ID), classes[int(battle.ID)%len(classes)].ID, hero.Depth+1)
		rival.Level = hero.Level
		offer.Stage.Escort = []game.Hero{rival}
		return open(w, battles.Practice{}, battle, offer, hero)
	})
}

func newArena(w *work.Work, typed Opening) (db.Battle, stages.Offer, error) {
	battle, err := newBattle(w, typed)
	if err != nil {
		return battle, stages.Offer{}, err
	}
	offer, err := stages.FindArena(w.Scope, typed.Stage, battle.ID)
	return battle, offer, err
}
