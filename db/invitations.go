package db

import "troubadour/game"

// Invitation is one member's word that a hero may join a faction.
type Invitation struct {
	Hero    game.HeroID
	Faction game.FactionID
	From    game.HeroID
}

func (r *Reader) invitations(column string, hero game.HeroID) []Invitation {
	return collect(r, func(i *Invitation) []any { return []any{&i.Hero, &i.Faction, &i.From} },
		`SELECT hero_id, faction_id, from_id FROM invitations WHERE server_id = $1 AND `+column+` = $2 ORDER BY +faction_id, +from_id`, r.server, hero)
}

// InvitationsTo lists those that a hero has yet to take up.
func (r *Reader) InvitationsTo(hero game.HeroID) []Invitation { return r.invitations("hero_id", hero) }

// InvitationsFrom lists those of a hero's that have yet to be taken up.
func (r *Reader) InvitationsFrom(hero game.HeroID) []Invitation {
	return r.invitations("from_id", hero)
}

// PutInvitation stores an invitation.
func (tx *Tx) PutInvitation(i Invitation) {
	tx.change(`INSERT INTO invitations (server_id, hero_id, faction_id, from_id) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, i.Hero, i.Faction, i.From)
}

// SpendInvitations deletes a hero's invitations to a faction.
func (tx *Tx) SpendInvitations(hero game.HeroID, faction game.FactionID) {
	tx.change(`DELETE FROM invitations WHERE server_id = $1 AND hero_id = $2 AND faction_id = $3`, hero, faction)
}
