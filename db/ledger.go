package db

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"time"

	"troubadour/game"
)

// Cause is why a line is in the ledger.
type Cause string

// outside is the cause of a change that named none.
const outside Cause = "outside"

// packAccount counts a hero's belongings. Another kind of account can count other things, for another kind of holder.
const packAccount = "pack"

type account struct {
	kind   string
	holder int64
}

// line is an amount that went into an account, or out of it. Its thing is kept as the text that was stored.
type line struct {
	number int64
	account
	amount       int64
	thing        BelongingID
	item, object string
	cause        Cause
	at           time.Time
}

var ledger = newTable("ledger", "number", "account, holder_id, amount, thing_id, item, object, cause, at",
	func(l *line) []any {
		return []any{&l.number, &l.kind, &l.holder, &l.amount, &l.thing, &l.item, &l.object, &l.cause, stamp{&l.at}}
	})

// balance is a sum of lines. A thing that has come and gone leaves no trace in it.
type balance struct {
	account
	amount, checksum int64
}

var balances = newTable("balances", "account, holder_id", "amount, checksum",
	func(b *balance) []any { return []any{&b.kind, &b.holder, &b.amount, &b.checksum} })

type books map[account]balance

func (bs books) add(lines ...line) {
	for _, l := range lines {
		hash, b := sha256.Sum256(fmt.Appendf(nil, "%d %s %s", l.thing, l.item, l.object)), bs[l.account]
		bs[l.account] = balance{l.account, b.amount + l.amount, b.checksum + l.amount*int64(binary.BigEndian.Uint64(hash[:]))}
	}
}

// holdings gives belongings as the lines that would bring them in.
func (r *Reader) holdings(clause string, args ...any) []line {
	return collect(r, func(l *line) []any {
		l.kind, l.amount = packAccount, 1
		return []any{&l.holder, &l.thing, &l.item, &l.object}
	}, `SELECT hero_id, id, item, object FROM belongings WHERE server_id = $1 `+clause, r.scoped(args)...)
}

// entering makes a change to one belonging, and enters what left a pack and what came into one.
func (tx *Tx) entering(id BelongingID, cause Cause, at time.Time, change func()) {
	tx.touchGift(id)
	before := tx.holdings(`AND id = $2`, id)
	change()
	after := tx.holdings(`AND id = $2`, id)
	if slices.Equal(before, after) {
		return
	}
	last := tx.number(`SELECT COALESCE(MAX(number), 0) FROM ledger WHERE server_id = $1`)
	for i, l := range slices.Concat(before, after) {
		if l.number, l.cause, l.at = last+1+int64(i), cause, at; i < len(before) {
			l.amount = -l.amount
		}
		ledger.put(tx, &l)
	}
}

// closeAccounts erases a hero's lines and balance.
func (tx *Tx) closeAccounts(hero game.HeroID) {
	tx.change(`DELETE FROM ledger WHERE server_id = $1 AND holder_id = $2 AND account = $3`, hero, packAccount)
	tx.change(`DELETE FROM balances WHERE server_id = $1 AND holder_id = $2 AND account = $3`, hero, packAccount)
}

// PruneLedger sums up to limit lines from before a time into their accounts' balances, and returns how many.
func (tx *Tx) PruneLedger(before time.Time, limit int) int {
	old, sums := ledger.list(tx.Reader, `AND at < $2 ORDER BY number LIMIT $3`, millis(before), limit), books{}
	for _, l := range old {
		if _, read := sums[l.account]; !read {
			sums[l.account], _ = balances.find(tx.Reader, `AND account = $2 AND holder_id = $3`, l.kind, l.holder)
		}
		sums.add(l)
		tx.change(`DELETE FROM ledger WHERE server_id = $1 AND number = $2`, l.number)
	}
	for _, sum := range sums {
		balances.put(tx, &sum)
	}
	return len(old)
}

// Movement is a thing that came into a pack, with an Amount of 1, or left it, with -1.
type Movement struct {
	Thing  Belonging
	Amount int
	Cause  Cause
	At     time.Time
}

// MovementsOf lists the lines of a hero's pack that have yet to be pruned, oldest first.
func (r *Reader) MovementsOf(hero game.HeroID) []Movement {
	return collect(r, func(m *Movement) []any {
		return []any{&m.Thing.ID, asJSON(&m.Thing.Item), asJSON(&m.Thing.Object), &m.Amount, &m.Cause, stamp{&m.At}}
	}, `SELECT thing_id, item, object, amount, cause, at FROM ledger WHERE server_id = $1 AND holder_id = $2 AND account = $3 ORDER BY number`,
		r.server, hero, packAccount)
}

// BalanceLedger gives a fault for each account that does not hold exactly what the ledger says.
func (r *Reader) BalanceLedger() (faults []error) {
	entered, held := books{}, books{}
	for _, b := range balances.list(r, ``) {
		entered[b.account] = b
	}
	entered.add(ledger.list(r, ``)...)
	held.add(r.holdings(``)...)

	all := maps.Clone(entered)
	maps.Copy(all, held)
	for _, a := range slices.SortedFunc(maps.Keys(all), func(a, b account) int { return cmp.Or(cmp.Compare(a.holder, b.holder), cmp.Compare(a.kind, b.kind)) }) {
		switch want, got := entered[a], held[a]; {
		case got.amount != want.amount:
			faults = append(faults, fmt.Errorf("the %s of hero %d holds %d, and the ledger accounts for %d", a.kind, a.holder, got.amount, want.amount))
		case got.checksum != want.checksum:
			faults = append(faults, fmt.Errorf("the %s of hero %d holds other things than the ledger accounts for", a.kind, a.holder))
		}
	}
	return faults
}
