package db

import (
	"math"
	"time"

	"troubadour/game"
)

// Colour is the colour of a faction's badge. Which ones there are is up to whoever draws it.
type Colour string

// Emblem is the shape of a faction's badge.
type Emblem string

// Faction is a group of allies.
type Faction struct {
	ID      game.FactionID
	Name    string
	NameKey string
	Founder game.HeroID // 0 while no member can be, and always for a built-in one
	Builtin bool
	Open    bool
	Colour  Colour
	Emblem  Emblem

	// Who made it and who typed its name. Each may be UnknownHero, or 0 for no player.
	Maker, Namer game.HeroID
	HandedAt     time.Time // when a founder last handed it over
}

var factions = newTable("factions", "id", "name, name_key, founder_id, builtin, is_open, colour, emblem, maker_id, namer_id, handed_at",
	func(f *Faction) []any {
		return []any{&f.ID, &f.Name, &f.NameKey, &f.Founder, flag{&f.Builtin}, flag{&f.Open}, &f.Colour, &f.Emblem, &f.Maker, &f.Namer, stamp{&f.HandedAt}}
	})

// Factions lists every faction, oldest first.
func (r *Reader) Factions() []Faction { return factions.list(r, `ORDER BY id`) }

// Faction finds a faction.
func (r *Reader) Faction(id game.FactionID) (Faction, bool) {
	return factions.find(r, `AND id = $2`, id)
}

// FactionsLedBy lists the factions that a hero is the founder of, oldest first.
func (r *Reader) FactionsLedBy(hero game.HeroID) []Faction {
	return factions.list(r, `AND founder_id = $2 AND founder_id > 0 ORDER BY id`, hero)
}

// FactionsOf lists the factions that a hero is a member of, oldest first.
func (r *Reader) FactionsOf(hero game.HeroID) []Faction {
	return factions.list(r, `AND id IN (`+factionsOfHero+`) ORDER BY id`, hero)
}

// factionsOfHero is a subquery for those of the hero in $2. Its status is no bare column, or the planner would read every faction's members.
const factionsOfHero = `SELECT faction_id FROM memberships WHERE server_id = $1 AND hero_id = $2 AND status || '' = 'member'`

// FactionsIn lists the factions that anyone in a battle is, or has been, a member of.
func (r *Reader) FactionsIn(battle BattleID) []Faction {
	return factions.list(r, `AND id IN (SELECT faction_id FROM memberships WHERE server_id = $1 AND hero_id IN (`+entrants+`))`, battle)
}

// PutFaction stores a faction.
func (tx *Tx) PutFaction(f *Faction) {
	old, existed := tx.Faction(f.ID)
	factions.put(tx, f)
	switch {
	case !existed:
		tx.addTo(factionsTotal, 1)
		tx.change(`INSERT INTO tallies SELECT $1, counted.*, 0, 0 FROM (`+countedTallies+`AND f.id = $2 GROUP BY f.id) counted`, f.ID)
		tx.askForFiling()
	case old.Name != f.Name || old.Open != f.Open:
		tx.unfile(f.ID)
	}
}

// FactionsOwedTo lists the factions that a hero made, named or has had a tie with, oldest first.
func (r *Reader) FactionsOwedTo(hero game.HeroID) []Faction {
	return factions.list(r, `AND id IN (SELECT id FROM factions WHERE server_id = $1 AND maker_id = $2
		UNION ALL SELECT id FROM factions WHERE server_id = $1 AND namer_id = $2
		UNION ALL SELECT faction_id FROM memberships WHERE server_id = $1 AND hero_id = $2) ORDER BY id`, hero)
}

// FactionsBearing lists the oldest factions that have a badge, or with the empty one, none of their own.
func (r *Reader) FactionsBearing(colour Colour, emblem Emblem, limit int) []game.FactionID {
	return column[game.FactionID](r, `SELECT id FROM factions WHERE server_id = $1 AND colour = $2 AND emblem = $3 ORDER BY id LIMIT $4 + 0`,
		r.server, colour, emblem, limit)
}

// DeleteFaction erases a faction, makes its members former ones, and takes back the notices about it.
func (tx *Tx) DeleteFaction(id game.FactionID) {
	tx.change(`DELETE FROM memberships WHERE server_id = $1 AND faction_id = $2 AND status = 'invited'`, id)
	tx.change(`UPDATE memberships SET status = 'former' WHERE server_id = $1 AND faction_id = $2`, id)
	tx.change(`UPDATE notices SET status = 'seen' WHERE server_id = $1 AND faction_id = $2`, id)
	tx.addTo(factionsTotal, -int(tx.change(`DELETE FROM factions WHERE server_id = $1 AND id = $2`, id)))
}

// MemberStatus is how a hero stands with a faction.
type MemberStatus string

// The statuses. A hero who has none is a stranger.
const (
	Invited MemberStatus = "invited"
	Member  MemberStatus = "member"
	Former  MemberStatus = "former"
)

// Membership ties a hero to a faction.
type Membership struct {
	Hero      game.HeroID
	Faction   game.FactionID
	Status    MemberStatus
	Seniority int64 // lower for those who joined earlier
}

var memberships = newTable("memberships", "hero_id, faction_id", "status, seniority",
	func(m *Membership) []any { return []any{&m.Hero, &m.Faction, &m.Status, &m.Seniority} })

// MembershipsOf lists a hero's ties, oldest first.
func (r *Reader) MembershipsOf(hero game.HeroID) []Membership {
	return memberships.list(r, `AND hero_id = $2 ORDER BY +seniority`, hero)
}

// MembershipsIn lists the ties of everyone who has entered a battle, oldest first.
func (r *Reader) MembershipsIn(battle BattleID) []Membership {
	return memberships.list(r, `AND hero_id IN (`+entrants+`) ORDER BY hero_id, seniority`, battle)
}

// Allied reports whether two heroes are members of one faction.
func (r *Reader) Allied(a, b game.HeroID) bool {
	return r.number(`SELECT 1 FROM memberships m WHERE server_id = $1 AND hero_id = $2 AND status || '' = 'member'
		AND (SELECT status FROM memberships WHERE server_id = $1 AND hero_id = $3 AND faction_id = m.faction_id) = 'member' LIMIT 1`, a, b) > 0
}

// PutMembership stores a tie.
func (tx *Tx) PutMembership(m Membership) {
	tx.countMembership(m)
	memberships.put(tx, &m)
}

const membersOf = `FROM memberships WHERE server_id = $1 AND faction_id = $2 AND status = 'member' `

// Members lists a faction's members, longest-standing first.
func (r *Reader) Members(faction game.FactionID) []Hero {
	return r.MembersFrom(faction, 0, math.MaxInt32)
}

// MembersFrom lists a page of them.
func (r *Reader) MembersFrom(faction game.FactionID, offset, limit int) []Hero {
	return r.HeroesAmong(column[game.HeroID](r, `SELECT hero_id `+membersOf+`ORDER BY seniority, hero_id LIMIT $3 + 0 OFFSET $4 + 0`, r.server, faction, limit, offset))
}

// MembersSeen lists a page of those who have played since a time, or are the given player's.
// It passes over each idle member who joined before them.
func (r *Reader) MembersSeen(faction game.FactionID, since time.Time, or UserID, offset, limit int) []Hero {
	return r.HeroesAmong(column[game.HeroID](r, `SELECT hero_id `+membersOf+`AND (SELECT seen_at > $3 OR user_id = $4 FROM heroes WHERE server_id = $1 AND id = hero_id)
		ORDER BY seniority, hero_id LIMIT $5 + 0 OFFSET $6 + 0`, r.server, faction, millis(since), or, limit, offset))
}

// HeroesAmong finds heroes, in the order given.
func (r *Reader) HeroesAmong(ids []game.HeroID) (found []Hero) {
	for _, id := range ids {
		found = append(found, heroes.list(r, `AND id = $2`, id)...)
	}
	return found
}

// Week counts weeks, each from Monday 00:00 UTC, since 1970.
type Week int

// WeeklyScore is a faction's best result on a week's stage.
type WeeklyScore struct {
	Week    Week
	Faction game.FactionID
	Rounds  int
	Health  int // the party's, as a percentage of its maximum
}

var weeklyScores = newTable("weekly_scores", "week, faction_id", "rounds, health",
	func(s *WeeklyScore) []any { return []any{&s.Week, &s.Faction, &s.Rounds, &s.Health} })

// WeeklyScores lists a week's scores, best first.
func (r *Reader) WeeklyScores(week Week) []WeeklyScore {
	return weeklyScores.list(r, `AND week = $2 ORDER BY rounds, health DESC, faction_id`, week)
}

// OfferWeeklyScore stores a score unless the faction has one as good.
func (tx *Tx) OfferWeeklyScore(s WeeklyScore) {
	tx.change(weeklyScores.upserts+` WHERE excluded.rounds < weekly_scores.rounds
		OR excluded.rounds = weekly_scores.rounds AND excluded.health > weekly_scores.health`, weeklyScores.fields(&s)...)
}
