package db

import "time"

const (
	// longestPostponement is the most that a post is kept back for between two tries.
	longestPostponement = time.Hour
	// notParked leaves out a stalled battle's posts, which are dated far ahead on purpose.
	notParked = `(player_id > 0 OR NOT EXISTS (SELECT 1 FROM battles b
		WHERE b.server_id = outbox.server_id AND b.id = outbox.battle_id AND b.stall <> '' AND b.ended_at = 0))`
	// redatePosts takes a new time, and the time after which posts get it.
	redatePosts = `UPDATE outbox SET not_before = $1, slot = CASE WHEN slot > 0 THEN $1 ELSE slot END WHERE not_before > $2 AND ` + notParked
)

// pastMoments are the columns that say when something happened, and from which a wait or an expiry is counted.
var pastMoments = []struct{ table, column string }{
	{"receipts", "at"},
	{"interactions", "at"},
	{"duels", "at"},
	{"heroes", "new_faction_at"},
	{"heroes", "seen_at"},
	{"notices", "at"},
	{"gifts", "at"},
	{"ledger", "at"},
	{"servers", "removed_at"},
	{"battles", "ended_at"},
}

// bringBackTo dates now whatever a clock that was ahead has dated later, and moves the end of each limit back as far as the clock.
func (tx *Tx) bringBackTo(now time.Time, by time.Duration) {
	tx.changeAll(`UPDATE limits SET expires_at = expires_at - $1 WHERE expires_at > $1`, by.Milliseconds())
	for _, moment := range pastMoments {
		tx.changeAll(`UPDATE `+moment.table+` SET `+moment.column+` = $1 WHERE `+moment.column+` > $1`, millis(now))
	}
	tx.changeAll(redatePosts, millis(now), millis(now))
}

// recallPosts deals with the posts of a clock that was ahead only between two pulses.
// One that has failed may be waiting at Discord's wish, so it is not tried at once.
func (tx *Tx) recallPosts(now time.Time) {
	limit := now.Add(longestPostponement)
	if len(column[int64](tx.Reader, `SELECT id FROM outbox WHERE lane IN ($2, $3, $4) AND slot > 0 AND slot > $1 AND `+notParked+` ORDER BY lane, slot LIMIT 1`,
		lastSlot(limit), RoundLane, PlayerLane, HeraldLane)) > 0 {
		tx.changeAll(redatePosts+` AND failures = 0`, millis(now), millis(limit))
		tx.changeAll(redatePosts, millis(limit), millis(limit))
	}
}
