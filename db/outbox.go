package db

import (
	"time"

	"troubadour/game"
)

// PostKind is what a post is about.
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
	NoticePost     PostKind = "notice"     // Player; Channel, if there is one to ping them in
	MemberPost     PostKind = "member"     // Player, who is to be added to the battle's thread
	DeadlinePost   PostKind = "deadline"   // Turn; time down has moved the deadline
	ArchivePost    PostKind = "archive"    // the battle's thread is to be archived
)

// Post is a message that is committed and not yet delivered. It holds
// only ids: its words are written when it is sent.
type Post struct {
	Server  ServerID
	ID      int64
	Battle  BattleID
	Kind    PostKind
	Turn    int
	Hero    game.HeroID
	Guest   game.HeroID
	Faction game.FactionID
	Channel ChannelID
	// Player is set for a post that is for one player alone. On a public kind of
	// post, it makes the direct message that follows that post.
	Player    game.HeroID
	Failures  int
	NotBefore time.Time
}

// Subject is whose queue a post or a timer stands in: a player's, else a battle's, else the server's. Each queue keeps its order.
type Subject struct {
	Player game.HeroID
	Battle BattleID
}

// Subject is the post's.
func (p Post) Subject() Subject {
	if p.Player != 0 {
		return Subject{Player: p.Player}
	}
	return Subject{Battle: p.Battle}
}

// inQueue is a condition for the subject's posts, and the value of its $2.
func (s Subject) inQueue() (condition string, value int64) {
	if s.Player != 0 {
		return `player_id = $2 AND player_id > 0`, int64(s.Player)
	}
	return `battle_id = $2 AND player_id = 0`, int64(s.Battle)
}

const postColumns = "battle_id, kind, turn, hero_id, guest_id, faction_id, channel_id, player_id, failures, not_before"

var outbox = newTable("outbox", "id", postColumns, func(p *Post) []any {
	return []any{&p.ID, &p.Battle, &p.Kind, &p.Turn, &p.Hero, &p.Guest, &p.Faction, &p.Channel, &p.Player, &p.Failures, stamp{&p.NotBefore}}
})

func (p *Post) fieldsWithServer() []any { return append([]any{&p.Server}, outbox.fields(p)...) }

// AddPost queues a post behind the others of its subject.
func (tx *Tx) AddPost(p Post) { tx.QueuePost(p) }

// QueuePost is AddPost that gives the post's new id.
func (tx *Tx) QueuePost(p Post) int64 {
	p.ID = tx.NextID()
	outbox.put(tx, &p)
	tx.lineUp(p.Subject())
	if p.Subject() == (Subject{}) && p.Kind != HeraldPost {
		tx.hurryHerald()
	}
	return p.ID
}

// PostponePost counts a failure, ends any lease, and keeps the post back until
// a time. It does nothing if the post has been sent or postponed since it was read.
func (tx *Tx) PostponePost(p Post, until time.Time) {
	tx.change(`UPDATE outbox SET failures = failures + 1, not_before = $4, slot = 0, lease_ends = 0
		WHERE server_id = $1 AND id = $2 AND failures = $3`, p.ID, p.Failures, millis(until))
	tx.lineUp(p.Subject())
}

// ReleasePosts makes a battle's posts ready at a time, as if they had never been tried.
func (tx *Tx) ReleasePosts(battle BattleID, at time.Time) {
	tx.change(`UPDATE outbox SET failures = 0, not_before = $3, slot = 0, lease_ends = 0 WHERE server_id = $1 AND battle_id = $2 AND player_id = 0`, battle, millis(at))
	tx.lineUp(Subject{Battle: battle})
}

// DeletePost removes a post, and reports whether it was still there.
func (tx *Tx) DeletePost(p Post) bool {
	found := tx.change(`DELETE FROM outbox WHERE server_id = $1 AND id = $2`, p.ID) == 1
	tx.lineUp(p.Subject())
	return found
}

// DropPosts gives up on all of a battle's posts.
func (tx *Tx) DropPosts(battle BattleID) {
	tx.change(`DELETE FROM outbox WHERE server_id = $1 AND battle_id = $2 AND player_id = 0`, battle)
}

// DropPostsFor gives up on all the posts for one player.
func (tx *Tx) DropPostsFor(player game.HeroID) {
	tx.change(`DELETE FROM outbox WHERE server_id = $1 AND player_id = $2 AND player_id > 0`, player)
}

// Posts lists a battle's unsent posts in order.
func (r *Reader) Posts(battle BattleID) []Post {
	return r.posts(`AND battle_id = $2 AND player_id = 0 ORDER BY id`, battle)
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
