package war

// Effort is what a banner did on one day, in marches that won a star.
type Effort struct {
	Marches int   `json:"marches,omitempty"`
	Stars   int   `json:"stars,omitempty"`
	Told    int   `json:"told,omitempty"` // in hundredths: see Clash.told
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
	leastSize = 25
	leastMean = 100 // so that the smallest banners can climb a wall
	loneMean  = 200 // what a banner alone is measured against
)

// spared is how many marches are added to a week's as if they had not told. It favours a small banner,
// which cannot divide its force as finely as a large one.
const spared = 2

// size is the marches of a mean day of the week that ends today, or half of today's if that is more, so that
// saving up gains little. It is scaled by the share of last week's that told, or at first by a half: a march
// that is thrown away, by a spy or by bad luck, does not weaken the others. It is 0 after an idle week.
func (side Side) size(today int) int {
	earlier, week := side.latest(Week-1), total(side.Efforts)
	size := max(100*(total(earlier).Marches+today)/(len(earlier)+1), 100*today/2)
	switch {
	case size == 0:
		return 0
	case week.Marches == 0:
		return size / 2
	}
	return max(leastSize, size*week.Told/(100*(week.Marches+spared)))
}

// multipliers are percentages, by Banner. That of a side without a size is 100.
func (s Season) multipliers(today []Effort) []int {
	sizes, sum, active := make([]int, len(s.Sides)), 0, 0
	for b, side := range s.Sides {
		if sizes[b] = side.size(today[b].Marches); sizes[b] > 0 {
			sum, active = sum+sizes[b], active+1
		}
	}
	mean := max(leastMean, sum/max(1, active))
	if s.Alone() {
		mean = loneMean
	}
	multipliers := make([]int, len(sizes))
	for b, size := range sizes {
		if multipliers[b] = 100; size > 0 {
			multipliers[b] = max(1, 100*mean/size)
		}
	}
	return multipliers
}
