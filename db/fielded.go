package db

import "troubadour/game"

// FieldedByOthers lists the gear that has fought in a battle for any hero but the one given.
func (r *Reader) FieldedByOthers(battle BattleID, hero game.HeroID) []BelongingID {
	return column[BelongingID](r, `SELECT belonging_id FROM fielded WHERE server_id = $1 AND battle_id = $2 AND hero_id <> $3`, r.server, battle, hero)
}

// FieldedBy lists the gear that a hero has fought in, in a battle.
func (r *Reader) FieldedBy(battle BattleID, hero game.HeroID) []BelongingID {
	return column[BelongingID](r, `SELECT belonging_id FROM fielded WHERE server_id = $1 AND battle_id = $2 AND hero_id = $3`, r.server, battle, hero)
}

// Field records that a hero has fought in what they wear. Gear stays with whoever brought it first.
func (tx *Tx) Field(battle BattleID, hero game.HeroID) {
	tx.change(`INSERT INTO fielded (server_id, battle_id, belonging_id, hero_id)
		SELECT server_id, $2, id, hero_id FROM belongings WHERE server_id = $1 AND hero_id = $3 AND worn = 1 ON CONFLICT DO NOTHING`, battle, hero)
}

// ForgetFielded drops the record of a battle's gear.
func (tx *Tx) ForgetFielded(battle BattleID) {
	tx.change(`DELETE FROM fielded WHERE server_id = $1 AND battle_id = $2`, battle)
}
