package db

import (
	"fmt"

	"troubadour/game"
	"troubadour/internal/war"
)

// Army is the marches of a banner that won a star in a region, for one day's dusk.
type Army struct {
	Season, Day int
	Banner      war.Banner
	Region      war.RegionID
}

const ofArmy = `server_id = $1 AND season = $2 AND day = $3 AND banner = $4 AND region = $5 AND stars > 0 `

func (a Army) total(of string) total {
	return total(fmt.Sprintf("%s %d %d %d %d", of, a.Season, a.Day, a.Banner, a.Region))
}

// countMarch adds a march to its army's totals, or with -1 takes it out.
func (tx *Tx) countMarch(m March, sign int) {
	if m.Day <= 0 || m.Stars == 0 {
		return
	}
	a := Army{m.Season, m.Day, m.Banner, m.Region}
	tx.addTo(a.total("marches"), sign)
	// The plus keeps the planner to the hero's own marches.
	if m.Hero > 0 && tx.number(`SELECT 1 FROM marches WHERE server_id = $1 AND +season = $2 AND day = $3 AND banner = $4 AND region = $5 AND stars > 0
		AND hero_id = $6 AND battle_id <> $7 LIMIT 1`, a.Season, a.Day, a.Banner, a.Region, m.Hero, m.Battle) == 0 {
		tx.addTo(a.total("marchers"), sign)
	}
}

// ArmySize counts an army's marches.
func (r *Reader) ArmySize(a Army) int { return r.total(a.total("marches")) }

// ArmyHeads counts the heroes who made them, less those who have been erased.
func (r *Reader) ArmyHeads(a Army) int { return r.total(a.total("marchers")) }

// BestStars lists those of an army's best marches.
func (r *Reader) BestStars(a Army, limit int) []int {
	return column[int](r, `SELECT stars FROM marches WHERE `+ofArmy+`ORDER BY stars DESC LIMIT $6 + 0`, r.server, a.Season, a.Day, a.Banner, a.Region, limit)
}

// BestMarchers lists who made an army's best marches, and of equal ones the earlier.
func (r *Reader) BestMarchers(a Army, limit int) []game.HeroID {
	return column[game.HeroID](r, `SELECT hero_id FROM marches WHERE `+ofArmy+`ORDER BY stars DESC, battle_id LIMIT $6 + 0`,
		r.server, a.Season, a.Day, a.Banner, a.Region, limit)
}

// WonStars reports whether a banner has any army on a day.
func (r *Reader) WonStars(season, day int, banner war.Banner) bool {
	// Without the order, PostgreSQL expects to find one soon by reading the table.
	return r.number(`SELECT 1 FROM marches WHERE server_id = $1 AND season = $2 AND day = $3 AND banner = $4 AND stars > 0
		ORDER BY region, stars DESC LIMIT 1`, season, day, banner) > 0
}

func honoursTotal(season int, title SeasonTitle) total {
	return total(fmt.Sprintf("honours %d %s", season, title))
}

// TitleCount counts the holders of a season's title.
func (r *Reader) TitleCount(season int, title SeasonTitle) int {
	return r.total(honoursTotal(season, title))
}

// BestTitled lists the holders of a season's title, those with the most stars first.
func (r *Reader) BestTitled(season int, title SeasonTitle, limit int) []game.HeroID {
	return column[game.HeroID](r, `SELECT hero_id FROM honours WHERE server_id = $1 AND season = $2 AND title = $3 ORDER BY stars DESC, hero_id LIMIT $4 + 0`,
		r.server, season, title, limit)
}
