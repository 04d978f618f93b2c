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
	Failures  int
	NotBefore time.Time
}

const postColumns = "battle_id, kind, turn, hero_id, guest_id, faction_id, channel_id, failures, not_before"

var outbox = newTable("outbox", "id", postColumns, func(p *Post) []any {
	return []any{&p.ID, &p.Battle, &p.Kind, &p.Turn, &p.Hero, &p.Guest, &p.Faction, &p.Channel, &p.Failures, stamp{&p.NotBefore}}
})

func (p *Post) fieldsWithServer() []any { return append([]any{&p.Server}, outbox.fields(p)...) }

// Only a battle's oldest post stands in line, so finding the next to send costs
// the same under any backlog. It stands back by a step for each post that its
// server has waiting, so that a busy server cannot crowd out the rest.
const (
	slotStep  = 100 * time.Millisecond
	mostSteps = 100

	// readyPosts takes the time, the last slot that a ready post can have, and a limit.
	readyPosts = `FROM outbox WHERE slot > 0 AND not_before <= $1 AND slot <= $2 `
	// SQLite compiles a statement anew each time if its limit is a bare parameter.
	inLine = `ORDER BY slot, server_id, id LIMIT $3 + 0`
)

func lastSlot(now time.Time) int64 { return millis(now.Add(mostSteps * slotStep)) }

// lineUp gives a battle's oldest post a slot, unless it has one.
func (tx *Tx) lineUp(battle BattleID) {
	tx.change(`UPDATE outbox SET slot = not_before + $3 * (SELECT COUNT(*) FROM (SELECT 1 FROM outbox WHERE server_id = $1 LIMIT $4 + 0) waiting)
		WHERE server_id = $1 AND slot = 0 AND id = (SELECT MIN(id) FROM outbox WHERE server_id = $1 AND battle_id = $2)`,
		battle, slotStep.Milliseconds(), mostSteps)
}

// AddPost queues a post behind the others of its battle.
func (tx *Tx) AddPost(p Post) {
	p.ID = tx.NextID()
	outbox.put(tx, &p)
	tx.lineUp(p.Battle)
}

// PostponePost counts a failure, ends any lease, and keeps the post back until
// a time. It does nothing if the post has been sent or postponed since it was read.
func (tx *Tx) PostponePost(p Post, until time.Time) {
	tx.change(`UPDATE outbox SET failures = failures + 1, not_before = $4, slot = 0, lease_ends = 0
		WHERE server_id = $1 AND id = $2 AND failures = $3`, p.ID, p.Failures, millis(until))
	tx.lineUp(p.Battle)
}

// ReleasePosts makes a battle's posts ready at a time, as if they had never been tried.
func (tx *Tx) ReleasePosts(battle BattleID, at time.Time) {
	tx.change(`UPDATE outbox SET failures = 0, not_before = $3, slot = 0, lease_ends = 0 WHERE server_id = $1 AND battle_id = $2`, battle, millis(at))
	tx.lineUp(battle)
}

// DeletePost removes a post, and reports whether it was still there.
func (tx *Tx) DeletePost(p Post) bool {
	found := tx.change(`DELETE FROM outbox WHERE server_id = $1 AND id = $2`, p.ID) == 1
	tx.lineUp(p.Battle)
	return found
}

// DropPosts gives up on all of a battle's posts.
func (tx *Tx) DropPosts(battle BattleID) {
	tx.change(`DELETE FROM outbox WHERE server_id = $1 AND battle_id = $2`, battle)
}

// Posts lists a battle's unsent posts in order.
func (r *Reader) Posts(battle BattleID) []Post {
	return r.posts(`AND battle_id = $2 ORDER BY id`, battle)
}

// Post finds a post that is still unsent.
func (r *Reader) Post(id int64) (Post, bool) { return first(r.posts(`AND id = $2`, id)) }

func (r *Reader) posts(clause string, args ...any) []Post {
	posts := outbox.list(r, clause, args...)
	for i := range posts {
		posts[i].Server = r.server
	}
	return posts
}

// ReadyPosts lists the posts that may be tried now, leased or not: at most one for each battle, its oldest.
func (d *DB) ReadyPosts(ctx context.Context, now time.Time, limit int) ([]Post, error) {
	return readAll(ctx, d, func(r *Reader) []Post {
		return collect(r, (*Post).fieldsWithServer, `SELECT server_id, id, `+postColumns+` `+readyPosts+inLine, millis(now), lastSlot(now), limit)
	})
}
