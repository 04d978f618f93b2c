package battles

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// ArenaOf is the battle that the hero is alive in whose sides are factions.
func ArenaOf(sc *work.Scope, hero db.Hero) (db.Battle, bool) {
	arenas := sift.Keep(LivingBattles(sc, hero), hasSides)
	if len(arenas) == 0 {
		return db.Battle{}, false
	}
	return arenas[0], true
}

func hasSides(b db.Battle) bool { return b.Mode.Traits().Sides }

// Open stores a battle's opening and its first turn, for the first of the fighters, who have their entries already.
func Open(w *work.Work, b db.Battle, stage game.Stage, fighters []game.Hero) (*answer.Table, error) {
	setUp := w.Core.Content.Setup
	if b.Difficulty == game.Heroic {
		setUp = w.Core.Content.HeroicSetup
	}
	opening := db.Opening{Battle: b.ID, Setup: setUp(stage), Dice: w.Core.Dice(w.Caller.Server, b.ID), Heroes: fighters}
	var joining []game.Hero
	if stage.Mode.Traits().Lobby { // it opens empty
		opening.Heroes, joining = nil, fighters
	}
	if stages.IsOwn(b.Stage) {
		w.Tx.PutWrittenOpening(&opening)
	} else {
		w.Tx.PutOpening(&opening)
	}

	lb := &Loaded{Battle: b}
	LoadPlayers(w.Scope, lb)
	var err error
	if lb.State, lb.events, err = game.Begin(opening.Setup, opening.Dice, opening.Heroes...); err != nil {
		return nil, err
	}
	for _, fighter := range joining {
		if err := lb.Apply(b.Host, game.Action{Kind: game.DoJoin, Hero: &fighter}); err != nil {
			return nil, err
		}
	}
	return Commit(w, lb, fighters[0].ID)
}

// LivingBattles lists the unfinished battles that a hero is alive in.
func LivingBattles(sc *work.Scope, hero db.Hero) (battles []db.Battle) {
	for _, entry := range sc.LivingEntriesOf(hero.ID) {
		if battle, found := sc.Battle(entry.Battle); found {
			battles = append(battles, battle)
		}
	}
	return battles
}

// ChangeOwn is a change to one of the caller's battles, found as LocateSurely does.
func ChangeOwn(ctx context.Context, core *work.Core, c work.Caller, which Which, prefer func(*answer.Table) bool,
	change func(*work.Work, *Loaded, db.Hero, game.Seat) (*answer.Table, error),
) (*answer.Table, error) {
	return work.WriteAs(ctx, core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		lb, err := LocateSurely(w.Scope, hero, which, prefer)
		if err != nil {
			return nil, err
		}
		if lb.besideUnknown {
			return nil, askWhich([]*Loaded{lb}, hero.ID)
		}
		seat, err := lb.SeatOf(hero)
		if err != nil {
			return nil, err
		}
		return change(w, lb, hero, seat)
	})
}

// AnyBattle prefers none.
func AnyBattle(*answer.Table) bool { return true }

// DepartAll takes a hero out of each of their unfinished battles that passes the test.
func DepartAll(w *work.Work, hero db.Hero, test func(db.Battle) bool) error {
	for _, battle := range sift.Keep(w.BattlesOf(hero.ID), test) {
		lb, err := Load(w.Scope, battle)
		switch {
		case Damaged(err):
			WriteOff(w, battle)
			continue
		case UnknownRules(err):
			leaveLater(w, battle, hero)
			continue
		case err == nil:
			_, err = Play(w, lb, 0, game.Action{Kind: game.DoLeave, Seat: lb.State.SeatOf(hero.ID)})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// leaveLater frees a hero from a battle that cannot be played here. Their seat is given up when it is next loaded.
func leaveLater(w *work.Work, b db.Battle, hero db.Hero) {
	for _, entry := range w.Entries(b.ID) {
		if entry.Hero == hero.ID {
			entry.Status = db.Left
			w.Tx.PutEntry(&entry)
		}
	}
}

// EveryBattle is the test that all pass.
func EveryBattle(db.Battle) bool { return true }
