package service

import "slices"

// A hero's progress is their unbroken run of stages cleared from the first, and
// is stored as their Depth. A stage won out of turn counts once the gap is filled.

// nextStage is the first numbered stage that the hero has not cleared.
func nextStage(hero Hero) int {
	next := 1
	for slices.Contains(hero.Cleared, next) {
		next++
	}
	return next
}

// unlocked reports whether the hero may host a stage.
func unlocked(hero Hero, number int) bool { return number <= nextStage(hero) }

// creditStage records that a hero has won a numbered stage.
func (w *work) creditStage(hero *Hero, number int) {
	if at, had := slices.BinarySearch(hero.Cleared, number); !had {
		hero.Cleared = slices.Insert(hero.Cleared, at, number)
		hero.Depth = nextStage(*hero) - 1
		w.tx.PutHero(hero)
	}
}
