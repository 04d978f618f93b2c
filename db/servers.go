package db

import (
	"context"
	"time"
)

// UserID is a Discord user's id.
type UserID int64

// ChannelID is a Discord channel's or thread's id.
type ChannelID int64

// InteractionID is a Discord interaction's id.
type InteractionID int64

// Server is what is kept about a Discord server.
type Server struct {
	Salt      string // empty until the server has been set up
	Settings  Settings
	RemovedAt time.Time // when the bot was removed from it
}

// Settings are what a server's moderators choose.
type Settings struct {
	Channels    []ChannelID   `json:"channels,omitempty"` // where battles may open; empty for anywhere
	OpenBattles int           `json:"open_battles,omitempty"`
	Pace        time.Duration `json:"pace_ns"`
	FactionWait time.Duration `json:"faction_wait_ns"`
	MarketOff   bool          `json:"market_off,omitempty"`
}

func (s *Server) fields() []any { return []any{&s.Salt, asJSON(&s.Settings), stamp{&s.RemovedAt}} }

// Server is the zero Server for one that has never been written to.
func (r *Reader) Server() Server {
	server, _ := first(collect(r, (*Server).fields, `SELECT salt, settings, removed_at FROM servers WHERE id = $1`, r.server))
	return server
}

// PutServer stores the server's own row.
func (tx *Tx) PutServer(s Server) {
	tx.change(`UPDATE servers SET salt = $2, settings = $3, removed_at = $4 WHERE id = $1`, s.fields()...)
}

// NextID is a number that has never been used in this server, and is greater than all that have.
func (tx *Tx) NextID() int64 {
	return tx.number(`UPDATE servers SET last_id = last_id + 1 WHERE id = $1 RETURNING last_id`)
}

// DeleteServer erases everything about the server.
func (tx *Tx) DeleteServer() { tx.change(`DELETE FROM servers WHERE id = $1`) }

// ClaimInteraction records an interaction, and reports whether it is new.
func (tx *Tx) ClaimInteraction(id InteractionID, now time.Time) bool {
	return tx.change(`INSERT INTO interactions (server_id, id, at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, millis(now)) == 1
}

// ForgetInteractions drops the records of those too old to be repeated.
func (tx *Tx) ForgetInteractions(before time.Time) {
	tx.change(`DELETE FROM interactions WHERE server_id = $1 AND at < $2`, millis(before))
}

// BanHash stands for a banned player without naming them.
type BanHash string

// Banned reports whether the hash is banned.
func (r *Reader) Banned(hash BanHash) bool {
	return r.number(`SELECT COUNT(*) FROM bans WHERE server_id = $1 AND hash = $2`, hash) > 0
}

// Ban adds a ban.
func (tx *Tx) Ban(hash BanHash) {
	tx.change(`INSERT INTO bans (server_id, hash) VALUES ($1, $2) ON CONFLICT DO NOTHING`, hash)
}

// Unban lifts a ban, and reports whether there was one.
func (tx *Tx) Unban(hash BanHash) bool {
	return tx.change(`DELETE FROM bans WHERE server_id = $1 AND hash = $2`, hash) > 0
}

// Servers lists every server that has data.
func (d *DB) Servers(ctx context.Context) ([]ServerID, error) {
	return d.serverIDs(ctx, `SELECT id FROM servers ORDER BY id`)
}

// RemovedServers lists the servers that have removed the bot.
func (d *DB) RemovedServers(ctx context.Context) ([]ServerID, error) {
	return d.serverIDs(ctx, `SELECT id FROM servers WHERE removed_at > 0 ORDER BY id`)
}

// ServersOf lists the servers where a player has, or has retired, a hero.
func (d *DB) ServersOf(ctx context.Context, user UserID) ([]ServerID, error) {
	return d.serverIDs(ctx, `SELECT DISTINCT server_id FROM heroes WHERE user_id = $1 ORDER BY server_id`, user)
}

// ServersHolding lists the servers that keep a ban or a limit under the hash that their own salt gives.
func (d *DB) ServersHolding(ctx context.Context, hash func(salt string) BanHash) ([]ServerID, error) {
	type salted struct {
		id   ServerID
		salt string
	}
	return readAll(ctx, d, func(r *Reader) (holding []ServerID) {
		for _, server := range collect(r, func(s *salted) []any { return []any{&s.id, &s.salt} }, `SELECT id, salt FROM servers
			WHERE EXISTS (SELECT 1 FROM bans WHERE server_id = servers.id) OR EXISTS (SELECT 1 FROM limits WHERE server_id = servers.id) ORDER BY id`) {
			holding = append(holding, column[ServerID](r, `SELECT server_id FROM bans WHERE server_id = $1 AND hash = $2
				UNION SELECT server_id FROM limits WHERE server_id = $1 AND hash = $2`, server.id, hash(server.salt))...)
		}
		return holding
	})
}

func (d *DB) serverIDs(ctx context.Context, query string, args ...any) ([]ServerID, error) {
	return readAll(ctx, d, func(r *Reader) []ServerID { return column[ServerID](r, query, args...) })
}

// readAll runs a query across all servers.
func readAll[T any](ctx context.Context, d *DB, query func(*Reader) T) (result T, err error) {
	err = d.readGlobal(ctx, func(r *Reader) error {
		result = query(r)
		return nil
	})
	return result, err
}
