package service

import "slices"

// nextStage is the first numbered stage that the hero has not cleared.
func nextStage(hero Hero) int {
	next := 1
	for slices.Contains(hero.Cleared, next) {
		next++
	}
	return next
}

func unlocked(hero Hero, number int) bool {
	return number <= 1 || slices.Contains(hero.Cleared, number-1) || slices.Contains(hero.Cleared, number)
}
