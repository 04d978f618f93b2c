package db

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"troubadour/game"
)

// A search reads the factions that are filed under a term, and all that are not filed. So it is
// right whoever stored them, and a small server files none.

// FilingTimer falls once a server has more than mostUnfiled factions to file.
const FilingTimer TimerKind = "filing"

const (
	mostUnfiled = 25
	// MostFound is as many as one term finds, which is more than Discord suggests.
	MostFound = 26
	// neighbours is how many are found on either side of a term.
	neighbours = 2
)

// Term is a text that a search can match the start of.
type Term struct {
	Text  string
	Inner bool // it begins inside the name
}

func (t Term) stored() string { return hex.EncodeToString([]byte(t.Text)) }

const unfiled = `SELECT faction_id FROM tallies WHERE server_id = $1 AND filed = 0 `

// UnfiledFactions lists those that no term finds, oldest first.
func (r *Reader) UnfiledFactions() []Counted {
	return counted.list(r, `AND id IN (`+unfiled+`) ORDER BY id`)
}

// FileFactions files up to limit factions under the terms of their names, and returns how many.
func (tx *Tx) FileFactions(limit int, termsOf func(name string) []Term) int {
	ids := column[game.FactionID](tx.Reader, unfiled+`ORDER BY faction_id LIMIT $2 + 0`, tx.server, limit)
	for _, id := range ids {
		f, _ := tx.Faction(id)
		for _, term := range termsOf(f.Name) {
			tx.change(`INSERT INTO faction_terms (server_id, is_open, is_inner, term, faction_id) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
				flag{&f.Open}, flag{&term.Inner}, term.stored(), id)
		}
		tx.change(`UPDATE tallies SET filed = 1 WHERE server_id = $1 AND faction_id = $2`, id)
	}
	return len(ids)
}

// unfile is for a faction whose terms no longer hold.
func (tx *Tx) unfile(id game.FactionID) {
	tx.change(`DELETE FROM faction_terms WHERE server_id = $1 AND faction_id = $2`, id)
	tx.change(`UPDATE tallies SET filed = 0 WHERE server_id = $1 AND faction_id = $2`, id)
	tx.askForFiling()
}

func (tx *Tx) askForFiling() {
	if tx.number(unfiled+`LIMIT 1 OFFSET $2 + 0`, mostUnfiled) != 0 {
		tx.PutTimer(Timer{Kind: FilingTimer, At: time.UnixMilli(1)})
	}
}

func byTerms(test, order string, limit int) string {
	return fmt.Sprintf(`AND id IN (SELECT faction_id FROM faction_terms WHERE server_id = $1 AND is_open = $2 AND is_inner = $3 AND %s
		ORDER BY term %[2]s, faction_id %[2]s LIMIT %d)`, test, order, limit)
}

var (
	startingWith = byTerms(`term >= $4 AND term < $5`, "ASC", MostFound)
	justBefore   = byTerms(`term < $4`, "DESC", neighbours)
	justAfter    = byTerms(`term >= $4`, "ASC", neighbours)
)

// FactionsStartingWith lists up to MostFound of the open or the closed factions that have a term that starts so, those with the very term among them.
func (r *Reader) FactionsStartingWith(t Term, open bool) []Counted {
	return counted.list(r, startingWith, flag{&open}, flag{&t.Inner}, t.stored(), t.stored()+"g")
}

// FactionsAround lists the open or the closed factions whose terms sort next to one.
func (r *Reader) FactionsAround(t Term, open bool) []Counted {
	args := []any{flag{&open}, flag{&t.Inner}, t.stored()}
	return append(counted.list(r, justBefore, args...), counted.list(r, justAfter, args...)...)
}

// FactionNamed finds a faction by the key of its name.
func (r *Reader) FactionNamed(key string) (Counted, bool) {
	return counted.find(r, `AND name_key = $2`, key)
}

// CheckTerms gives a fault for each faction that is filed under other terms than its name has. It reads them all.
func (r *Reader) CheckTerms(termsOf func(name string) []Term) (faults []error) {
	type filed struct {
		open, inner bool
		term        string
	}
	unfiled := column[game.FactionID](r, unfiled+`ORDER BY faction_id`, r.server)
	for _, f := range r.Factions() {
		want := map[filed]bool{}
		if _, isUnfiled := slices.BinarySearchFunc(unfiled, f.ID, cmp.Compare); !isUnfiled {
			for _, term := range termsOf(f.Name) {
				want[filed{f.Open, term.Inner, term.stored()}] = true
			}
		}
		got := collect(r, func(t *filed) []any { return []any{flag{&t.open}, flag{&t.inner}, &t.term} },
			`SELECT is_open, is_inner, term FROM faction_terms WHERE server_id = $1 AND faction_id = $2`, r.server, f.ID)
		if len(got) != len(want) || slices.ContainsFunc(got, func(t filed) bool { return !want[t] }) {
			faults = append(faults, fmt.Errorf("faction %d is filed under another name than its own", f.ID))
		}
	}
	return faults
}
