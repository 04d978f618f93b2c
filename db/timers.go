package db

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// TimerKind says what happens when a timer fires.
type TimerKind string

// ClockTimer is a battle's own clock, which is stored as its DueAt.
const ClockTimer TimerKind = "clock"

// Timer is something that is to happen at a time, which is net of Uptime.TotalDown.
// A subject has at most one for each Kind and About.
type Timer struct {
	Server  ServerID
	Subject Subject
	Kind    TimerKind
	About   int64
	At      time.Time
}

func (t *Timer) fields() []any {
	return []any{&t.Server, &t.Subject.Player, &t.Subject.Battle, &t.Kind, &t.About, stamp{&t.At}}
}

const (
	selectTimers = `SELECT server_id, player_id, battle_id, kind, about, due_at FROM timers `
	selectClocks = `SELECT server_id, 0, id, '` + string(ClockTimer) + `', 0, due_at FROM battles WHERE due_at > 0 `
	ofSubject    = `WHERE server_id = $1 AND player_id = $2 AND battle_id = $3 `
)

func soonestFirst(lists ...[]Timer) []Timer {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b Timer) int {
		return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Server, b.Server), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.About, b.About))
	})
	return all
}

// NextTimers lists the timers that fall soonest, in every server: up to limit of the battles' clocks, and
// as many of the other kinds, so that a crowd of dusks does not stand before a deadline, nor the reverse.
func (d *DB) NextTimers(ctx context.Context, limit int) ([]Timer, error) {
	return readAll(ctx, d, func(r *Reader) []Timer {
		return soonestFirst(
			collect(r, (*Timer).fields, selectClocks+`ORDER BY due_at, server_id, id LIMIT $1 + 0`, limit),
			collect(r, (*Timer).fields, selectTimers+`ORDER BY due_at, server_id LIMIT $1 + 0`, limit))
	})
}

// TimersOf lists a subject's timers in the order that they fire.
func (r *Reader) TimersOf(s Subject) []Timer {
	var clock []Timer
	if s.Player == 0 && s.Battle != 0 {
		clock = collect(r, (*Timer).fields, selectClocks+`AND server_id = $1 AND id = $2`, r.server, s.Battle)
	}
	return soonestFirst(clock, collect(r, (*Timer).fields, selectTimers+ofSubject, r.server, s.Player, s.Battle))
}

// PutTimer sets or moves a timer. The zero time clears it.
func (tx *Tx) PutTimer(t Timer) {
	switch s := t.Subject; {
	case t.Kind == ClockTimer:
		tx.change(`UPDATE battles SET due_at = $3 WHERE server_id = $1 AND id = $2`, s.Battle, millis(t.At))
	case t.At.IsZero():
		tx.change(`DELETE FROM timers `+ofSubject+`AND kind = $4 AND about = $5`, s.Player, s.Battle, t.Kind, t.About)
	default:
		tx.change(`INSERT INTO timers (server_id, player_id, battle_id, kind, about, due_at) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (server_id, player_id, battle_id, kind, about) DO UPDATE SET due_at = excluded.due_at`, s.Player, s.Battle, t.Kind, t.About, millis(t.At))
	}
}
