package db

import (
	"fmt"
	"time"
)

// derived is a table that holds nothing but what other tables imply.
type derived struct {
	table, key, others string
	counted            string // a query of what it should hold, with those columns
	kept               string // the condition on the rows that matter
	fault              string // of the row with a key
}

const (
	countedTallies = `SELECT f.id, COUNT(m.hero_id), COUNT(r.hero_id), CAST(COALESCE(SUM(r.level), 0) AS BIGINT), CAST(COALESCE(SUM(r.depth), 0) AS BIGINT)
		FROM factions f
		LEFT JOIN memberships m ON m.server_id = f.server_id AND m.faction_id = f.id AND m.status = 'member'
		LEFT JOIN ranks r ON r.server_id = m.server_id AND r.hero_id = m.hero_id AND r.hidden = 0
		WHERE f.server_id = $1 `
	countedPledges = `SELECT faction_id, COUNT(*) FROM pledges WHERE server_id = $1 AND faction_id IN (SELECT id FROM factions WHERE server_id = $1) GROUP BY faction_id`
	countedRanks   = `SELECT id, depth, level, survived, rating, arenas, arena_wins, star_total FROM heroes WHERE server_id = $1 AND retired_at = 0`

	army          = ` || season || ' ' || day || ' ' || banner || ' ' || region`
	inArmies      = ` FROM marches WHERE server_id = $1 AND day > 0 AND stars > 0 `
	countedTotals = `SELECT 'factions', COUNT(*) FROM factions WHERE server_id = $1 GROUP BY server_id
		UNION ALL SELECT 'marches '` + army + `, COUNT(*)` + inArmies + `GROUP BY season, day, banner, region
		UNION ALL SELECT 'marchers '` + army + `, COUNT(DISTINCT hero_id)` + inArmies + `AND hero_id > 0 GROUP BY season, day, banner, region
		UNION ALL SELECT 'honours ' || season || ' ' || title, COUNT(*) FROM honours WHERE server_id = $1 GROUP BY season, title`
)

var (
	derivedRanks   = derived{"ranks", "hero_id", "depth, level, survived, rating, arenas, arena_wins, stars", countedRanks, "", "hero %s is ranked by another record than their own"}
	derivedTallies = derived{"tallies", "faction_id", "members, ranked, levels, depth", countedTallies + `GROUP BY f.id`, "", "the tally of faction %s is not the sum of its members"}
	derivedPledges = derived{"tallies", "faction_id", "pledged", countedPledges, "AND pledged <> 0", "the pledges to faction %s are miscounted"}
	derivedTotals  = derived{"totals", "name", "amount", countedTotals, "AND amount <> 0", "the total %q is miscounted"}
)

// with names what the table should hold "counted".
func (d derived) with() string {
	return fmt.Sprintf(`WITH counted (%s, %s) AS (%s) `, d.key, d.others, d.counted)
}

// CheckCounts gives a fault for each stored count or rank that is not what the server's other rows imply. It reads them all.
func (r *Reader) CheckCounts() (faults []error) {
	for _, d := range []derived{derivedRanks, derivedTallies, derivedPledges, derivedTotals} {
		columns := d.key + ", " + d.others
		for _, key := range column[string](r, d.with()+fmt.Sprintf(`SELECT DISTINCT %s FROM
			(SELECT * FROM counted UNION ALL SELECT %s FROM %s WHERE server_id = $1 %s) sides GROUP BY %[2]s HAVING COUNT(*) = 1 ORDER BY 1`,
			d.key, columns, d.table, d.kept), r.server) {
			faults = append(faults, fmt.Errorf(d.fault, key))
		}
	}
	return faults
}

// Recount works out the server's counts and ranks afresh, after rows have been written by another way than this package's.
func (tx *Tx) Recount() {
	for _, table := range []string{"ranks", "tallies", "faction_terms", "totals"} {
		tx.change(`DELETE FROM ` + table + ` WHERE server_id = $1`)
	}
	tx.change(derivedRanks.with() + `INSERT INTO ranks SELECT $1, counted.*, 0 FROM counted`)
	tx.change(derivedTallies.with() + `INSERT INTO tallies SELECT $1, counted.*, 0, 0 FROM counted`)
	tx.change(derivedTotals.with() + `INSERT INTO totals SELECT $1, counted.* FROM counted`)
	tx.recountPledges()
	tx.askForFiling()
	if len(tx.Bans()) > 0 {
		tx.PutTimer(Timer{Kind: HidingTimer, At: time.UnixMilli(1)})
	}
}

func (tx *Tx) recountPledges() {
	tx.change(`UPDATE tallies SET pledged = 0 WHERE server_id = $1 AND pledged > 0`)
	tx.change(derivedPledges.with() + `UPDATE tallies SET pledged = counted.pledged FROM counted WHERE server_id = $1 AND tallies.faction_id = counted.faction_id`)
}
