package war

import (
	"cmp"
	"slices"
)

// rates are the points that one worth of land scores at a dusk, by week.
var rates = [Days / Week]int{2, 3, 4, 5}

// Rate is the points that one worth of land scores at the next dusk.
func (s Season) Rate() int { return rates[s.Week()-1] }

// Land is the worth of the whole map.
func (s Season) Land() (worth int) {
	for i := range s.Regions {
		worth += s.Regions[i].Worth
	}
	return worth
}

// Held is the worth of a side's regions.
func (s Season) Held(b Banner) (worth int) {
	for id, hold := range s.Holds {
		if hold.Owner == b {
			worth += s.Regions[id].Worth
		}
	}
	return worth
}

// Standings lists those who can win, the best first: by points, and then by the land that they hold.
// The Silence is among them only against a banner alone.
func (s Season) Standings() (order []Banner) {
	for b, side := range s.Sides {
		if !side.Furled && (Banner(b) != Silence || s.Alone()) {
			order = append(order, Banner(b))
		}
	}
	slices.SortStableFunc(order, s.compare)
	return order
}

func (s Season) compare(a, b Banner) int {
	if byScore := cmp.Compare(s.Sides[b].Score, s.Sides[a].Score); byScore != 0 {
		return byScore
	}
	return cmp.Compare(s.Held(b), s.Held(a))
}

// Leaders would win if the season ended as it stands. Several share the win if they are level
// on points and land. It is the Silence alone if no banner has scored, or a lone one is not ahead.
func (s Season) Leaders() []Banner {
	order := s.Standings()
	if len(order) == 0 || order[0] == Silence || s.Sides[order[0]].Score == 0 {
		return []Banner{Silence}
	}
	level := 1
	for level < len(order) && s.compare(order[0], order[level]) == 0 {
		level++
	}
	return order[:level]
}
