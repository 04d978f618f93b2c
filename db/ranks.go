package db

import "troubadour/game"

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
