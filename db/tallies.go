package db

import (
	"strings"

	"troubadour/game"
)

// A faction's tally is kept here, beneath every use case, by each write that bears on it.

// Tally adds up a faction's members.
type Tally struct {
	Faction                game.FactionID
	Members, Levels, Depth int
}

// Tallies lists the factions that have members, by the stages and then the levels of those members. It reads them all.
func (r *Reader) Tallies() []Tally {
	return collect(r, (*Tally).fields, `SELECT m.faction_id, COUNT(*), CAST(SUM(h.level) AS BIGINT), CAST(SUM(h.depth) AS BIGINT)
		FROM memberships m JOIN heroes h ON h.server_id = m.server_id AND h.id = m.hero_id
		WHERE m.server_id = $1 AND m.status = 'member' GROUP BY m.faction_id ORDER BY 4 DESC, 3 DESC, 1`, r.server)
}

func (t *Tally) fields() []any { return []any{&t.Faction, &t.Members, &t.Levels, &t.Depth} }

// share is what one hero brings to the tally of each of their factions.
type share struct{ members, ranked, levels, depth int }

func (s share) minus(other share) share {
	return share{s.members - other.members, s.ranked - other.ranked, s.levels - other.levels, s.depth - other.depth}
}

func (tx *Tx) addShare(faction game.FactionID, s share) {
	tx.change(`UPDATE tallies SET members = members + $3, ranked = ranked + $4, levels = levels + $5, depth = depth + $6
		WHERE server_id = $1 AND faction_id = $2`, faction, s.members, s.ranked, s.levels, s.depth)
}

// reshare follows a change to a hero's share.
func (tx *Tx) reshare(hero game.HeroID, from, to share) {
	if from == to {
		return
	}
	for _, tie := range tx.MembershipsOf(hero) {
		if tie.Status == Member {
			tx.addShare(tie.Faction, to.minus(from))
		}
	}
}

// countMembership follows a tie that is about to be stored.
func (tx *Tx) countMembership(m Membership) {
	old, _ := memberships.find(tx.Reader, `AND hero_id = $2 AND faction_id = $3`, m.Hero, m.Faction)
	switch {
	case old.Status != Member && m.Status == Member:
		tx.addShare(m.Faction, tx.rankOf(m.Hero).share())
	case old.Status == Member && m.Status != Member:
		tx.addShare(m.Faction, share{}.minus(tx.rankOf(m.Hero).share()))
	}
}

// countPledge follows a player's pledge to a faction, or with 0 its end, before that is stored.
func (tx *Tx) countPledge(user UserID, faction game.FactionID) {
	const add = `UPDATE tallies SET pledged = pledged + $3 WHERE server_id = $1 AND faction_id = $2`
	if old, _ := tx.PledgeOf(user); old.Faction != faction {
		tx.change(add, old.Faction, -1)
		tx.change(add, faction, 1)
	}
}

// Counted is a faction with the number of its members.
type Counted struct {
	Faction
	Members int
}

var counted = table[Counted]{
	fields: func(c *Counted) []any { return append(factions.fields(&c.Faction), &c.Members) },
	selects: strings.Replace(factions.selects, " FROM ",
		`, COALESCE((SELECT members FROM tallies WHERE server_id = $1 AND faction_id = factions.id), 0) FROM `, 1),
}

// CountedFaction finds a faction.
func (r *Reader) CountedFaction(id game.FactionID) (Counted, bool) {
	return counted.find(r, `AND id = $2`, id)
}

// FactionCount is how many the server has.
func (r *Reader) FactionCount() int { return r.total(factionsTotal) }

// OldestFactions lists factions, or only the open ones, oldest first.
func (r *Reader) OldestFactions(onlyOpen bool, limit int) []Counted {
	if onlyOpen {
		return counted.list(r, `AND is_open = 1 ORDER BY id LIMIT $2 + 0`, limit)
	}
	return counted.list(r, `ORDER BY id LIMIT $2 + 0`, limit)
}

// FactionsWithout lists a page of the factions that a hero is no member of, oldest first.
func (r *Reader) FactionsWithout(hero game.HeroID, offset, limit int) []Counted {
	return counted.list(r, `AND id NOT IN (`+factionsOfHero+`) ORDER BY id LIMIT $3 + 0 OFFSET $4 + 0`, hero, limit, offset)
}
