package db

import (
	"time"

	"troubadour/game"
)

// NoticeKind is what a player is being told.
type NoticeKind string

// The kinds of notice, with the fields that each uses.
const (
	EndNotice         NoticeKind = "end"          // Battle
	LastCallNotice    NoticeKind = "last_call"    // Battle, which one more deadline will abandon
	KickNotice        NoticeKind = "kick"         // Battle, From
	HostNotice        NoticeKind = "host"         // Battle
	HostLostNotice    NoticeKind = "host_lost"    // Battle
	DraftNotice       NoticeKind = "draft"        // Battle, From
	LeftOutNotice     NoticeKind = "left_out"     // Battle, the one that the party has gone on from
	GiftNotice        NoticeKind = "gift"         // From, Belonging, Thing
	TakenBackNotice   NoticeKind = "taken_back"   // From, Belonging, Thing
	InvitationNotice  NoticeKind = "invitation"   // From, Faction
	ChallengeNotice   NoticeKind = "challenge"    // Battle, From
	FounderNotice     NoticeKind = "founder"      // Faction; From, if it was handed over
	FounderLostNotice NoticeKind = "founder_lost" // Faction
	FactionGoneNotice NoticeKind = "faction_gone" //
	RenamedNotice     NoticeKind = "renamed"      // Faction, or none for the hero
	SoldNotice        NoticeKind = "sold"         // From, Belonging, Thing; Amount, the coins that it brought
	ExpiredNotice     NoticeKind = "expired"      // Belonging, Thing
	UnlistedNotice    NoticeKind = "unlisted"     // Amount, the offers that a ban took off sale
	HandedOutNotice   NoticeKind = "handed_out"   // Amount, the things from a deleted faction's stash; Belonging, the first
)

// NoticeStatus is how far a notice has got.
type NoticeStatus string

// The statuses.
const (
	Untold NoticeStatus = "untold"
	Told   NoticeStatus = "told" // a message has been sent to the player
	Seen   NoticeStatus = "seen" // the player has been shown it in private
)

// Notice is something that happened to a player by another's act, or the clock's.
// Like a post, it holds nothing that a player typed.
type Notice struct {
	ID        int64
	Hero      game.HeroID
	Kind      NoticeKind
	From      game.HeroID
	Battle    BattleID
	Faction   game.FactionID
	Belonging BelongingID
	Thing     string // the belonging's name
	Amount    int
	Post      int64 // the post that carries it, or did; 0 if it only waits
	Status    NoticeStatus
	At        time.Time
}

var notices = newTable("notices", "id", "hero_id, kind, from_id, battle_id, faction_id, belonging_id, thing, amount, post_id, status, at",
	func(n *Notice) []any {
		return []any{&n.ID, &n.Hero, &n.Kind, &n.From, &n.Battle, &n.Faction, &n.Belonging, &n.Thing, &n.Amount, &n.Post, &n.Status, stamp{&n.At}}
	})

// NoticesOf lists a hero's notices, oldest first.
func (r *Reader) NoticesOf(hero game.HeroID) []Notice {
	return notices.list(r, `AND hero_id = $2 ORDER BY id`, hero)
}

// NoticesIn lists the notices that a post carries.
func (r *Reader) NoticesIn(post int64) []Notice {
	return notices.list(r, `AND post_id = $2 ORDER BY +id`, post)
}

// PutNotice stores a notice.
func (tx *Tx) PutNotice(n *Notice) { notices.put(tx, n) }
