package db

import "time"

// LimitKind is what a player is held to.
type LimitKind string

// The kinds of limit that a battle sets. The subject of each is the battle.
const (
	KickedLimit LimitKind = "kicked"
	LeftLimit   LimitKind = "left"
)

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

// ForgetLimits deletes those that have expired.
func (tx *Tx) ForgetLimits(now time.Time) {
	tx.change(`DELETE FROM limits WHERE server_id = $1 AND expires_at > 0 AND expires_at <= $2`, millis(now))
}
