package db

import (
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

// Hero is a player's hero, always current. A retired one is kept for its name in old battles.
type Hero struct {
	ID       game.HeroID
	User     UserID
	Name     string
	NameKey  string // equal for names that count as the same
	Class    game.ClassID
	Level    int
	Survived int

	Cleared   []int // the numbered stages won, in order
	Depth     int   // the highest of them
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
	CreatedAt    time.Time
	RetiredAt    time.Time
}

var heroes = newTable("heroes", "id",
	`user_id, name, name_key, class, level, survived, cleared, depth, rating, arenas, arena_wins,
	pings, standing, tutored, founded, new_faction_at, seen_at, created_at, retired_at`,
	func(h *Hero) []any {
		return []any{
			&h.ID, &h.User, &h.Name, &h.NameKey, &h.Class, &h.Level, &h.Survived, asJSON(&h.Cleared), &h.Depth, &h.Rating, &h.Arenas, &h.ArenaWins,
			&h.Pings, &h.Standing, flag{&h.Tutored}, flag{&h.Founded}, stamp{&h.NewFactionAt}, stamp{&h.SeenAt}, stamp{&h.CreatedAt}, stamp{&h.RetiredAt},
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
func (tx *Tx) PutHero(h *Hero) { heroes.put(tx, h) }

// NoteSeen records that a player is active. Within an hour of the last time it writes nothing.
func (tx *Tx) NoteSeen(user UserID, now time.Time) {
	tx.change(`UPDATE heroes SET seen_at = $3 WHERE server_id = $1 AND user_id = $2 AND retired_at = 0 AND (seen_at < $4 OR seen_at > $3)`,
		user, millis(now), millis(now.Add(-time.Hour)))
}

// DeleteHero erases a hero with their belongings, memberships, entries, notices and posts.
func (tx *Tx) DeleteHero(id game.HeroID) {
	tx.DropPostsFor(id)
	tx.change(`DELETE FROM duels WHERE server_id = $1 AND (low_id = $2 OR high_id = $2)`, id)
	tx.change(`DELETE FROM heroes WHERE server_id = $1 AND id = $2`, id)
}

// LastDuel is when an arena last counted for the ratings of two heroes.
func (r *Reader) LastDuel(a, b game.HeroID) time.Time {
	return time.UnixMilli(r.number(`SELECT at FROM duels WHERE server_id = $1 AND low_id = $2 AND high_id = $3`, min(a, b), max(a, b)))
}

// PutDuel records that an arena has counted for the ratings of two heroes.
func (tx *Tx) PutDuel(a, b game.HeroID, at time.Time) {
	tx.change(`INSERT INTO duels (server_id, low_id, high_id, at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (server_id, low_id, high_id) DO UPDATE SET at = excluded.at`, min(a, b), max(a, b), millis(at))
}
