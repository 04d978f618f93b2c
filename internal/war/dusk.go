package war

import (
	"fmt"
	"slices"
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
	order, efforts := next.gather(day.Marches)
	report := Report{Day: s.Day + 1, Points: make([]int, len(s.Sides)), Multipliers: next.multipliers(efforts)}
	report.Clashes = make([]Clash, 0, len(s.Regions))
	for id := range RegionID(len(s.Regions)) {
		if s.Regions[id].Camp != Silence {
			continue
		}
		var armies []Army
		armies, order = armiesIn(id, day.Marches, order, report.Multipliers)
		for _, army := range armies {
			efforts[army.Banner].Force += army.Force
		}
		clash := next.fight(id, armies)
		victor, told := clash.told(day.Marches, report.Multipliers)
		efforts[victor].Told += told
		if next.Holds[id] = clash.After; clash.Result != "" {
			report.Clashes = append(report.Clashes, clash)
		}
		report.Points[clash.After.Owner] += s.Regions[id].Worth * s.Rate()
	}
	for b := range next.Sides {
		side := &next.Sides[b]
		side.Score += report.Points[b]
		if Banner(b) != Silence && !side.Furled {
			side.Efforts = slices.Concat(side.latest(Week-1), efforts[b:b+1])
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

// Replay recomputes a season from its days.
func Replay(seed uint64, banners int, days []Day) (Season, error) {
	s, err := New(seed, banners)
	for i := 0; err == nil && i < len(days); i++ {
		s, _, err = s.Dusk(days[i])
	}
	return s, err
}
