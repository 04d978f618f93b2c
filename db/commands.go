package db

// Commanded reports whether a battle's companions are to wait for its host's orders, and whether the host has said.
func (r *Reader) Commanded(battle BattleID) (commanded, said bool) {
	found := column[int64](r, `SELECT commanded FROM commands WHERE server_id = $1 AND battle_id = $2`, r.server, battle)
	return len(found) > 0 && found[0] != 0, len(found) > 0
}

// PutCommanded stores the host's choice.
func (tx *Tx) PutCommanded(battle BattleID, commanded bool) {
	tx.change(`INSERT INTO commands (server_id, battle_id, commanded) VALUES ($1, $2, $3)
		ON CONFLICT (server_id, battle_id) DO UPDATE SET commanded = excluded.commanded`, battle, flag{&commanded})
}
