package war

import (
	"cmp"
	"math"
	"slices"
)

// Force is strength at dusk, in hundredths of a star.
type Force int

// Star is the force of one star, and of one wall.
const Star Force = 100

// Effort is what a banner did on one day.
type Effort struct {
	Size  int   `json:"size,omitempty"` // in hundredths of a march
	Force Force `json:"force,omitempty"`
}

// Share is the percentage of its stars that a march counts for, after so many better ones of its banner in its region.
func Share(better int) int { return [...]int{100, 100, 50, 50, 25}[min(better, 4)] }

// multipliers are percentages, by Banner.
func (s Season) multipliers(today []Effort) []int {
	sizes, total, active := make([]int, len(s.Sides)), 0, 0
	for b, side := range s.Sides {
		past := 0
		for _, e := range side.Efforts {
			past += e.Size
		}
		if sizes[b] = max(today[b].Size, past/max(1, len(side.Efforts))); sizes[b] > 0 {
			sizes[b] = max(100, sizes[b])
			total, active = total+sizes[b], active+1
		}
	}
	mean := total / max(1, active)
	if s.Alone() {
		mean = 600
	}
	for b, size := range sizes {
		sizes[b] = damped(mean, max(100, size))
	}
	return sizes
}

// damped is (a/b)^¾ as a percentage. A square root is exact on every platform, where a power is not.
func damped(a, b int) int {
	const one = 1 << 16
	half := int64(math.Sqrt(float64(int64(a) * one * one / int64(b))))
	quarter := int64(math.Sqrt(float64(half * one)))
	return int((100*half*quarter + one*one/2) / (one * one))
}

// muster gathers the marches that won a star into armies, by region. Of equal marches, the earlier counts first.
func (s Season) muster(marches []March) (armies [][]Army, efforts []Effort) {
	var order []int
	efforts = make([]Effort, len(s.Sides))
	for i, m := range marches {
		if m.Stars > 0 && !s.Sides[m.Banner].Furled {
			order = append(order, i)
			efforts[m.Banner].Size += 100
		}
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := marches[i], marches[j]
		return cmp.Or(cmp.Compare(a.Region, b.Region), cmp.Compare(a.Banner, b.Banner), cmp.Compare(b.Stars, a.Stars), cmp.Compare(i, j))
	})
	multipliers := s.multipliers(efforts)
	armies = make([][]Army, len(s.Regions))
	for len(order) > 0 {
		first, n, stars := marches[order[0]], 0, 0
		for ; n < len(order) && marches[order[n]].Region == first.Region && marches[order[n]].Banner == first.Banner; n++ {
			stars += marches[order[n]].Stars * Share(n)
		}
		army := Army{Banner: first.Banner, Force: Force(stars * multipliers[first.Banner] / 100), Marches: order[:n:n]}
		armies[first.Region] = append(armies[first.Region], army)
		efforts[first.Banner].Force += army.Force
		order = order[n:]
	}
	return armies, efforts
}
