package db

import (
	"time"

	"troubadour/game"
)

// HeraldPost brings the tidings that name it. It has no battle, and goes to the herald's channel.
const HeraldPost PostKind = "herald"

// Herald is where a server's news goes, and how far the telling has come.
type Herald struct {
	Channel ChannelID // 0 if none has ever been chosen
	Off     bool
	// Fault is why its last post was not delivered, at FaultedAt.
	Fault     Stall
	FaultedAt time.Time
	PlayedAt  time.Time // when anybody last played, to the hour
	ToldDay   Day
	ToldWeek  Week
	Counts    map[TidingKind]int
}

func (h *Herald) fields() []any {
	return []any{&h.Channel, flag{&h.Off}, &h.Fault, stamp{&h.FaultedAt}, stamp{&h.PlayedAt}, &h.ToldDay, &h.ToldWeek, asJSON(&h.Counts)}
}

const heraldColumns = `channel_id, is_off, fault, faulted_at, played_at, told_day, told_week, counts`

// Herald is the zero Herald in a server that has never had one.
func (r *Reader) Herald() Herald {
	herald, _ := first(collect(r, (*Herald).fields, `SELECT `+heraldColumns+` FROM heralds WHERE server_id = $1`, r.server))
	return herald
}

// PutHerald stores the server's.
func (tx *Tx) PutHerald(h *Herald) {
	tx.change(`DELETE FROM heralds WHERE server_id = $1`)
	tx.change(`INSERT INTO heralds (server_id, `+heraldColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, h.fields()...)
}

// TidingKind is what a tiding is about.
type TidingKind string

// Tiding is one piece of news. It holds no typed text: names are looked up when it is sent.
type Tiding struct {
	ID     int64
	Kind   TidingKind
	Nth    int // of its kind in the server, which picks its wording
	Battle BattleID
	Heroes []game.HeroID
	Thing  string
	Season int
	Number int   // a day or a week
	Post   int64 // 0 while it waits for one
	At     time.Time
	SentAt time.Time // when Discord took or refused its post
}

var tidings = newTable("tidings", "id", "kind, nth, battle_id, heroes, thing, season, number, post_id, at, sent_at", func(t *Tiding) []any {
	return []any{&t.ID, &t.Kind, &t.Nth, &t.Battle, asJSON(&t.Heroes), &t.Thing, &t.Season, &t.Number, &t.Post, stamp{&t.At}, stamp{&t.SentAt}}
})

// Tidings lists those that are kept, oldest first.
func (r *Reader) Tidings() []Tiding { return tidings.list(r, `ORDER BY id`) }

// PutTiding stores a tiding.
func (tx *Tx) PutTiding(t *Tiding) { tidings.put(tx, t) }

// ForgetTidings drops those that were both made and sent, if at all, before a time.
func (tx *Tx) ForgetTidings(before time.Time) {
	tx.change(`DELETE FROM tidings WHERE server_id = $1 AND at < $2 AND sent_at < $2`, millis(before))
}

// Listeners lists the players who have asked for the herald's pings.
func (r *Reader) Listeners() []UserID {
	return column[UserID](r, `SELECT user_id FROM listeners WHERE server_id = $1 ORDER BY user_id`, r.server)
}

// Listens reports whether a player is one of the Listeners.
func (r *Reader) Listens(user UserID) bool {
	return r.number(`SELECT COUNT(*) FROM listeners WHERE server_id = $1 AND user_id = $2`, user) > 0
}

// AddListener makes a player one.
func (tx *Tx) AddListener(user UserID) {
	tx.change(`INSERT INTO listeners (server_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, user)
}

// DeleteListener undoes AddListener.
func (tx *Tx) DeleteListener(user UserID) {
	tx.change(`DELETE FROM listeners WHERE server_id = $1 AND user_id = $2`, user)
}

// NoteSlain records a boss's death, and reports whether it is the first that has been recorded.
func (tx *Tx) NoteSlain(boss string) bool {
	return tx.change(`INSERT INTO slain_bosses (server_id, name) VALUES ($1, $2) ON CONFLICT DO NOTHING`, boss) == 1
}

// WonOpenly reports whether a public raid has won a stage, but for one raid.
func (r *Reader) WonOpenly(stage string, except BattleID) bool {
	return r.number(`SELECT 1 FROM battles WHERE server_id = $1 AND stage = $2 AND id <> $3 AND result = 'won' AND who <> 'me' AND secluded = 0 LIMIT 1`, stage, except) > 0
}

// WeeklyUnderWay reports whether a raid on a week's stage is unfinished.
func (r *Reader) WeeklyUnderWay(week Week) bool {
	return r.number(`SELECT 1 FROM battles WHERE server_id = $1 AND week > 0 AND week = $2 AND ended_at = 0 LIMIT 1`, week) > 0
}

// AnyFreshPledge reports whether a player has pledged in this season, and not only been carried into it.
func (r *Reader) AnyFreshPledge() bool {
	return r.number(`SELECT 1 FROM pledges WHERE server_id = $1 AND carried = 0 LIMIT 1`) > 0
}

// AnyMarchOn reports whether a dusk has a march to count.
func (r *Reader) AnyMarchOn(season, day int) bool {
	return r.number(`SELECT 1 FROM marches WHERE server_id = $1 AND season = $2 AND day = $3 LIMIT 1`, season, day) > 0
}
