package war

import (
	"cmp"
	"fmt"
	"slices"
)

// Walls, in stars.
const (
	MaxWalls     = 6
	LastingWalls = 3 // those above it crumble by one a day
	firstWalls   = 2 // the Silence's
)

// March is a finished skirmish.
type March struct {
	Banner Banner   `json:"banner"`
	Region RegionID `json:"region"`
	Stars  int      `json:"stars"`
}

// Day is all that a dusk settles.
type Day struct {
	// Marches count even where their banner's reach has ended since they set out.
	Marches []March `json:"marches,omitempty"`
	// Furled are the banners that leave the war. Their land falls to the Silence before the fighting.
	Furled []Banner `json:"furled,omitempty"`
}

// Army is one side's force in one region.
type Army struct {
	Banner  Banner `json:"banner"`
	Force   Force  `json:"force"`
	Marches []int  `json:"marches,omitempty"` // indexes in Day.Marches, the best first
}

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

// Report is what a dusk changed, and whose marches did it.
type Report struct {
	Day     int     `json:"day"`               // from 1
	Clashes []Clash `json:"clashes,omitempty"` // by region; walls that only crumbled have none
	// Points are those scored at this dusk, and Multipliers the percentages that stars counted for. Both are by Banner.
	Points      []int `json:"points"`
	Multipliers []int `json:"multipliers"`
	// Winners are the Leaders, at the last dusk only.
	Winners []Banner `json:"winners,omitempty"`
}

// Dusk settles a day. A season moves by nothing else, so a day that is not settled costs nobody anything.
func (s Season) Dusk(day Day) (Season, Report, error) {
	if err := s.checkDay(day); err != nil {
		return s, Report{}, err
	}
	next := s
	next.Holds, next.Sides = slices.Clone(s.Holds), slices.Clone(s.Sides)
	for _, b := range day.Furled {
		next.Sides[b].Furled, next.Sides[b].Efforts = true, nil
	}
	armies, efforts := next.muster(day.Marches)
	report := Report{Day: s.Day + 1, Points: make([]int, len(s.Sides)), Multipliers: next.multipliers(efforts)}
	for id := range RegionID(len(s.Regions)) {
		if s.Regions[id].Camp != Silence {
			continue
		}
		clash := next.fight(id, armies[id])
		if next.Holds[id] = clash.After; clash.Result != "" {
			report.Clashes = append(report.Clashes, clash)
		}
		report.Points[clash.After.Owner] += s.Regions[id].Worth * s.Rate()
	}
	for b := range next.Sides {
		side := &next.Sides[b]
		side.Score += report.Points[b]
		if Banner(b) != Silence && !side.Furled {
			side.Efforts = slices.Concat(side.Efforts[max(0, len(side.Efforts)-Week+1):], efforts[b:b+1])
		}
	}
	if next.Day++; next.Over() {
		next.Strikes, report.Winners = nil, next.Leaders()
	} else {
		next.Strikes = next.announce()
	}
	return next, report, nil
}

func (s Season) checkDay(day Day) error {
	switch {
	case s.Rules != RulesVersion:
		return ErrRules
	case s.Over():
		return ErrOver
	case slices.ContainsFunc(day.Furled, func(b Banner) bool { return b < 1 || int(b) > s.Banners() }):
		return ErrNoBanner
	}
	for i, m := range day.Marches {
		if err := s.check(m); err != nil {
			return fmt.Errorf("march %d: %w", i+1, err)
		}
	}
	return nil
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

// Replay recomputes a season from its days.
func Replay(seed uint64, banners int, days []Day) (Season, error) {
	s, err := New(seed, banners)
	for i := 0; err == nil && i < len(days); i++ {
		s, _, err = s.Dusk(days[i])
	}
	return s, err
}
