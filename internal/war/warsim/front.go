package warsim

import "troubadour/internal/war"

// front is a region in reach, as a banner sees it. Forces are in hundredths of a star.
type front struct {
	region  war.RegionID
	own     bool
	value   int
	marches int
	force   int // the banner's so far, with its walls
	sure    int // the force that is known to be needed
	safe    int // the force that would likely do, whatever rivals send
	odds    int // the percentage chance that less than safe will not do
}

func (c *camp) survey(s *war.Season) {
	// A rival is expected to send a third of its usual day to any one region.
	var armies [1 + war.MaxBanners]int
	for b, side := range s.Sides {
		for _, effort := range side.Efforts {
			armies[b] += int(effort.Force)
		}
		armies[b] /= 3 * max(1, len(side.Efforts))
	}
	leader := s.Leaders()[0]
	c.fronts = c.fronts[:0]
	for _, id := range s.Reach(c.banner) {
		hold, region := s.Holds[id], &s.Regions[id]
		f := front{region: id, own: hold.Owner == c.banner, value: 100 * region.Worth, sure: int(s.StrikeOn(id))}
		rival := armies[hold.Owner]
		if f.own {
			f.force, rival = hold.Walls*int(war.Star), 0
		} else {
			f.sure = max(f.sure, hold.Walls*int(war.Star)) + int(war.Star)/2
		}
		for _, n := range region.Neighbours {
			if owner := s.Holds[n].Owner; owner != c.banner {
				rival = max(rival, armies[owner])
			}
			if n == war.Middle {
				f.value += 15
			}
		}
		if !f.own && hold.Owner == leader && leader != war.Silence {
			f.value += f.value / 2
		}
		f.odds, f.safe = 10, f.sure+war.LastingWalls*int(war.Star)
		if rival > 0 {
			f.odds, f.safe = 30+10*region.Worth, max(f.safe, f.sure+rival*(1+region.Worth)/2)
		}
		f.value = f.value * (80 + c.dice.Below(41)) / 100 // so that rivals cannot count on the banner's choice
		c.fronts = append(c.fronts, f)
	}
}

// chance is that of having the region after dusk, in hundredths of a percent.
func (f *front) chance(force int) int {
	if force < f.sure {
		return 0
	}
	return 100*(100-f.odds) + 100*f.odds*(min(force, f.safe)-f.sure)/(f.safe-f.sure)
}

// choose finds where a march gains most, alone or with some of those still to come.
func (c *camp) choose(mean, left int) (best *front) {
	const foresight = 6
	odds, most := starOdds(mean), -1
	for i := range c.fronts {
		f := &c.fronts[i]
		now, gain, later := f.chance(f.force), 0, 0
		step := war.Share(f.marches) * c.multiplier / 100
		for n := range min(left, foresight) {
			sum := 0
			for stars := 1; stars <= war.MaxStars; stars++ {
				sum += odds[stars] * (f.chance(f.force+stars*step+later) - now)
			}
			gain = max(gain, sum/(1000*(n+1)))
			if f.force+step+later >= f.sure {
				break
			}
			later += max(150, mean) * war.Share(f.marches+n+1) * c.multiplier / 10_000
		}
		if gain = f.value*gain + f.value/(1+f.marches); gain > most {
			best, most = f, gain
		}
	}
	return best
}

// starOdds are the chances in a thousand of each number of stars, as roll gives them.
func starOdds(mean int) [1 + war.MaxStars]int {
	p := mean / war.MaxStars
	q := 100 - p
	return [...]int{q * q * q / 1000, 3 * p * q * q / 1000, 3 * p * p * q / 1000, p * p * p / 1000}
}
