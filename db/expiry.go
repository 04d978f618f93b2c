package db

import (
	"cmp"
	"math"
	"time"
)

// Each of these looks at a bounded number of rows, as upkeep holds the lock that turns wait for.

// ForgetNotices deletes up to limit of those from before one time that have been seen, or from before another, and returns how many.
func (tx *Tx) ForgetNotices(seenBefore, anyBefore time.Time, limit int) (deleted int) {
	for status, before := range map[NoticeStatus]time.Time{Untold: anyBefore, Told: anyBefore, Seen: seenBefore} {
		deleted += int(tx.change(`DELETE FROM notices WHERE server_id = $1 AND id IN
			(SELECT id FROM notices WHERE server_id = $1 AND status = $2 AND at < $3 ORDER BY at LIMIT $4 + 0)`, status, millis(before), limit-deleted))
	}
	return deleted
}

// ForgetLimits deletes up to so many of those that have expired, or that a wrong clock dated, and returns how many.
func (tx *Tx) ForgetLimits(now time.Time, most int) (deleted int) {
	for _, span := range [][2]int64{{0, millis(now)}, {millis(now.Add(longestLimit)), math.MaxInt64}} {
		for _, l := range limits.list(tx.Reader, `AND expires_at > $2 AND expires_at <= $3 AND expires_at > 0 ORDER BY expires_at LIMIT $4 + 0`, span[0], span[1], most-deleted) {
			deleted += int(tx.change(`DELETE FROM limits WHERE server_id = $1 AND hash = $2 AND kind = $3 AND subject = $4`, l.Hash, l.Kind, l.Subject))
		}
	}
	return deleted
}

// ForgetInteractionsFrom is [Tx.ForgetInteractions] among so many from an id on. It returns the id to go on from, or 0 at the end.
// They have no index by age, which each command would have to write.
func (tx *Tx) ForgetInteractionsFrom(from InteractionID, before time.Time, count int) InteractionID {
	next := tx.number(`SELECT id FROM interactions WHERE server_id = $1 AND id >= $2 ORDER BY id LIMIT 1 OFFSET $3 + 0`, from, count)
	tx.change(`DELETE FROM interactions WHERE server_id = $1 AND id >= $2 AND id < $3 AND at < $4`, from, cmp.Or(next, math.MaxInt64), millis(before))
	return InteractionID(next)
}
