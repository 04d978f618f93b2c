package db

import (
	"slices"
	"time"

	"troubadour/game"
)

// Pings is how a player is told that it is their turn.
type Pings string

// The ways of being told.
const (
	PingInChannel Pings = "channel"
	PingByDM      Pings = "dm"
	PingNever     Pings = "off"
)

// UnknownHero stands for a hero whom the record does not name: it is too old to, or they have been deleted.
const UnknownHero game.HeroID = -1

// Hero is a player's hero, always current. A retired one is kept for its name in old battles.
type Hero struct {
	ID       game.HeroID
	User     UserID
	Name     string
	NameKey  string // equal for names that count as the same
	Class    game.ClassID
	Level    int
	Survived int

	Talents       []game.TalentID // picked, of any class
	FormerClasses []game.ClassID  // whose kits they have had

	Deeds  []Deed
	Title  DeedID // the one that they have chosen to wear
	Unsung bool   // their battles from before there were deeds have yet to be searched

	Cleared   []int  // the numbered stages won, in order
	Depth     int    // the end of their unbroken run from 1
	Stars     []Best // read them with StarsAt
	Rating    int
	Arenas    int
	ArenaWins int

	// These belong to the player, and pass to their next hero.
	Pings    Pings
	Standing game.Standing
	Tutored  bool
	Founded  bool

	NewFactionAt time.Time // when they last joined a faction for the first time
	SeenAt       time.Time // when they last changed anything, to within an hour
	Absent       bool      // they have left the server, and not played since
	CreatedAt    time.Time
	RetiredAt    time.Time
}

var heroes = newTable("heroes", "id",
	`user_id, name, name_key, class, level, survived, cleared, depth, rating, arenas, arena_wins,
	pings, standing, tutored, founded, new_faction_at, seen_at, absent, created_at, retired_at, talents, former_classes, stars, star_total, deeds, title, unsung`,
	func(h *Hero) []any {
		return []any{
			&h.ID, &h.User, &h.Name, &h.NameKey, &h.Class, &h.Level, &h.Survived, asJSON(&h.Cleared), &h.Depth, &h.Rating, &h.Arenas, &h.ArenaWins,
			&h.Pings, &h.Standing, flag{&h.Tutored}, flag{&h.Founded}, stamp{&h.NewFactionAt}, stamp{&h.SeenAt}, flag{&h.Absent},
			stamp{&h.CreatedAt}, stamp{&h.RetiredAt}, asJSON(&h.Talents), asJSON(&h.FormerClasses), asJSON(&h.Stars), starTotal{h},
			asJSON(&h.Deeds), &h.Title, flag{&h.Unsung},
		}
	})

// Hero finds a hero, retired or not.
func (r *Reader) Hero(id game.HeroID) (Hero, bool) { return heroes.find(r, `AND id = $2`, id) }

// HeroOf finds a player's current hero.
func (r *Reader) HeroOf(user UserID) (Hero, bool) {
	return heroes.find(r, `AND user_id = $2 AND retired_at = 0`, user)
}

// HeroNamed finds a current hero by the key of their name.
func (r *Reader) HeroNamed(key string) (Hero, bool) {
	return heroes.find(r, `AND name_key = $2 AND retired_at = 0`, key)
}

// AllHeroesOf lists a player's heroes, retired ones too, newest first.
func (r *Reader) AllHeroesOf(user UserID) []Hero {
	return heroes.list(r, `AND user_id = $2 ORDER BY id DESC`, user)
}

// HeroesIn lists everyone who has entered a battle.
func (r *Reader) HeroesIn(battle BattleID) []Hero {
	return heroes.list(r, `AND id IN (`+entrants+`) ORDER BY id`, battle)
}

// HeroesByDepth lists a page of the current heroes, deepest first.
func (r *Reader) HeroesByDepth(offset, limit int) []Hero {
	return heroes.list(r, `AND retired_at = 0 ORDER BY depth DESC, level DESC, survived DESC, id LIMIT $2 OFFSET $3`, limit, offset)
}

// HeroesByRating lists a page of the current heroes who have fought in an arena, best first.
func (r *Reader) HeroesByRating(offset, limit int) []Hero {
	return heroes.list(r, `AND retired_at = 0 AND arenas > 0 ORDER BY rating DESC, arena_wins DESC, id LIMIT $2 OFFSET $3`, limit, offset)
}

// PutHero stores a hero.
func (tx *Tx) PutHero(h *Hero) {
	heroes.put(tx, h)
	tx.rankHero(h)
}

// NoteSeen records that a player is active. Within an hour of the last time it writes nothing.
func (tx *Tx) NoteSeen(user UserID, now time.Time) {
	tx.change(`UPDATE heroes SET seen_at = $3, absent = 0
		WHERE server_id = $1 AND user_id = $2 AND retired_at = 0 AND (seen_at < $4 OR seen_at > $3 OR absent = 1)`,
		user, millis(now), millis(now.Add(-time.Hour)))
}

// DeleteHero erases a hero with their belongings, accounts, memberships, invitations, entries, notices, timers and posts.
// What they did to others still counts against pestering, under no name.
func (tx *Tx) DeleteHero(id game.HeroID) {
	tx.DropPostsFor(id)
	tx.uncountHero(id)
	tx.closeAccounts(id)
	tx.change(`DELETE FROM timers WHERE server_id = $1 AND player_id = $2 AND player_id > 0`, id)
	tx.change(`UPDATE notices SET from_id = $3 WHERE server_id = $1 AND from_id = $2`, id, UnknownHero)
	tx.change(`DELETE FROM duels WHERE server_id = $1 AND low_id = $2`, id)
	tx.change(`DELETE FROM duels WHERE server_id = $1 AND high_id = $2`, id)
	tx.change(`DELETE FROM heroes WHERE server_id = $1 AND id = $2`, id)
}

// LastDuel is when an arena last counted for the ratings of two heroes.
func (r *Reader) LastDuel(a, b game.HeroID) time.Time {
	return time.UnixMilli(r.number(`SELECT at FROM duels WHERE server_id = $1 AND low_id = $2 AND high_id = $3`, min(a, b), max(a, b)))
}

// Duel is an arena that counted for the ratings of two players.
type Duel struct {
	One, Other UserID
	At         time.Time
}

// Involves reports whether the player is one of the two.
func (d Duel) Involves(user UserID) bool { return d.One == user || d.Other == user }

func (r *Reader) duels(condition string, args ...any) []Duel {
	return collect(r, func(d *Duel) []any { return []any{&d.One, &d.Other, stamp{&d.At}} },
		`SELECT low.user_id, high.user_id, d.at FROM duels d
		JOIN heroes low ON low.server_id = d.server_id AND low.id = d.low_id
		JOIN heroes high ON high.server_id = d.server_id AND high.id = d.high_id
		WHERE d.server_id = $1 AND `+condition+` ORDER BY +d.at`, r.scoped(args)...)
}

// DuelsBetween lists those after one time and up to another, oldest first.
func (r *Reader) DuelsBetween(after, until time.Time) []Duel {
	return r.duels(`d.at > $2 AND d.at <= $3`, millis(after), millis(until))
}

// DuelsOf lists a player's, oldest first.
func (r *Reader) DuelsOf(user UserID) (duels []Duel) {
	for _, hero := range r.AllHeroesOf(user) {
		duels = slices.Concat(duels, r.duels(`d.low_id = $2`, hero.ID), r.duels(`d.high_id = $2`, hero.ID))
	}
	slices.SortStableFunc(duels, func(a, b Duel) int { return a.At.Compare(b.At) })
	return duels
}

// PutDuel records that an arena has counted for the ratings of two heroes.
func (tx *Tx) PutDuel(a, b game.HeroID, at time.Time) {
	tx.change(`INSERT INTO duels (server_id, low_id, high_id, at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (server_id, low_id, high_id) DO UPDATE SET at = excluded.at`, min(a, b), max(a, b), millis(at))
}
