package orders

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/grid"
)

// Inspection is a unit or fixture, or else a bare cell.
type Inspection struct {
	*answer.Table
	Target game.Ref
	Cell   grid.Cell
}

// Log lists all that has happened in a battle that the caller can see.
func (a Area) Log(ctx context.Context, c work.Caller, which battles.Which) (now *answer.Table, story []*answer.Table, err error) {
	story, err = work.Read(ctx, a.Core, c, func(sc *work.Scope) ([]*answer.Table, error) {
		hero, _ := sc.HeroOf(c.User)
		lb, err := locateToLook(sc, hero, which)
		if err != nil {
			return nil, err
		}
		now = lb.SeenBy(hero.ID)
		return battles.Story(sc, lb, 0, hero.ID), nil
	})
	return now, story, err
}

// Look finds a battle to show: the one named, else the one whose thread the
// caller is in, else their own. They need not be in it, nor have a hero.
func (a Area) Look(ctx context.Context, c work.Caller, which battles.Which) (*answer.Table, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (*answer.Table, error) {
		hero, _ := sc.HeroOf(c.User)
		lb, err := locateToLook(sc, hero, which)
		if err != nil {
			return nil, err
		}
		return lb.SeenBy(hero.ID), nil
	})
}

func locateToLook(sc *work.Scope, hero db.Hero, which battles.Which) (*battles.Loaded, error) {
	own, open := sc.BattlesOf(hero.ID), battles.Shown(sc, battles.OpenFor(sc, which), hero.ID)
	if !battles.Unnamed(which) {
		return battles.Named(sc, which, hero.ID, battles.OrNumbered(sc, append(sift.Keep(own, func(b db.Battle) bool { return b.Private() }), open...), which.Typed, hero.ID))
	}
	if battle, found := battles.Here(sc, open); found {
		return battles.Load(sc, battle)
	}
	if len(own) > 0 {
		return locateForPanel(sc, hero, which)
	}
	if battle, found := battles.ThreadsBattle(sc); found {
		return battles.Load(sc, battle)
	}
	if len(open) == 1 {
		return battles.Load(sc, open[0])
	}
	return nil, &answer.Refusal{Reason: answer.NotInBattle}
}

// Sights is Candidates for a look at a battle.
func (a Area) Sights(ctx context.Context, c work.Caller) (tables []*answer.Table, sure bool, err error) {
	table, err := a.Look(ctx, c, battles.Which{})
	return candidates(table, battles.Which{}, err)
}

// Inspect finds what was typed in the battle that the caller is looking at.
func (a Area) Inspect(ctx context.Context, c work.Caller, typed string, _ answer.Tagger) (*Inspection, error) {
	which := takeBattle(&typed)
	table, err := a.Look(ctx, c, which)
	if err != nil {
		return nil, tryEach(err, func(choice *answer.Choice) (err error) {
			choice.Target, choice.Cell, err = answer.ReadTarget(choice.Table, typed)
			return err
		})
	}
	found := &Inspection{Table: table}
	found.Target, found.Cell, err = answer.ReadTarget(table, typed)
	if found.Target.IsZero() {
		found.Target = table.State.At(found.Cell)
	}
	return found, err
}
