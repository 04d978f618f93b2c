package war

import (
	"cmp"
	"slices"
)

// Walls, in stars.
const (
	MaxWalls     = 6
	LastingWalls = 3 // those above it crumble by one on a day when nobody comes
	firstWalls   = 2 // the Silence's
)

// Result is what came of a region's dusk.
type Result string

// The results.
const (
	Taken     Result = "taken"     // by the strongest attacker
	Held      Result = "held"      // against an attack
	Deadlock  Result = "deadlock"  // the strongest attackers would have taken it, but were level
	Fortified Result = "fortified" // there were only defenders
	Forsaken  Result = "forsaken"  // its banner was furled, and nobody came
)

// Clash is what happened in one region.
type Clash struct {
	Region    RegionID `json:"region"`
	Result    Result   `json:"result"`
	Before    Hold     `json:"before"`
	After     Hold     `json:"after"`
	Defenders Army     `json:"defenders,omitzero"`
	Attackers []Army   `json:"attackers,omitempty"` // the strongest first
}

// fight has no Result if nobody came and the owner stays.
func (s Season) fight(id RegionID, armies []Army) Clash {
	c, hold := Clash{Region: id, Before: s.Holds[id]}, s.Holds[id]
	if s.Sides[hold.Owner].Furled {
		c.Result, hold = Forsaken, Hold{Silence, firstWalls}
	}
	if force := s.StrikeOn(id); force > 0 && hold.Owner != Silence {
		c.Attackers = append(c.Attackers, Army{Banner: Silence, Force: force})
	}
	for _, army := range armies {
		if army.Banner == hold.Owner {
			c.Result, c.Defenders = Fortified, army
		} else {
			c.Attackers = append(c.Attackers, army)
		}
	}
	slices.SortStableFunc(c.Attackers, func(a, b Army) int { return cmp.Compare(b.Force, a.Force) })
	left := Force(hold.Walls)*Star + c.Defenders.Force
	if len(c.Attackers) > 0 {
		switch best := c.Attackers[0]; {
		case best.Force <= left:
			c.Result, left = Held, left-best.Force
		case len(c.Attackers) > 1 && c.Attackers[1].Force == best.Force:
			c.Result, left = Deadlock, Force(hold.Walls)*Star
		default:
			c.Result, left, hold.Owner = Taken, best.Force-left, best.Banner
		}
	} else if c.Defenders.Force == 0 && hold.Walls > LastingWalls {
		left -= Star
	}
	c.After = Hold{hold.Owner, min(max(int(left/Star), 1), MaxWalls)}
	return c
}

// victors is the army that took, held or fortified the region, and the least force that would have done so.
func (c Clash) victors() (army Army, least Force) {
	walls := Force(c.Before.Walls) * Star
	switch c.Result {
	case Taken:
		least = walls + c.Defenders.Force
		if len(c.Attackers) > 1 {
			least = max(least, c.Attackers[1].Force)
		}
		return c.Attackers[0], least + Star
	case Held:
		return c.Defenders, c.Attackers[0].Force - walls
	case Fortified:
		return c.Defenders, Force(c.After.Walls)*Star - walls
	default:
		return Army{}, 0
	}
}

// told counts, in hundredths, the marches that took or held the region. One that was not needed counts
// only for its Share, and not at all if it won a single star: so tagging along cannot swell a banner's size.
// Where nobody attacked, only those that raised the walls count, and for half.
func (c Clash) told(marches []March, multipliers []int) (victor Banner, told int) {
	army, least := c.victors()
	stars := 0
	for n, i := range army.Marches {
		switch {
		case forceOf(stars, multipliers[army.Banner]) < least:
			told += 100
		case marches[i].Stars > 1 && c.Result != Fortified:
			told += Share(n)
		}
		stars += marches[i].Stars * Share(n)
	}
	if c.Result == Fortified {
		told /= 2
	}
	return army.Banner, told
}
