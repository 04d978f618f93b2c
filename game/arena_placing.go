package game

import (
	"cmp"
	"slices"
)

// Placed reports whether the battle records the order in which its heroes fall.
func (s *State) Placed() bool { return s.Setup.Tactical() && s.Traits().Sides }

func (t *turn) noteFall(seat Seat) {
	if seat != 0 && t.Placed() && !slices.Contains(t.Fallen, seat) {
		t.Fallen = append(slices.Clip(t.Fallen), seat)
	}
}

// Placing is a hero's place in an arena that has been won: one more than the number who did better.
// The winners lead. Other survivors follow, by hills and then health, and then the fallen, the last first.
// Where falls are not recorded, all who lost share a place.
func (s *State) Placing(seat Seat) int {
	place := 1
	for other := range s.Seats() {
		if s.outdid(other, seat) {
			place++
		}
	}
	return place
}

func (s *State) outdid(a, b Seat) bool {
	aWon, bWon := slices.Contains(s.Outcome.Winners, a), slices.Contains(s.Outcome.Winners, b)
	switch one, other := s.Hero(a), s.Hero(b); {
	case aWon || bWon || !s.Placed():
		return aWon && !bWon
	case one.Alive() && other.Alive():
		return cmp.Or(byHills(one, other), byHealth(one, other)) > 0
	case one.Alive() || other.Alive():
		return one.Alive()
	}
	return slices.Index(s.Fallen, a) > slices.Index(s.Fallen, b)
}

func byHills(a, b *Fighter) int { return a.HillRounds - b.HillRounds }

func byHealth(a, b *Fighter) int { return a.Health*b.MaxHealth() - b.Health*a.MaxHealth() }
