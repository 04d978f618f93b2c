package war

import (
	"cmp"
	"slices"

	"troubadour/game"
)

// Strike is an attack that the Silence has announced.
type Strike struct {
	Region RegionID `json:"region"`
	Force  Force    `json:"force"`
}

// StrikeOn is the force that the Silence sends against a region at the next dusk, if any.
func (s Season) StrikeOn(id RegionID) Force {
	for _, strike := range s.Strikes {
		if strike.Region == id {
			return strike.Force
		}
	}
	return 0
}

// announce shares the Silence's force over a third of the regions of the banner with the most land.
// Against the leader on points, it would undo whatever lead the first weeks gave.
func (s Season) announce() (strikes []Strike) {
	dice := game.NewDice(s.Seed)
	dice = game.NewDice(dice.Uint64() + uint64(s.Day))
	largest := s.largest()
	prey := largest[dice.Below(len(largest))]
	for id, hold := range s.Holds {
		if hold.Owner == prey && s.Regions[id].Camp == Silence {
			strikes = append(strikes, Strike{Region: RegionID(id)})
		}
	}
	shuffle(&dice, strikes)
	strikes = strikes[:(len(strikes)+2)/3]
	force := (s.wrath() / Force(max(1, len(strikes)))).rounded()
	if force == 0 {
		return nil
	}
	for i := range strikes {
		strikes[i].Force = force
	}
	slices.SortFunc(strikes, func(a, b Strike) int { return cmp.Compare(a.Region, b.Region) })
	return strikes
}

// largest are the banners that hold the most land.
func (s Season) largest() (banners []Banner) {
	most := 0
	for b := Banner(1); int(b) <= s.Banners(); b++ {
		switch held := s.Held(b); {
		case held > most:
			most, banners = held, append(banners[:0], b)
		case held == most:
			banners = append(banners, b)
		}
	}
	return banners
}

// The Silence's strength.
const (
	wrathPercent = 150 // of the banners' daily force, if they held the whole map
	lonePar      = 208 // hundredths of a star: against a banner alone, each march is taken to have won this
	loneLead     = 40  // the lead in points that adds the usual strength once more, or takes it all away
	loneMost     = 6   // times the usual strength
	loneTrust    = 60  // the percentage of the points to come that count toward a lead
)

// wrath is the Silence's whole force for the next dusk.
func (s Season) wrath() Force {
	daily := 0
	for _, side := range s.Sides {
		daily += int(total(side.Efforts).Force) / max(1, len(side.Efforts))
	}
	if s.Alone() {
		// It answers how often the banner marches and not how well, so that skill is not cancelled.
		// The march that it adds weighs most on the smallest banner, so that a recruit is welcome.
		week := total(s.Sides[1].Efforts)
		daily = daily * (lonePar * (week.Marches + 1) / max(1, week.Stars)) / 100
		daily = daily * min(max(0, loneLead+s.lead()), loneMost*loneLead) / loneLead
	}
	land := s.Land()
	return Force(daily * (land - s.Held(Silence)) / land * wrathPercent / 100)
}

// lead is by how many points a banner alone is on course to beat the Silence.
func (s Season) lead() int {
	toCome := 0
	for day := s.Day; day < Days; day++ {
		toCome += rates[day/Week]
	}
	return s.Sides[1].Score - s.Sides[Silence].Score + toCome*(s.Held(1)-s.Held(Silence))*loneTrust/100
}
