package battles

import (
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Mode answers what kinds of battle do differently outside the rules: what they take from a hero,
// and what they give back. One that is like another embeds it, and overrides a few answers.
type Mode interface {
	// Name is stored with the battle. The engine goes by the stage's mode, which may be another.
	Name() game.Mode
	Terms() Terms
	// MayEnter checks a limit of the mode's own against the battles that count for a hero.
	MayEnter(others []db.Battle) error
	// Fighter is who takes a seat for a hero.
	Fighter(sc *work.Scope, battle db.BattleID, hero db.Hero) *game.Hero
	// MayKick checks whether a host may remove the player in a seat.
	MayKick(lb *Loaded, seat game.Seat) error
	// CarryBack stores what a turn has changed about a living player.
	CarryBack(w *work.Work, lb *Loaded, f *game.Fighter)
	// Pay rewards a battle that has been won.
	Pay(w *work.Work, lb *Loaded)
}

// Terms are a mode's fixed answers.
type Terms struct {
	// Counted: it is one of the few battles that a hero can be in at once.
	Counted bool
	// OwnHeroes: the seats follow their heroes' level, gear and objects. Otherwise they are stand-ins, and nothing is carried back.
	OwnHeroes bool
	// GoesOn: its party can go on together to another stage.
	GoesOn bool
}

var modes = map[game.Mode]Mode{}

// AddMode declares a mode, from the init of its file.
func AddMode(mode Mode) {
	if modes[mode.Name()] != nil {
		panic("two modes are called " + mode.Name())
	}
	modes[mode.Name()] = mode
}

// ModeOf is a battle's mode. A battle whose mode is unknown cannot be loaded, and counts as a raid.
func ModeOf(b db.Battle) Mode {
	if mode, known := modes[b.Mode]; known {
		return mode
	}
	return Raid{}
}
