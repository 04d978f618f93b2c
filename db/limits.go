package db

import "time"

// LimitKind is what a player is held to.
type LimitKind string

// The kinds of limit that a battle sets. The subject of each is the battle.
const (
	KickedLimit LimitKind = "kicked"
	LeftLimit   LimitKind = "left"
	BannedLimit LimitKind = "banned" // a ban took them out of it
)

// The other kinds of limit.
const (
	RatedLimit   LimitKind = "rated"   // the subject stands for a rival, and is a part of their hash
	FoundedLimit LimitKind = "founded" // the subject is the faction, or 0 if that has gone
)

// longestLimit is more than any limit that expires can have left, by a clock that is right.
const longestLimit = 31 * 24 * time.Hour

// Limit holds a player to something, whatever hero they have and whether or not their data is deleted.
type Limit struct {
	Hash      BanHash
	Kind      LimitKind
	Subject   int64
	ExpiresAt time.Time // zero for as long as its subject lasts
}

// Holds reports whether the limit has yet to expire.
func (l Limit) Holds(now time.Time) bool { return l.ExpiresAt.IsZero() || l.ExpiresAt.After(now) }

var limits = newTable("limits", "hash, kind, subject", "expires_at",
	func(l *Limit) []any { return []any{&l.Hash, &l.Kind, &l.Subject, stamp{&l.ExpiresAt}} })

// LimitsOf lists the limits on a player, expired or not.
func (r *Reader) LimitsOf(hash BanHash) []Limit {
	return limits.list(r, `AND hash = $2 ORDER BY kind, subject`, hash)
}

// Limit finds the stored limit with the hash, kind and subject of the one given.
func (r *Reader) Limit(like Limit) (Limit, bool) {
	return limits.find(r, `AND hash = $2 AND kind = $3 AND subject = $4`, like.Hash, like.Kind, like.Subject)
}

// LimitsAbout lists the limits of one kind that have a subject, expired or not.
func (r *Reader) LimitsAbout(kind LimitKind, subject int64) []Limit {
	return limits.list(r, `AND kind = $2 AND subject = $3`, kind, subject)
}

// PutLimit stores a limit.
func (tx *Tx) PutLimit(l Limit) { limits.put(tx, &l) }

// ExpireLimits sets when the limits of one kind that have a subject will end.
func (tx *Tx) ExpireLimits(kind LimitKind, subject int64, at time.Time) {
	tx.change(`UPDATE limits SET expires_at = $4 WHERE server_id = $1 AND kind = $2 AND subject = $3`, kind, subject, millis(at))
}
