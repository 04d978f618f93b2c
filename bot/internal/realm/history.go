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
	// Marches are those that the report's armies index.
	Marches []db.March
	// Heroes are those who marched or were honoured, but for any who have since been erased or banned.
	Heroes map[game.HeroID]db.Hero
	// Honours are the season's, if this dusk ended it.
	Honours []db.Honour
}

// ChronicleOf reads a dusk.
func ChronicleOf(sc *work.Scope, season, day int) (*Chronicle, bool) {
	dusk, found := sc.Dusk(season, day)
	if !found {
		return nil, false
	}
	c := outline(sc, dusk)
	if day > 0 {
		c.Marches = sc.MarchesOn(season, day)
	}
	for _, m := range c.Marches {
		c.name(sc, m.Hero)
	}
	return c, true
}

// outline is a Chronicle without its marches.
func outline(sc *work.Scope, dusk db.Dusk) *Chronicle {
	season, _ := sc.Season(dusk.Season)
	c := &Chronicle{Dusk: dusk, Banners: bannersOf(sc, season), Heroes: map[game.HeroID]db.Hero{}}
	if Ended(dusk.Map) {
		c.Honours = sc.Honours(dusk.Season)
	}
	for _, honour := range c.Honours {
		c.name(sc, honour.Hero)
	}
	return c
}

func (c *Chronicle) name(sc *work.Scope, id game.HeroID) {
	if _, known := c.Heroes[id]; known {
		return
	}
	if hero, exists := sc.Hero(id); exists && !sc.Banned(sc.BanHash(hero.User)) {
		c.Heroes[id] = hero
	}
}

// Marchers lists those of an army who can be named, once each and the best first.
func (c *Chronicle) Marchers(army war.Army) (heroes []db.Hero) {
	for _, i := range army.Marches {
		if hero, named := c.Heroes[c.Marches[i].Hero]; named && !slices.ContainsFunc(heroes, func(h db.Hero) bool { return h.ID == hero.ID }) {
			heroes = append(heroes, hero)
		}
	}
	return heroes
}

// WonStars reports whether a banner's marches brought any to the dusk.
func (c *Chronicle) WonStars(side war.Banner) bool {
	return slices.ContainsFunc(c.Marches, func(m db.March) bool { return m.Banner == side && m.Stars > 0 })
}

// Titled lists the holders of a title who can be named, those with the most stars first.
func (c *Chronicle) Titled(title db.SeasonTitle) (heroes []db.Hero) {
	for _, honour := range c.Honours {
		if hero, named := c.Heroes[honour.Hero]; named && honour.Title == title {
			heroes = append(heroes, hero)
		}
	}
	return heroes
}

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
