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

// victors is the army that took the region, or held it against an attack. It may have no marches.
func (c Clash) victors() Army {
	switch c.Result {
	case Taken:
		return c.Attackers[0]
	case Held, Deadlock:
		return c.Defenders
	default:
		return Army{}
	}
}
