package game

import "slices"

// companionFor is the companion whose class the other seats have least of.
func (s *State) companionFor(seat Seat) Hero {
	peers := func(companion Hero) int {
		return len(s.seatsWhere(func(f *Fighter) bool { return f != s.Hero(seat) && f.Class == companion.Class }))
	}
	return slices.MinFunc(s.Setup.Companions, func(a, b Hero) int { return peers(a) - peers(b) })
}

// vacancyFor is a living companion's seat, or 0. One who is yet to act is best,
// and then one of the joiner's class.
func (s *State) vacancyFor(class ClassID) (best Seat) {
	bestFit := -1
	for seat, f := range s.Seats() {
		fit := 0
		if !f.Acted {
			fit += 2
		}
		if f.Class == class {
			fit++
		}
		if f.IsCompanion() && f.Alive() && fit > bestFit {
			best, bestFit = seat, fit
		}
	}
	return best
}

// handOver gives a seat to another hero, with its cell, its turn, and its share
// of health and mana. Shares round down, so that swapping never gains anything.
func (t *turn) handOver(seat Seat, hero Hero) {
	old, f := t.Hero(seat), t.newFighter(hero)
	f.Health = max(min(old.Health, 1), f.Health*old.Health/old.MaxHealth())
	mana := t.manaShare(old)
	if f.Mana = mana.of(f.Mana); f.Unsettled {
		f.ManaShare = mana
	}
	f.Cell, f.Origin, f.Acted, f.Guard, f.Drawn = old.Cell, old.Origin, old.Acted, old.Guard, old.Drawn
	f.Status, f.Rests = old.Status, old.Rests
	*old = f
}
