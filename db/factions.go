package db

import (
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

// FactionsIn lists the factions that anyone in a battle is, or has been, a member of.
func (r *Reader) FactionsIn(battle BattleID) []Faction {
	return factions.list(r, `AND id IN (SELECT faction_id FROM memberships WHERE server_id = $1 AND hero_id IN (`+entrants+`))`, battle)
}

// PutFaction stores a faction.
func (tx *Tx) PutFaction(f *Faction) { factions.put(tx, f) }

// DeleteFaction erases a faction, makes its members former ones, and takes back the notices about it.
func (tx *Tx) DeleteFaction(id game.FactionID) {
	tx.change(`DELETE FROM memberships WHERE server_id = $1 AND faction_id = $2 AND status = 'invited'`, id)
	tx.change(`UPDATE memberships SET status = 'former' WHERE server_id = $1 AND faction_id = $2`, id)
	tx.change(`UPDATE notices SET status = 'seen' WHERE server_id = $1 AND faction_id = $2`, id)
	tx.change(`DELETE FROM factions WHERE server_id = $1 AND id = $2`, id)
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
	return memberships.list(r, `AND hero_id = $2 ORDER BY seniority`, hero)
}

// MembershipsIn lists the ties of everyone who has entered a battle, oldest first.
func (r *Reader) MembershipsIn(battle BattleID) []Membership {
	return memberships.list(r, `AND hero_id IN (`+entrants+`) ORDER BY hero_id, seniority`, battle)
}

// PutMembership stores a tie.
func (tx *Tx) PutMembership(m Membership) { memberships.put(tx, &m) }

// Members lists a faction's members, longest-standing first.
func (r *Reader) Members(faction game.FactionID) []Hero {
	const theirs = `FROM memberships WHERE server_id = $1 AND faction_id = $2 AND status = 'member'`
	return heroes.list(r, `AND id IN (SELECT hero_id `+theirs+`) ORDER BY (SELECT seniority `+theirs+` AND hero_id = heroes.id)`, faction)
}

// Tally adds up a faction's members.
type Tally struct {
	Faction                game.FactionID
	Members, Levels, Depth int
}

// Tallies lists the factions that have members, by the stages and then the levels of those members.
func (r *Reader) Tallies() []Tally {
	return collect(r, func(t *Tally) []any { return []any{&t.Faction, &t.Members, &t.Levels, &t.Depth} },
		`SELECT m.faction_id, COUNT(*), CAST(SUM(h.level) AS BIGINT), CAST(SUM(h.depth) AS BIGINT)
		FROM memberships m JOIN heroes h ON h.server_id = m.server_id AND h.id = m.hero_id
		WHERE m.server_id = $1 AND m.status = 'member' GROUP BY m.faction_id ORDER BY 4 DESC, 3 DESC, 1`, r.server)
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
