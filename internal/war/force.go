package war

import (
	"cmp"
	"slices"
)

// Force is strength at dusk, in hundredths of a star. Armies and strikes come in whole stars.
type Force int

// Star is the force of one star, and of one wall.
const Star Force = 100

// rounded is to the nearest star. Unrounded, a multiplier a hair above 1 would win every tie.
func (f Force) rounded() Force { return (f + Star/2) / Star * Star }

// Share is the percentage of its stars that a march counts for, after so many better ones of its banner in its region.
func Share(better int) int { return [...]int{100, 100, 50, 50, 25}[min(better, 4)] }

// Army is one side's force in one region.
type Army struct {
	Banner  Banner `json:"banner"`
	Force   Force  `json:"force"`
	Marches []int  `json:"marches,omitempty"` // indexes in Day.Marches, the best first
}

// gather lists the marches that count, by region, banner and stars, and of equal ones the earlier first.
func (s Season) gather(marches []March) (order []int, efforts []Effort) {
	order, efforts = make([]int, 0, len(marches)), make([]Effort, len(s.Sides))
	for i, m := range marches {
		if m.Stars > 0 && !s.Sides[m.Banner].Furled {
			order = append(order, i)
			efforts[m.Banner].Marches++
			efforts[m.Banner].Stars += m.Stars
		}
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := &marches[i], &marches[j]
		return cmp.Or(int(a.Region-b.Region), int(a.Banner-b.Banner), b.Stars-a.Stars, i-j)
	})
	return order, efforts
}

// armiesIn takes a region's marches from the front of a gathered order.
func armiesIn(id RegionID, marches []March, order, multipliers []int) (armies []Army, rest []int) {
	for len(order) > 0 && marches[order[0]].Region == id {
		b, n, stars := marches[order[0]].Banner, 0, 0
		for ; n < len(order) && marches[order[n]].Region == id && marches[order[n]].Banner == b; n++ {
			stars += marches[order[n]].Stars * Share(n)
		}
		armies, order = append(armies, Army{b, forceOf(stars, multipliers[b]), order[:n:n]}), order[n:]
	}
	return armies, order
}

// forceOf is that of an army, whose stars are in hundredths.
func forceOf(stars, multiplier int) Force {
	if stars == 0 {
		return 0
	}
	return max(Star, Force(stars*multiplier/100).rounded())
}
