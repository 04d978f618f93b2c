package war

import "math"

// Effort is what a banner did on one day, in marches that won a star.
type Effort struct {
	Marches int   `json:"marches,omitempty"`
	Stars   int   `json:"stars,omitempty"`
	Told    int   `json:"told,omitempty"` // the marches that took a region, or held one against an attack
	Force   Force `json:"force,omitempty"`
}

func total(efforts []Effort) (sum Effort) {
	for _, e := range efforts {
		sum = Effort{sum.Marches + e.Marches, sum.Stars + e.Stars, sum.Told + e.Told, sum.Force + e.Force}
	}
	return sum
}

// latest are the efforts of at most so many days.
func (side Side) latest(days int) []Effort { return side.Efforts[max(0, len(side.Efforts)-days):] }

// Sizes, in hundredths of a march a day.
const (
	leastSize = 50
	loneMean  = 300 // what a banner alone is measured against
)

// trusted is how many marches are taken to have told beside a week's own, so that one bad day does not halve a size.
const trusted = 2

// size is the marches of a mean day of the week that ends today, or half of today's if that is more, so that
// saving up gains little. It is scaled by the share of last week's that told: a march that is thrown away,
// by a spy or by bad luck, does not weaken the others. It is 0 for a banner that has been idle all week.
func (side Side) size(today int) int {
	earlier, week := side.latest(Week-1), total(side.Efforts)
	size := max(100*(total(earlier).Marches+today)/(len(earlier)+1), 100*today/2)
	if size == 0 {
		return 0
	}
	return max(leastSize, size*(week.Told+trusted)/(week.Marches+trusted))
}

// multipliers are percentages, by Banner. That of a side without a size is 100.
func (s Season) multipliers(today []Effort) []int {
	sizes, sum, active := make([]int, len(s.Sides)), 0, 0
	for b, side := range s.Sides {
		if sizes[b] = side.size(today[b].Marches); sizes[b] > 0 {
			sum, active = sum+sizes[b], active+1
		}
	}
	mean := max(100, sum/max(1, active))
	if s.Alone() {
		mean = loneMean
	}
	multipliers := make([]int, len(sizes))
	for b, size := range sizes {
		if multipliers[b] = 100; size > 0 {
			multipliers[b] = damped(mean, size)
		}
	}
	return multipliers
}

// damped is a/b to the power of 13/16, as a percentage. It multiplies square roots, which unlike powers
// are the same on every machine.
func damped(a, b int) int {
	const one = 1 << 16
	root := func(n int64) int64 { return int64(math.Sqrt(float64(n * one))) }
	half := root(int64(a) * one / int64(b))
	quarter := root(half)
	sixteenth := root(root(quarter))
	return max(1, int((100*(half*quarter/one)*sixteenth+one*one/2)/(one*one)))
}
