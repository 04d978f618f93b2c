package battles

import (
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Raid is a party of players' own heroes, who win drops and progress.
type Raid struct{}

func init() { AddMode(Raid{}) }

// Name is the engine's.
func (Raid) Name() game.Mode { return game.Raid }

// Terms let the party go on.
func (Raid) Terms() Terms { return Terms{Counted: true, OwnHeroes: true, GoesOn: true} }

// MayEnter sets no limit.
func (Raid) MayEnter([]db.Battle) error { return nil }

// Fighter can still change gear, until they first act.
func (Raid) Fighter(sc *work.Scope, battle db.BattleID, hero db.Hero) *game.Hero {
	fighter, _ := Outfit(sc, battle, hero)
	fighter.Unsettled = true
	return fighter
}

// MayKick allows anyone.
func (Raid) MayKick(*Loaded, game.Seat) error { return nil }

// CarryBack keeps levels, and what is left of objects.
func (Raid) CarryBack(w *work.Work, lb *Loaded, f *game.Fighter) { carryProgress(w, lb, f) }

// Pay gives drops and credit.
func (Raid) Pay(w *work.Work, lb *Loaded) { reward(w, lb) }
