package battles

import (
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Practice is an arena against a companion, fought by a copy of the player's hero.
type Practice struct{}

func init() { AddMode(Practice{}) }

// Name is not the engine's, so that it counts as nobody's one arena.
func (Practice) Name() game.Mode { return "practice" }

// Terms take nothing from the hero.
func (Practice) Terms() Terms { return Terms{} }

// MayEnter sets no limit.
func (Practice) MayEnter([]db.Battle) error { return nil }

// Fighter is on no side.
func (Practice) Fighter(sc *work.Scope, _ db.BattleID, hero db.Hero) *game.Hero {
	fighter := Fighter(sc, hero)
	fighter.Factions = nil
	return fighter
}

// MayKick has nobody to refuse.
func (Practice) MayKick(*Loaded, game.Seat) error { return nil }

// CarryBack keeps nothing.
func (Practice) CarryBack(*work.Work, *Loaded, *game.Fighter) {}

// Pay gives nothing.
func (Practice) Pay(*work.Work, *Loaded) {}

// IsPractice reports whether a battle is one.
func IsPractice(b db.Battle) bool { return b.Mode == Practice{}.Name() }
