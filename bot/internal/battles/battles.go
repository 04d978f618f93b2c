package battles

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// ArenaOf is the arena that the hero is alive in.
func ArenaOf(sc *work.Scope, hero db.Hero) (db.Battle, bool) {
	arenas := sift.Keep(LivingBattles(sc, hero), IsArena)
	if len(arenas) == 0 {
		return db.Battle{}, false
	}
	return arenas[0], true
}

// Begin is a battle before its first turn's actions.
func Begin(o db.Opening) (*game.State, []game.Event, error) {
	if o.Setup.Stage.Mode == game.Arena {
		return game.NewArena(o.Setup, o.Dice), nil, nil
	}
	return game.NewRaid(o.Setup, o.Dice, o.Heroes...)
}

func IsArena(b db.Battle) bool { return b.Mode == game.Arena }

func LivingBattles(sc *work.Scope, hero db.Hero) (battles []db.Battle) {
	for _, entry := range sc.LivingEntriesOf(hero.ID) {
		if battle, found := sc.Battle(entry.Battle); found {
			battles = append(battles, battle)
		}
	}
	return battles
}

// ChangeOwn is a change to one of the caller's battles, found as LocateSurely does.
func ChangeOwn(core *work.Core, ctx context.Context, c work.Caller, which Which, prefer func(*answer.Table) bool,
	change func(*work.Work, *Loaded, db.Hero, game.Seat) (*answer.Table, error),
) (*answer.Table, error) {
	return work.WriteAs(ctx, core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		lb, err := LocateSurely(w.Scope, hero, which, prefer)
		if err != nil {
			return nil, err
		}
		seat, err := lb.SeatOf(hero)
		if err != nil {
			return nil, err
		}
		return change(w, lb, hero, seat)
	})
}

func AnyBattle(*answer.Table) bool { return true }

// DepartAll takes a hero out of each of their unfinished battles that passes the test.
func DepartAll(w *work.Work, hero db.Hero, test func(db.Battle) bool) error {
	for _, battle := range sift.Keep(w.BattlesOf(hero.ID), test) {
		lb, err := Load(w.Scope, battle)
		if Damaged(err) {
			WriteOff(w, battle)
			continue
		}
		if err != nil {
			return err
		}
		if _, err := Play(w, lb, 0, game.Action{Kind: game.DoLeave, Seat: lb.State.SeatOf(hero.ID)}); err != nil {
			return err
		}
	}
	return nil
}

func EveryBattle(db.Battle) bool { return true }
