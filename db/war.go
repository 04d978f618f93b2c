package db

import (
	"time"

	"troubadour/game"
	"troubadour/internal/war"
)

// Hour is a time of day on some place's clocks.
type Hour struct {
	Minute int    // since midnight
	Zone   string // as the zone database names it, or an offset such as "UTC+5:30"
}

// Realm is when a server's dusk falls.
type Realm struct {
	Hour Hour
	// NotBefore is the earliest that the next dusk can be moved to, net of Uptime.TotalDown.
	NotBefore time.Time
}

func (r *Realm) fields() []any { return []any{&r.Hour.Minute, &r.Hour.Zone, stamp{&r.NotBefore}} }

// Realm finds the server's, if it has had a war or chosen an hour.
func (r *Reader) Realm() (Realm, bool) {
	return first(collect(r, (*Realm).fields, `SELECT dusk_minute, dusk_zone, not_before FROM realms WHERE server_id = $1`, r.server))
}

// PutRealm stores the server's.
func (tx *Tx) PutRealm(r Realm) {
	tx.change(`INSERT INTO realms (server_id, dusk_minute, dusk_zone, not_before) VALUES ($1, $2, $3, $4) ON CONFLICT (server_id)
		DO UPDATE SET dusk_minute = excluded.dusk_minute, dusk_zone = excluded.dusk_zone, not_before = excluded.not_before`, r.fields()...)
}

// Season is all about a season of the war but its dusks.
type Season struct {
	Number int
	Secret int64 // the seed of its boards
	Muster int   // how many dusks its muster has left
	// Banners are the factions of war.Banner 1 and on.
	Banners           []game.FactionID
	OpenedAt, EndedAt time.Time
}

var seasons = newTable("seasons", "number", "secret, muster, banners, opened_at, ended_at", func(s *Season) []any {
	return []any{&s.Number, &s.Secret, &s.Muster, asJSON(&s.Banners), stamp{&s.OpenedAt}, stamp{&s.EndedAt}}
})

// Season finds a season.
func (r *Reader) Season(number int) (Season, bool) { return seasons.find(r, `AND number = $2`, number) }

// LastSeason is the newest, over or not. It is the zero Season if there has been none.
func (r *Reader) LastSeason() Season {
	season, _ := seasons.find(r, `ORDER BY number DESC LIMIT 1`)
	return season
}

// PutSeason stores a season.
func (tx *Tx) PutSeason(s *Season) { seasons.put(tx, s) }

// DeleteSeason erases one whose muster came to nothing.
func (tx *Tx) DeleteSeason(number int) {
	tx.change(`DELETE FROM seasons WHERE server_id = $1 AND number = $2`, number)
}

// Dusk is a settled day of the war. Day 0 is the end of the muster, and has an empty Report.
type Dusk struct {
	Season, Day int
	Furled      []war.Banner
	Report      war.Report // its armies list no marches
	Map         war.Season // as it left it
	At          time.Time
}

var dusks = newTable("dusks", "season, day", "furled, report, state, at", func(d *Dusk) []any {
	return []any{&d.Season, &d.Day, asJSON(&d.Furled), asJSON(&d.Report), asJSON(&d.Map), stamp{&d.At}}
})

// Dusk finds a dusk.
func (r *Reader) Dusk(season, day int) (Dusk, bool) {
	return dusks.find(r, `AND season = $2 AND day = $3`, season, day)
}

// LastDusk finds a season's latest.
func (r *Reader) LastDusk(season int) (Dusk, bool) {
	return dusks.find(r, `AND season = $2 ORDER BY day DESC LIMIT 1`, season)
}

// PutDusk stores a dusk.
func (tx *Tx) PutDusk(d *Dusk) { dusks.put(tx, d) }

// SeasonTitle is what a season can make of a hero.
type SeasonTitle string

// Honour is a title that a hero has won.
type Honour struct {
	Season int
	Title  SeasonTitle
	Hero   game.HeroID
	Banner war.Banner
	Stars  int // theirs in that season
}

var honours = newTable("honours", "season, title, hero_id", "banner, stars",
	func(h *Honour) []any { return []any{&h.Season, &h.Title, &h.Hero, &h.Banner, &h.Stars} })

// Honours lists a season's, those with the most stars first.
func (r *Reader) Honours(season int) []Honour {
	return honours.list(r, `AND season = $2 ORDER BY stars DESC, hero_id, title`, season)
}

// HonoursOf lists a hero's, oldest first.
func (r *Reader) HonoursOf(hero game.HeroID) []Honour {
	return honours.list(r, `AND hero_id = $2 ORDER BY +season, title`, hero)
}

// PutHonour stores an honour.
func (tx *Tx) PutHonour(h Honour) {
	if _, held := honours.find(tx.Reader, `AND season = $2 AND title = $3 AND hero_id = $4`, h.Season, h.Title, h.Hero); !held {
		tx.addTo(honoursTotal(h.Season, h.Title), 1)
	}
	honours.put(tx, &h)
}
