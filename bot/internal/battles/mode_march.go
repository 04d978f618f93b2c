package battles

import (
	"troubadour/db"
	"troubadour/game"
)

// March is a skirmish of the war. Like a puzzle, it is private and of stand-ins.
type March struct{ Puzzle }

func init() { AddMode(March{}) }

// Name is its own.
func (March) Name() game.Mode { return "march" }

// IsMarch reports whether a battle is one.
func IsMarch(b db.Battle) bool { return b.Mode == March{}.Name() }
