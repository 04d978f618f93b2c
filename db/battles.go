package db

import (
	"cmp"
	"context"
	"slices"
	"time"

	"troubadour/game"
)

// BattleID is a battle's number within its server.
type BattleID int64

// Who is who may join a raid.
type Who string

// The audiences. A raid for Me is private and has no clock.
const (
	Anyone Who = "anyone"
	Allies Who = "allies"
	Me     Who = "me"
)

// Stall is why a battle's posts cannot be delivered.
type Stall string

// The stalls. The zero Stall is none.
const (
	ChannelGone  Stall = "channel_gone"
	ThreadLocked Stall = "thread_locked"
	NoPermission Stall = "no_permission"
)

// Place is where posts can go.
type Place struct {
	Channel ChannelID `json:"channel,omitempty"`
	// ThreadParent, if set, is where to try for a new thread first.
	ThreadParent ChannelID `json:"thread_parent,omitempty"`
}

// Battle is all about a battle but its turns.
type Battle struct {
	ID    BattleID
	Mode  game.Mode
	Stage string // as a player would type it
	Title string
	Week  Week // set for a weekly stage
	Host  game.HeroID
	Guest game.HeroID // for whom a challenge keeps its second seat
	Who   Who
	Pace  time.Duration

	Difficulty game.Difficulty // empty for Normal

	Place     Place
	OwnThread bool  // Place.Channel was opened for this battle
	Secluded  bool  // it began in a private thread, and is hidden outside it
	Spare     Place // where a player has typed since the last post, in case Place is lost

	// These follow the newest turn.
	Phase  game.Phase
	Round  int
	Turn   int
	Result game.Result

	Paused   bool // by a moderator
	Stall    Stall
	TimeLeft time.Duration // on the clock when it was stopped

	// These are net of Uptime.TotalDown, and zero while the clock is not running.
	Deadline time.Time
	RemindAt time.Time
	DueAt    time.Time // when the battle next needs attention

	// StaleAfter is the Uptime.TotalDown past which the deadline that was last posted is wrong.
	StaleAfter time.Duration

	Sequel    BattleID // the battle that its party went on to
	CreatedAt time.Time
	EndedAt   time.Time
}

// Private reports whether the battle lives wholly in private replies.
func (b *Battle) Private() bool { return b.Who == Me }

var battles = newTable("battles", "id",
	`mode, stage, title, week, host_id, who, pace, channel_id, thread_parent, own_thread, spare_place,
	phase, round, turn, result, paused, stall, time_left, deadline, remind_at, due_at, sequel_id, created_at, ended_at, secluded, stale_after, guest_id, difficulty`,
	func(b *Battle) []any {
		return []any{
			&b.ID, &b.Mode, &b.Stage, &b.Title, &b.Week, &b.Host, &b.Who, span{&b.Pace},
			&b.Place.Channel, &b.Place.ThreadParent, flag{&b.OwnThread}, asJSON(&b.Spare),
			&b.Phase, &b.Round, &b.Turn, &b.Result, flag{&b.Paused}, &b.Stall, span{&b.TimeLeft},
			stamp{&b.Deadline}, stamp{&b.RemindAt}, stamp{&b.DueAt}, &b.Sequel, stamp{&b.CreatedAt}, stamp{&b.EndedAt},
			flag{&b.Secluded}, span{&b.StaleAfter}, &b.Guest, &b.Difficulty,
		}
	})

// NextBattleID numbers a new battle.
func (tx *Tx) NextBattleID() BattleID {
	return BattleID(tx.number(`UPDATE servers SET last_battle = last_battle + 1 WHERE id = $1 RETURNING last_battle`))
}

// PutBattle stores a battle.
func (tx *Tx) PutBattle(b *Battle) { battles.put(tx, b) }

// Battle finds a battle.
func (r *Reader) Battle(id BattleID) (Battle, bool) { return battles.find(r, `AND id = $2`, id) }

// BattlesAfter lists battles in order, from the one after the given id.
func (r *Reader) BattlesAfter(id BattleID, limit int) []Battle {
	return battles.list(r, `AND id > $2 ORDER BY id LIMIT $3`, id, limit)
}

// OpenBattles lists the public battles that are not over, oldest first.
func (r *Reader) OpenBattles() []Battle {
	// The plus keeps the planner from walking all the server's battles to save a sort.
	return battles.list(r, `AND ended_at = 0 AND who IN ('anyone', 'allies') ORDER BY +id`)
}

const openInPublic = `AND ended_at = 0 AND who <> 'me' `

// NewestOpenBattles lists some of the OpenBattles, newest first.
func (r *Reader) NewestOpenBattles(limit int) []Battle {
	return battles.list(r, openInPublic+`ORDER BY id DESC LIMIT $2 + 0`, limit)
}

// OpenBattlesIn lists those that post in a channel, newest first.
func (r *Reader) OpenBattlesIn(channel ChannelID, limit int) []Battle {
	return battles.list(r, openInPublic+`AND channel_id = $2 ORDER BY id DESC LIMIT $3 + 0`, channel, limit)
}

// HasOpenBattles reports whether there are at least so many, which is more than 0.
func (r *Reader) HasOpenBattles(count int) bool {
	return r.number(`SELECT 1 FROM battles WHERE server_id = $1 `+openInPublic+`ORDER BY id LIMIT 1 OFFSET $2 - 1`, count) > 0
}

// outlines are battles with no more than says which each is and who may know of it.
var outlines = table[Battle]{
	fields: func(b *Battle) []any {
		return []any{&b.ID, &b.Title, &b.Who, &b.Host, &b.Place.Channel, flag{&b.Secluded}}
	},
	selects: `SELECT id, title, who, host_id, channel_id, secluded FROM battles WHERE server_id = $1 `,
}

// OutlineOpenBattles lists the oldest OpenBattles, with only their ID, Title, Who, Host, channel and Secluded.
func (r *Reader) OutlineOpenBattles(limit int) []Battle {
	return outlines.list(r, openInPublic+`ORDER BY id LIMIT $2 + 0`, limit)
}

// OutlineFinishedBattles is FinishedBattles with only those fields.
func (r *Reader) OutlineFinishedBattles(hero game.HeroID, limit int) []Battle {
	return r.finished(outlines, hero, limit)
}

// AwaitsAPlace reports whether a player is in a battle that has nowhere to post.
// Every command asks, so it is one statement, in no transaction.
func (d *DB) AwaitsAPlace(ctx context.Context, server ServerID, user UserID) (stalled bool, err error) {
	err = d.readPool.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM entries WHERE server_id = $1 AND status IN ('alive', 'dead')
		AND hero_id = (SELECT id FROM heroes WHERE server_id = $1 AND user_id = $2 AND retired_at = 0)
		AND (SELECT stall FROM battles WHERE server_id = $1 AND id = battle_id) <> '')`, server, user).Scan(&stalled)
	if err != nil {
		return false, explain(cutShort(ctx, err))
	}
	return stalled, nil
}

// AnyStalled reports whether a battle of the server has nowhere to post.
func (r *Reader) AnyStalled() bool {
	return r.number(`SELECT 1 FROM battles WHERE server_id = $1 AND stall <> '' LIMIT 1`) == 1
}

// BattlesOf lists the unfinished battles that a hero is in, alive or dead, oldest first.
func (r *Reader) BattlesOf(hero game.HeroID) (theirs []Battle) {
	// As one query, PostgreSQL can take a veteran to be in so many that it reads all the server's battles.
	ids := column[BattleID](r, `SELECT battle_id FROM entries WHERE server_id = $1 AND hero_id = $2 AND status IN ('alive', 'dead') ORDER BY +battle_id`, r.server, hero)
	for _, id := range ids {
		theirs = append(theirs, battles.list(r, `AND id = $2`, id)...)
	}
	return theirs
}

// FinishedBattles lists the newest finished battles that are public or were the hero's.
func (r *Reader) FinishedBattles(hero game.HeroID, limit int) []Battle {
	return r.finished(battles, hero, limit)
}

func (r *Reader) finished(from table[Battle], hero game.HeroID, limit int) []Battle {
	const finished = `AND ended_at > 0 AND round > 0 `
	return newest(limit,
		from.list(r, finished+`AND who <> 'me' ORDER BY id DESC LIMIT $2 + 0`, limit),
		from.list(r, finished+`AND who = 'me' AND host_id = $2 ORDER BY id DESC LIMIT $3 + 0`, hero, limit))
}

// BattleIn finds the newest battle that posts, or did, in a channel.
func (r *Reader) BattleIn(channel ChannelID) (Battle, bool) {
	return battles.find(r, `AND channel_id = $2 ORDER BY id DESC LIMIT 1`, channel)
}

// ReplaysBefore lists the finished battles before a number whose turns are kept, and which are public or were the hero's, newest first.
func (r *Reader) ReplaysBefore(before BattleID, hero game.HeroID, limit int) []Battle {
	const kept = `AND ended_at > 0 AND round > 0 AND pruned = 0 AND id < $2 `
	return newest(limit,
		battles.list(r, kept+`AND who <> 'me' ORDER BY id DESC LIMIT $3 + 0`, before, limit),
		battles.list(r, kept+`AND who = 'me' AND host_id = $3 ORDER BY id DESC LIMIT $4 + 0`, before, hero, limit))
}

func newest(limit int, lists ...[]Battle) []Battle {
	all := slices.Concat(lists...)
	slices.SortFunc(all, func(a, b Battle) int { return cmp.Compare(b.ID, a.ID) })
	return all[:min(limit, len(all))]
}

// FinishedBy lists the newest battles that a hero was in to the end.
func (r *Reader) FinishedBy(hero game.HeroID, limit int) []BattleID {
	return column[BattleID](r, `SELECT battle_id FROM entries WHERE server_id = $1 AND hero_id = $2 AND status = 'finished'
		ORDER BY battle_id DESC LIMIT $3`, r.server, hero, limit)
}

// Due is a battle that needs attention at a time, which is net of Uptime.TotalDown.
type Due struct {
	Server ServerID
	Battle BattleID
	At     time.Time
}

// NextDue lists the battles that need attention soonest, in every server.
func (d *DB) NextDue(ctx context.Context, limit int) ([]Due, error) {
	return readAll(ctx, d, func(r *Reader) []Due {
		return collect(r, func(due *Due) []any { return []any{&due.Server, &due.Battle, stamp{&due.At}} },
			`SELECT server_id, id, due_at FROM battles WHERE due_at > 0 ORDER BY due_at, server_id, id LIMIT $1 + 0`, limit)
	})
}

// MostStaleness is the longest that a posted deadline may be out by.
const MostStaleness = time.Minute

// StaleDeadlines lists battles, in every server, whose deadline has moved since it was posted.
func (d *DB) StaleDeadlines(ctx context.Context, limit int) ([]Due, error) {
	return readAll(ctx, d, func(r *Reader) (stale []Due) {
		down := r.Uptime().TotalDown
		for _, side := range []struct {
			test  string
			bound time.Duration
		}{{`<`, down}, {`>`, down + MostStaleness}} { // the total falls when a clock is put back
			stale = append(stale, collect(r, func(due *Due) []any { return []any{&due.Server, &due.Battle} },
				`SELECT server_id, id FROM battles WHERE deadline > 0 AND stale_after `+side.test+` $1 ORDER BY stale_after LIMIT $2 + 0`, side.bound.Milliseconds(), limit)...)
		}
		// The databases order ties differently.
		slices.SortFunc(stale, func(a, b Due) int { return cmp.Or(cmp.Compare(a.Server, b.Server), cmp.Compare(a.Battle, b.Battle)) })
		return stale
	})
}

// Census counts what a host would watch.
type Census struct{ OpenBattles, UnsentPosts int }

// Census counts across all servers.
func (d *DB) Census(ctx context.Context) (Census, error) {
	return readAll(ctx, d, func(r *Reader) Census {
		census, _ := first(collect(r, func(c *Census) []any { return []any{&c.OpenBattles, &c.UnsentPosts} },
			`SELECT (SELECT COUNT(*) FROM battles WHERE ended_at = 0), (SELECT COUNT(*) FROM outbox)`))
		return census
	})
}
