package db

import "troubadour/game"

// Idea is a part of the game that is explained when a player first meets it.
type Idea string

// TaughtTo lists the ideas that have been explained to a hero's player.
func (r *Reader) TaughtTo(hero game.HeroID) []Idea {
	return column[Idea](r, `SELECT idea FROM taught WHERE server_id = $1 AND hero_id = $2 ORDER BY idea`, r.server, hero)
}

// Teach records that an idea has been explained.
func (tx *Tx) Teach(hero game.HeroID, idea Idea) {
	tx.change(`INSERT INTO taught (server_id, hero_id, idea) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, hero, idea)
}
