package db

import "context"

// Locale is a language as Discord names it, such as "pt-BR".
type Locale string

// PlayerLanguage is what is kept of the language that a player reads.
type PlayerLanguage struct {
	User     UserID
	Chosen   Locale // empty for automatic
	Reported Locale // by Discord, kept only for a player who takes direct messages
}

// Languages are those that bear on one player in a server.
type Languages struct {
	PlayerLanguage
	Server        Locale // empty until the server's first player comes
	TakesMessages bool
}

var playerLanguages = newTable("player_languages", "user_id", "chosen, reported",
	func(p *PlayerLanguage) []any { return []any{&p.User, &p.Chosen, &p.Reported} })

// LanguagesOf reads the server's and a player's at once, as every interaction does. User 0 has none of their own.
func (r *Reader) LanguagesOf(user UserID) Languages {
	if user == 0 {
		language, _ := first(column[Locale](r, `SELECT language FROM servers WHERE id = $1`, r.server))
		return Languages{Server: language}
	}
	found, _ := first(collect(r, func(l *Languages) []any { return []any{&l.Server, &l.Chosen, &l.Reported, flag{&l.TakesMessages}} },
		`SELECT s.language, COALESCE(p.chosen, ''), COALESCE(p.reported, ''),
			(SELECT COUNT(*) FROM heroes WHERE server_id = $1 AND user_id = $2 AND retired_at = 0 AND pings = $3)
		FROM servers s LEFT JOIN player_languages p ON p.server_id = s.id AND p.user_id = $2 WHERE s.id = $1`, r.server, user, PingByDM))
	found.User = user
	return found
}

// PutServerLanguage sets the language of public posts.
func (tx *Tx) PutServerLanguage(l Locale) {
	tx.change(`UPDATE servers SET language = $2 WHERE id = $1`, l)
}

// PutPlayerLanguage keeps a row only while it has something to say.
func (tx *Tx) PutPlayerLanguage(p PlayerLanguage) {
	if p.Chosen == "" && p.Reported == "" {
		tx.change(`DELETE FROM player_languages WHERE server_id = $1 AND user_id = $2`, p.User)
		return
	}
	playerLanguages.put(tx, &p)
}

// ServersWithLanguageOf lists the servers that keep a player's language, with or without a hero of theirs.
func (d *DB) ServersWithLanguageOf(ctx context.Context, user UserID) ([]ServerID, error) {
	return d.serverIDs(ctx, `SELECT server_id FROM player_languages WHERE user_id = $1 ORDER BY server_id`, user)
}
