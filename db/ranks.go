package db

import (
	"fmt"

	"troubadour/game"
)

// HidingTimer has the heroes hidden whose players were banned before there were ranks.
const HidingTimer TimerKind = "hiding"

// rank is what a current hero is ranked by. It is the zero rank for any other.
type rank struct {
	hero                                                game.HeroID
	depth, level, survived, rating, arenas, wins, stars int
	hidden                                              bool
}

var ranks = newTable("ranks", "hero_id", "depth, level, survived, rating, arenas, arena_wins, stars, hidden", func(r *rank) []any {
	return []any{&r.hero, &r.depth, &r.level, &r.survived, &r.rating, &r.arenas, &r.wins, &r.stars, flag{&r.hidden}}
})

func (r rank) share() share {
	if r.hero == 0 || r.hidden {
		return share{members: 1}
	}
	return share{1, 1, r.level, r.depth}
}

func (r *Reader) rankOf(hero game.HeroID) rank {
	found, _ := ranks.find(r, `AND hero_id = $2`, hero)
	return found
}

func (tx *Tx) replaceRank(hero game.HeroID, old, now rank) {
	switch now {
	case old:
	case rank{}:
		tx.change(`DELETE FROM ranks WHERE server_id = $1 AND hero_id = $2`, hero)
	default:
		ranks.put(tx, &now)
	}
	tx.reshare(hero, old.share(), now.share())
}

// rankHero follows a hero who has been stored.
func (tx *Tx) rankHero(h *Hero) {
	old, now := tx.rankOf(h.ID), rank{}
	if h.RetiredAt.IsZero() {
		now = rank{h.ID, h.Depth, h.Level, h.Survived, h.Rating, h.Arenas, h.ArenaWins, h.StarTotal(), old.hidden}
	}
	tx.replaceRank(h.ID, old, now)
}

// uncountHero takes a hero who is about to be deleted out of every count.
func (tx *Tx) uncountHero(hero game.HeroID) {
	tx.reshare(hero, tx.rankOf(hero).share(), share{})
	for _, honour := range tx.HonoursOf(hero) {
		tx.addTo(honoursTotal(honour.Season, honour.Title), -1)
	}
}

// Hide takes a current hero out of the rankings, their factions' too, or puts them back.
func (tx *Tx) Hide(hero game.HeroID, hidden bool) {
	old := tx.rankOf(hero)
	now := old
	now.hidden = hidden && old.hero != 0
	tx.replaceRank(hero, old, now)
}

// Entrant is a current hero, as far as the rankings need them.
type Entrant struct {
	Hero   game.HeroID
	User   UserID
	Hidden bool
}

// EntrantsAfter lists them in order, from the one after a hero.
func (r *Reader) EntrantsAfter(hero game.HeroID, limit int) []Entrant {
	return collect(r, func(e *Entrant) []any { return []any{&e.Hero, &e.User, flag{&e.Hidden}} },
		`SELECT hero_id, (SELECT user_id FROM heroes WHERE server_id = $1 AND id = hero_id), hidden FROM ranks
		WHERE server_id = $1 AND hero_id > $2 ORDER BY hero_id LIMIT $3 + 0`, r.server, hero, limit)
}

// Page is a page of a ranking. One that was asked for past the end is the last.
type Page[T any] struct {
	Places []T
	Number int // from 0
	More   bool
	Tied   int // how many on earlier pages have the score of this page's first
}

// ranking is an index that is read from its top, so a page costs what its number does, in a server of any size.
type ranking struct {
	place string // the columns that are read
	score string // two columns, named major and minor, in which equals share a rank
	from  string
	order string
}

func pageOf[T any](r *Reader, by ranking, fields func(*T) []any, number, size int, args ...any) (page Page[T]) {
	type scored struct {
		place        T
		major, minor int64
	}
	next, offset := len(args)+2, number*size
	rows := collect(r, func(s *scored) []any { return append(fields(&s.place), &s.major, &s.minor) },
		fmt.Sprintf(`SELECT %s, %s FROM %s ORDER BY %s LIMIT $%d + 0 OFFSET $%d + 0`, by.place, by.score, by.from, by.order, next, next+1),
		append(r.scoped(args), size+1, offset)...)
	switch {
	case number > 0 && len(rows) == 0:
		places := int(r.number(`SELECT COUNT(*) FROM `+by.from, args...))
		return pageOf(r, by, fields, max(0, places-1)/size, size, args...)
	case number > 0:
		page.Tied = int(r.number(fmt.Sprintf(`SELECT COUNT(*) FROM (SELECT %s FROM %s ORDER BY %s LIMIT $%d + 0) earlier WHERE major = $%d AND minor = $%d`,
			by.score, by.from, by.order, next, next+1, next+2), append(args, offset, rows[0].major, rows[0].minor)...))
	}
	page.Number, page.More = number, len(rows) > size
	for _, row := range rows[:min(size, len(rows))] {
		page.Places = append(page.Places, row.place)
	}
	return page
}

func (r *Reader) rankedHeroes(score, condition, order string, number, size int) Page[game.HeroID] {
	by := ranking{"hero_id", score, `ranks WHERE server_id = $1 AND hidden = 0` + condition, order + ", hero_id"}
	return pageOf(r, by, func(id *game.HeroID) []any { return []any{id} }, number, size)
}

// DeepestHeroes ranks the heroes who are not hidden.
func (r *Reader) DeepestHeroes(number, size int) Page[game.HeroID] {
	return r.rankedHeroes("depth AS major, level AS minor", "", "depth DESC, level DESC, survived DESC", number, size)
}

// BestRatedHeroes ranks those of them who have fought in an arena.
func (r *Reader) BestRatedHeroes(number, size int) Page[game.HeroID] {
	return r.rankedHeroes("rating AS major, 0 AS minor", " AND arenas > 0", "rating DESC, arena_wins DESC", number, size)
}

// StarriestHeroes ranks those of them who have a star.
func (r *Reader) StarriestHeroes(number, size int) Page[game.HeroID] {
	return r.rankedHeroes("stars AS major, 0 AS minor", " AND stars > 0", "stars DESC", number, size)
}

// DeepestFactions ranks the factions by those of their members who are not hidden.
func (r *Reader) DeepestFactions(number, size int) Page[Tally] {
	return pageOf(r, ranking{"faction_id, ranked, levels, depth", "depth AS major, levels AS minor",
		`tallies WHERE server_id = $1 AND ranked > 0`, "depth DESC, levels DESC, faction_id"}, (*Tally).fields, number, size)
}

// BestOfWeek ranks a week's scores.
func (r *Reader) BestOfWeek(week Week, number, size int) Page[WeeklyScore] {
	return pageOf(r, ranking{"week, faction_id, rounds, health", "rounds AS major, health AS minor",
		`weekly_scores WHERE server_id = $1 AND week = $2`, "rounds, health DESC, faction_id"}, weeklyScores.fields, number, size, week)
}

// Bans lists the server's bans.
func (r *Reader) Bans() []BanHash {
	return column[BanHash](r, `SELECT hash FROM bans WHERE server_id = $1`, r.server)
}

// Users lists the players who have a current hero.
func (r *Reader) Users() []UserID {
	return column[UserID](r, `SELECT user_id FROM heroes WHERE server_id = $1 AND retired_at = 0`, r.server)
}

// ArenaFought reports whether any arena has begun and ended.
func (r *Reader) ArenaFought() bool {
	return r.number(`SELECT 1 FROM battles WHERE server_id = $1 AND mode = 'arena' AND ended_at > 0 AND round > 0 LIMIT 1`) > 0
}

// WeeklyWon reports whether any party has won a week's stage.
func (r *Reader) WeeklyWon(week Week) bool {
	return r.number(`SELECT 1 FROM battles WHERE server_id = $1 AND week > 0 AND week = $2 AND result = $3 LIMIT 1`, week, game.Won) > 0
}
