package db

import "troubadour/game"

// Deposit says who put a belonging in a stash.
type Deposit struct {
	Belonging BelongingID
	Hero      game.HeroID
	Faction   game.FactionID
}

var deposits = newTable("deposits", "belonging_id", "hero_id, faction_id",
	func(d *Deposit) []any { return []any{&d.Belonging, &d.Hero, &d.Faction} })

// Deposit finds who put a belonging in a stash, unless they have retired or been erased.
func (r *Reader) Deposit(thing BelongingID) (Deposit, bool) {
	return deposits.find(r, `AND belonging_id = $2`, thing)
}

// DepositsOf lists what a hero has put in stashes, and is still there.
func (r *Reader) DepositsOf(hero game.HeroID) []Deposit {
	return deposits.list(r, `AND hero_id = $2 ORDER BY belonging_id`, hero)
}

// PutDeposit stores a deposit.
func (tx *Tx) PutDeposit(d Deposit) { deposits.put(tx, &d) }

// DeleteDeposit is for a belonging that has left its stash.
func (tx *Tx) DeleteDeposit(thing BelongingID) {
	tx.change(`DELETE FROM deposits WHERE server_id = $1 AND belonging_id = $2`, thing)
}

// StashRight is a founder's word on whether a member may take from the stash. Hero 0 stands for all who have none.
type StashRight struct {
	Faction game.FactionID
	Hero    game.HeroID
	MayTake bool
}

var stashRights = newTable("stash_rights", "faction_id, hero_id", "may_take",
	func(s *StashRight) []any { return []any{&s.Faction, &s.Hero, flag{&s.MayTake}} })

// MayTake is the founder's word on a member, or else on all of them. Until there is one, all may.
func (r *Reader) MayTake(faction game.FactionID, hero game.HeroID) bool {
	right, said := stashRights.find(r, `AND faction_id = $2 AND hero_id IN (0, $3) ORDER BY hero_id DESC`, faction, hero)
	return right.MayTake || !said
}

// StashRightsOf lists what founders have said of a hero.
func (r *Reader) StashRightsOf(hero game.HeroID) []StashRight {
	return stashRights.list(r, `AND hero_id = $2 ORDER BY faction_id`, hero)
}

// PutStashRight stores a right. One for all members replaces those of each.
func (tx *Tx) PutStashRight(s StashRight) {
	if s.Hero == 0 {
		tx.change(`DELETE FROM stash_rights WHERE server_id = $1 AND faction_id = $2`, s.Faction)
	}
	stashRights.put(tx, &s)
}

// MemberTies lists the ties of a faction's members from after a seniority, longest-standing first.
func (r *Reader) MemberTies(faction game.FactionID, after int64, limit int) []Membership {
	return memberships.list(r, `AND faction_id = $2 AND status = 'member' AND seniority > $3 ORDER BY seniority LIMIT $4 + 0`, faction, after, limit)
}
