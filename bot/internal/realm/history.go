package realm

import (
	"context"
	"slices"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/war"
)

// Chronicle is a settled dusk, with names as they are now.
type Chronicle struct {
	db.Dusk
	Banners []Banner // from war.Banner 1

	marchers map[db.Army]Roster
	titled   map[db.SeasonTitle]Roster // if this dusk ended its season
	wonStars map[war.Banner]bool
}

// Roster is the first few of some heroes, but for any who have been erased or banned.
type Roster struct {
	Heroes []db.Hero
	Others int // how many more there are. The banned are not looked for among those.
}

// Count is how many there are in all.
func (r Roster) Count() int { return len(r.Heroes) + r.Others }

// mostRead is how many marches or honours are read for a roster, and mostNamed how many heroes a longer one names.
const mostRead, mostNamed = 12, 6

// rosterOf names a short list whole. Only a long one needs its count.
func rosterOf(sc *work.Scope, ids []game.HeroID, named int, count func() int) (roster Roster) {
	long, tried := len(ids) == mostRead, 0
	for i, id := range ids {
		if id == db.UnknownHero || slices.Contains(ids[:i], id) || long && len(roster.Heroes) == named {
			continue
		}
		tried++
		if hero, exists := sc.Hero(id); exists && !sc.Banned(sc.BanHash(hero.User)) {
			roster.Heroes = append(roster.Heroes, hero)
		}
	}
	if long {
		roster.Others = count() - tried
	}
	return roster
}

// ChronicleOf reads a dusk.
func ChronicleOf(sc *work.Scope, season, day int) (*Chronicle, bool) {
	dusk, found := sc.Dusk(season, day)
	if !found {
		return nil, false
	}
	c := outline(sc, dusk)
	for _, clash := range dusk.Report.Clashes {
		for _, army := range append(slices.Clone(clash.Attackers), clash.Defenders) {
			if a := c.army(clash.Region, army); army.Banner != war.Silence {
				c.marchers[a] = rosterOf(sc, sc.BestMarchers(a, mostRead), mostNamed/2, func() int { return sc.ArmyHeads(a) })
			}
		}
	}
	for side := range war.Banner(len(dusk.Report.Multipliers)) {
		c.wonStars[side] = sc.WonStars(season, day, side)
	}
	return c, true
}

// outline is a Chronicle without its marches.
func outline(sc *work.Scope, dusk db.Dusk) *Chronicle {
	season, _ := sc.Season(dusk.Season)
	c := &Chronicle{
		Dusk: dusk, Banners: bannersOf(sc, season),
		marchers: map[db.Army]Roster{}, titled: map[db.SeasonTitle]Roster{}, wonStars: map[war.Banner]bool{},
	}
	if Ended(dusk.Map) {
		for _, title := range Titles() {
			c.titled[title] = rosterOf(sc, sc.BestTitled(dusk.Season, title, mostRead), mostNamed, func() int { return sc.TitleCount(dusk.Season, title) })
		}
	}
	return c
}

func (c *Chronicle) army(region war.RegionID, army war.Army) db.Army {
	return db.Army{Season: c.Season, Day: c.Day, Banner: army.Banner, Region: region}
}

// Marchers are those of an army in a region, once each and the best first.
func (c *Chronicle) Marchers(region war.RegionID, army war.Army) Roster {
	return c.marchers[c.army(region, army)]
}

// WonStars reports whether a banner's marches brought any to the dusk.
func (c *Chronicle) WonStars(side war.Banner) bool { return c.wonStars[side] }

// Titled are the holders of a title, those with the most stars first.
func (c *Chronicle) Titled(title db.SeasonTitle) Roster { return c.titled[title] }

// Date names a dusk. The zero Date is none.
type Date struct{ Season, Day int }

// History is one past dusk, with the way to its neighbours.
type History struct {
	*Chronicle     // nil if there has been none
	Earlier, Later Date
	// Fame is the last dusk of the latest season to have ended, if the latest dusk was asked for.
	Fame *Chronicle
}

// lastEnded is the number of the latest season to have ended, or 0.
func lastEnded(s db.Season) int {
	if phaseOf(s) == Resting {
		return s.Number
	}
	return s.Number - 1
}

func lastDate(sc *work.Scope, season int) Date {
	dusk, _ := sc.LastDusk(season)
	return Date{dusk.Season, dusk.Day}
}

// WarHistory reads the dusk of a date, or else the latest.
func (a Area) WarHistory(ctx context.Context, c work.Caller, date Date) (History, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (h History, _ error) {
		season := sc.LastSeason()
		latest := lastDate(sc, season.Number)
		if latest.Season == 0 {
			latest = lastDate(sc, season.Number-1)
		}
		var found bool
		if h.Chronicle, found = ChronicleOf(sc, date.Season, date.Day); !found {
			if h.Chronicle, found = ChronicleOf(sc, latest.Season, latest.Day); !found {
				return h, nil
			}
		}
		if h.Earlier = (Date{h.Season, h.Day - 1}); h.Day == 0 {
			h.Earlier = lastDate(sc, h.Season-1)
		}
		switch {
		case latest == Date{h.Season, h.Day}:
			if last, found := sc.LastDusk(lastEnded(season)); found && !Ended(h.Map) {
				h.Fame = outline(sc, last)
			}
		case Ended(h.Map):
			h.Later = Date{h.Season + 1, 0}
		default:
			h.Later = Date{h.Season, h.Day + 1}
		}
		return h, nil
	})
}

// Hall is a page of the hall of fame: the last dusks of seasons, the latest first.
type Hall struct {
	Seasons []*Chronicle
	Page    int
	More    bool
}

// HallOfFame reads a page. One past the end gives the last.
func (a Area) HallOfFame(ctx context.Context, c work.Caller, page int) (Hall, error) {
	const size = 4
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (Hall, error) {
		last := lastEnded(sc.LastSeason())
		hall := Hall{Page: max(0, min(page, (last-1)/size))}
		first := last - hall.Page*size
		for season := first; season > max(0, first-size); season-- {
			if dusk, found := sc.LastDusk(season); found {
				hall.Seasons = append(hall.Seasons, outline(sc, dusk))
			}
		}
		hall.More = first > size
		return hall, nil
	})
}
