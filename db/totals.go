package db

// total names a stored count. A new kind needs a part in countedTotals.
type total string

const factionsTotal total = "factions"

func (r *Reader) total(name total) int {
	return int(r.number(`SELECT amount FROM totals WHERE server_id = $1 AND name = $2`, name))
}

func (tx *Tx) addTo(name total, amount int) {
	tx.change(`INSERT INTO totals (server_id, name, amount) VALUES ($1, $2, $3)
		ON CONFLICT (server_id, name) DO UPDATE SET amount = totals.amount + excluded.amount`, name, amount)
}
