package db

import (
	"context"
	"slices"
	"time"
)

// Lane is how urgent a post is. Each has a line of its own, so no backlog in one holds up another.
type Lane int

// The lanes, most urgent first.
const (
	RoundLane  Lane = iota // a battle's own posts, which its players and its clock wait for
	PlayerLane             // what is sent to a player, or at a player's request
	HeraldLane
	lanes
)

// PerLane has a value for each [Lane].
type PerLane[T any] [lanes]T

// Only a subject's oldest post stands in line, so finding the next to send costs
// the same under any backlog. It stands back by a step for each post that its
// server has waiting, so that a busy server cannot crowd out the rest.
const (
	slotStep  = 100 * time.Millisecond
	mostSteps = 100

	// readyPosts takes the time, the last slot that a ready post can have, a limit and a lane.
	// SQLite compiles a statement anew each time if a bare parameter is its limit, or a key of 0 or 1.
	readyPosts = `FROM outbox WHERE lane = $4 + 0 AND slot > 0 AND not_before <= $1 AND slot <= $2 `
	inLine     = `ORDER BY slot, server_id, id LIMIT $3 + 0`
)

func lastSlot(now time.Time) int64 { return millis(now.Add(mostSteps * slotStep)) }

// lineUp gives a subject's oldest post a lane and a slot, unless it has them.
func (tx *Tx) lineUp(subject Subject) {
	inQueue, value := subject.inQueue()
	tx.change(`UPDATE outbox SET lane = $5, slot = not_before + $3 * (SELECT COUNT(*) FROM (SELECT 1 FROM outbox WHERE server_id = $1 LIMIT $4 + 0) waiting)
		WHERE server_id = $1 AND slot = 0 AND id = (SELECT MIN(id) FROM outbox WHERE server_id = $1 AND `+inQueue+`)`,
		value, slotStep.Milliseconds(), mostSteps, tx.laneOf(subject))
}

// laneOf is that of the most urgent post in a subject's queue, since those ahead of it must go first.
func (r *Reader) laneOf(subject Subject) Lane {
	switch {
	case subject.Battle != 0:
		return RoundLane
	case subject.Player != 0, r.number(`SELECT COUNT(*) FROM (SELECT 1 `+ofServerQueue+` AND kind <> $2 LIMIT 1) other`, HeraldPost) > 0:
		return PlayerLane
	}
	return HeraldLane
}

const ofServerQueue = `FROM outbox WHERE server_id = $1 AND battle_id = 0 AND player_id = 0`

// hurryHerald moves a herald's post up, now that a player's stands behind it.
func (tx *Tx) hurryHerald() {
	tx.change(`UPDATE outbox SET lane = $2 WHERE server_id = $1 AND id = (SELECT MIN(id) `+ofServerQueue+`)`, PlayerLane)
}

// finder gives up to limit of a lane's ready posts.
type finder func(lane Lane, limit int) []Post

func (find finder) inEach(wanted PerLane[int]) (posts PerLane[[]Post]) {
	for lane, limit := range wanted {
		if limit > 0 {
			posts[lane] = find(Lane(lane), limit)
		}
	}
	return posts
}

func (find finder) mostUrgent(limit int) (posts []Post) {
	for lane := RoundLane; lane < lanes && len(posts) < limit; lane++ {
		posts = slices.Concat(posts, find(lane, limit-len(posts)))
	}
	return posts
}

func (r *Reader) ready(now time.Time) finder {
	return func(lane Lane, limit int) []Post {
		return collect(r, (*Post).fieldsWithServer, `SELECT server_id, id, `+postColumns+` `+readyPosts+inLine, millis(now), lastSlot(now), limit, lane)
	}
}

func (tx *Tx) leasing(now time.Time, term time.Duration) finder {
	return func(lane Lane, limit int) []Post {
		return collect(tx.Reader, (*Post).fieldsWithServer, `WITH taken (server, post) AS MATERIALIZED
			(SELECT server_id, id `+readyPosts+`AND lease_ends <= `+postgresNowMillis+` `+inLine+` FOR UPDATE SKIP LOCKED)
			UPDATE outbox SET lease_ends = `+postgresNowMillis+` + $5 FROM taken WHERE server_id = server AND id = post
			RETURNING server_id, id, `+postColumns, millis(now), lastSlot(now), limit, lane, term.Milliseconds())
	}
}

// ReadyPosts lists the posts that may be tried now, leased or not, the most urgent first: at most one for each subject, its oldest.
func (d *DB) ReadyPosts(ctx context.Context, now time.Time, limit int) ([]Post, error) {
	return readAll(ctx, d, func(r *Reader) []Post { return r.ready(now).mostUrgent(limit) })
}

// ReadyByLane is ReadyPosts with a limit for each lane.
func (d *DB) ReadyByLane(ctx context.Context, now time.Time, wanted PerLane[int]) (PerLane[[]Post], error) {
	return readAll(ctx, d, func(r *Reader) PerLane[[]Post] { return r.ready(now).inEach(wanted) })
}

// LeasePosts takes ready posts that nobody holds, and holds them for a term.
func (d *DB) LeasePosts(ctx context.Context, now time.Time, limit int, term time.Duration) ([]Post, error) {
	return takeLeases(ctx, d, func(tx *Tx) []Post { return tx.leasing(now, term).mostUrgent(limit) })
}

// LeaseByLane is LeasePosts with a limit for each lane.
func (d *DB) LeaseByLane(ctx context.Context, now time.Time, wanted PerLane[int], term time.Duration) (PerLane[[]Post], error) {
	return takeLeases(ctx, d, func(tx *Tx) PerLane[[]Post] { return tx.leasing(now, term).inEach(wanted) })
}

// takeLeases gives nothing unless the leases were committed.
func takeLeases[T any](ctx context.Context, d *DB, take func(*Tx) T) (none T, err error) {
	var taken T
	if err = d.write(ctx, unflushed, 0, func(tx *Tx) error {
		taken = take(tx)
		return nil
	}); err != nil {
		return none, err
	}
	return taken, nil
}
