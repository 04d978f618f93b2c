package stages

import (
	"slices"

	"troubadour/db"
)

// A hero's progress is their unbroken run of stages cleared from the first, and
// is stored as their Depth. A stage won out of turn counts once the gap is filled.

// NextStage is the first numbered stage that the hero has not cleared.
func NextStage(hero db.Hero) int {
	next := 1
	for slices.Contains(hero.Cleared, next) {
		next++
	}
	return next
}

// unlocked reports whether the hero may host a stage.
func unlocked(hero db.Hero, number int) bool { return number <= NextStage(hero) }

// CreditStage notes that a hero has won a numbered stage. It stores nothing.
func CreditStage(hero *db.Hero, number int) {
	if at, had := slices.BinarySearch(hero.Cleared, number); !had {
		hero.Cleared = slices.Insert(hero.Cleared, at, number)
		hero.Depth = NextStage(*hero) - 1
	}
}
