// Package war holds the rules of a server's war: the map, dusk and the Silence. It is pure, and
// reckons in whole numbers, so a seed and the marches give the same season on any machine.
// docs/realm.md gives the rules and their reasons.
package war

import (
	"errors"
	"fmt"
	"slices"

	"troubadour/game"
)

// RulesVersion is stamped on each new season.
const RulesVersion = 1

// The measures of a season.
const (
	MaxBanners = 6
	Week       = 7
	Days       = 4 * Week
	MaxStars   = 3
)

// Banner is a side, counted from 1 in the order of the muster.
type Banner int

// Silence is the side that holds what no banner does.
const Silence Banner = 0

// Season is a war between two dusks. Its methods never change it, and the seasons that
// they return share memory with it: do not write into one.
type Season struct {
	Rules int    `json:"rules"`
	Seed  uint64 `json:"seed,string"`
	// Day counts the dusks that have been settled.
	Day     int      `json:"day"`
	Regions []Region `json:"regions"`           // by RegionID
	Holds   []Hold   `json:"holds"`             // by RegionID
	Sides   []Side   `json:"sides"`             // by Banner, so the Silence is first
	Strikes []Strike `json:"strikes,omitempty"` // what the Silence attacks at the next dusk
}

// Hold is who has a region, and behind what walls. A camp has none.
type Hold struct {
	Owner Banner `json:"owner,omitempty"`
	Walls int    `json:"walls,omitempty"` // in stars
}

// Side is how a banner, or the Silence, stands.
type Side struct {
	Score int `json:"score"`
	// Furled: the banner has left the war, and cannot march or win.
	Furled bool `json:"furled,omitempty"`
	// Efforts are those of the last week, the latest last.
	Efforts []Effort `json:"efforts,omitempty"`
}

// New draws a season's map.
func New(seed uint64, banners int) (Season, error) {
	if banners < 1 || banners > MaxBanners {
		return Season{}, fmt.Errorf("a war has from 1 to %d banners, not %d", MaxBanners, banners)
	}
	dice := game.NewDice(seed)
	s := Season{Rules: RulesVersion, Seed: seed, Regions: drawMap(&dice, banners), Sides: make([]Side, 1+banners)}
	for _, region := range s.Regions {
		hold := Hold{Owner: region.Camp}
		if region.Camp == Silence {
			hold.Walls = firstWalls
		}
		s.Holds = append(s.Holds, hold)
	}
	return s, nil
}

// Banners is how many there are, the furled included.
func (s Season) Banners() int { return len(s.Sides) - 1 }

// Alone reports whether one banner plays against the Silence.
func (s Season) Alone() bool { return s.Banners() == 1 }

// Over reports whether the last dusk has been settled.
func (s Season) Over() bool { return s.Day >= Days }

// Week is that of the next dusk, or of the last once the season is over. It counts from 1.
func (s Season) Week() int { return min(s.Day, Days-1)/Week + 1 }

// Camp is where a banner starts.
func (s Season) Camp(b Banner) RegionID {
	return RegionID(slices.IndexFunc(s.Regions, func(r Region) bool { return r.Camp == b }))
}

// Why a march or a dusk is refused.
var (
	ErrOver       = errors.New("the season is over")
	ErrRules      = errors.New("the season is played by rules that this version does not know")
	ErrNoBanner   = errors.New("no such banner is in the war")
	ErrNoRegion   = errors.New("there is no such region")
	ErrCamp       = errors.New("nobody marches on a camp")
	ErrOutOfReach = errors.New("the banner neither holds nor borders the region")
	ErrStars      = errors.New("a march wins from 0 to 3 stars")
)

// CanMarch says why a banner cannot set out for a region today, or gives nil.
func (s Season) CanMarch(b Banner, id RegionID) error {
	switch err := s.check(March{Banner: b, Region: id}); {
	case s.Over():
		return ErrOver
	case err != nil:
		return err
	case s.Sides[b].Furled:
		return ErrNoBanner
	case !s.reaches(b, id):
		return ErrOutOfReach
	}
	return nil
}

// Reach lists the regions that a banner can march on today. It is empty only if the banner is furled or the season over.
func (s Season) Reach(b Banner) (ids []RegionID) {
	for id := range RegionID(len(s.Regions)) {
		if s.CanMarch(b, id) == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

func (s Season) reaches(b Banner, id RegionID) bool {
	return s.Holds[id].Owner == b || slices.ContainsFunc(s.Regions[id].Neighbours, func(n RegionID) bool { return s.Holds[n].Owner == b })
}

func (s Season) check(m March) error {
	switch {
	case m.Banner < 1 || int(m.Banner) > s.Banners():
		return ErrNoBanner
	case m.Region < 0 || int(m.Region) >= len(s.Regions):
		return ErrNoRegion
	case s.Regions[m.Region].Camp != Silence:
		return ErrCamp
	case m.Stars < 0 || m.Stars > MaxStars:
		return ErrStars
	}
	return nil
}
