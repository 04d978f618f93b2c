package db

import (
	"context"
	"time"

	"troubadour/game"
)

// PostKind is what a public post is about.
type PostKind string

// The kinds of post, with the fields that each uses.
const (
	TurnPost       PostKind = "turn"       // Turn; Hero is who acted
	RoundPost      PostKind = "round"      // the same, for a turn that opens a round or a lobby
	SummaryPost    PostKind = "summary"    // Turn
	ReminderPost   PostKind = "reminder"   // Turn
	PausePost      PostKind = "pause"      // Turn
	ResumePost     PostKind = "resume"     // Turn
	ConsentPost    PostKind = "consent"    // Turn, Guest, Faction
	InvitationPost PostKind = "invitation" // Hero, Guest, Faction, Channel; it has no battle
)

// Post is a public message that is committed and not yet delivered. It holds
// only ids: its words are written when it is sent.
type Post struct {
	Server    ServerID
	ID        int64
	Battle    BattleID
	Kind      PostKind
	Turn      int
	Hero      game.HeroID
	Guest     game.HeroID
	Faction   game.FactionID
	Channel   ChannelID
	Attempts  int
	NotBefore time.Time
}

const postColumns = "battle_id, kind, turn, hero_id, guest_id, faction_id, channel_id, attempts, not_before"

var outbox = newTable("outbox", "id", postColumns, func(p *Post) []any {
	return []any{&p.ID, &p.Battle, &p.Kind, &p.Turn, &p.Hero, &p.Guest, &p.Faction, &p.Channel, &p.Attempts, stamp{&p.NotBefore}}
})

// AddPost queues a post behind the others of its battle.
func (tx *Tx) AddPost(p Post) {
	p.ID = tx.NextID()
	outbox.put(tx, &p)
}

// HoldPost keeps a post from ReadyPosts until a time, and counts an attempt.
// It fails if the post has been sent or held since it was read, so it serves as a lease.
func (tx *Tx) HoldPost(p *Post, until time.Time) bool {
	held := tx.change(`UPDATE outbox SET attempts = attempts + 1, not_before = $4 WHERE server_id = $1 AND id = $2 AND attempts = $3`,
		p.ID, p.Attempts, millis(until)) == 1
	if held {
		p.Attempts, p.NotBefore = p.Attempts+1, until
	}
	return held
}

// ReleasePosts makes a battle's posts ready at a time, as if they had never been tried.
func (tx *Tx) ReleasePosts(battle BattleID, at time.Time) {
	tx.change(`UPDATE outbox SET attempts = 0, not_before = $3 WHERE server_id = $1 AND battle_id = $2`, battle, millis(at))
}

// DeletePost removes a post, and reports whether it was still there.
func (tx *Tx) DeletePost(id int64) bool {
	return tx.change(`DELETE FROM outbox WHERE server_id = $1 AND id = $2`, id) == 1
}

// DropPosts gives up on all of a battle's posts.
func (tx *Tx) DropPosts(battle BattleID) {
	tx.change(`DELETE FROM outbox WHERE server_id = $1 AND battle_id = $2`, battle)
}

// Posts lists a battle's unsent posts in order.
func (r *Reader) Posts(battle BattleID) []Post {
	return outbox.list(r, `AND battle_id = $2 ORDER BY id`, battle)
}

// ReadyPosts lists the oldest post of each battle, where it may be tried now.
// Servers take turns in the list, so that a busy one cannot crowd out the rest.
func (d *DB) ReadyPosts(ctx context.Context, now time.Time, limit int) ([]Post, error) {
	return readAll(ctx, d, func(r *Reader) []Post {
		return collect(r, func(p *Post) []any { return append([]any{&p.Server}, outbox.fields(p)...) },
			`SELECT server_id, id, `+postColumns+` FROM outbox o WHERE not_before <= $1 AND NOT EXISTS
				(SELECT 1 FROM outbox older WHERE older.server_id = o.server_id AND older.battle_id = o.battle_id AND older.id < o.id)
			ORDER BY ROW_NUMBER() OVER (PARTITION BY server_id ORDER BY id), not_before, server_id LIMIT $2`, millis(now), limit)
	})
}

// Shared reports whether several bots may be using the database at once.
func (d *DB) Shared() bool { return d.onPostgres() }
