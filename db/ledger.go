package db

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"troubadour/game"
)

// Cause is why a line is in the ledger.
type Cause string

// outside is the cause of a change that named none.
const outside Cause = "outside"

// A hero's accounts. The other kinds are the mint's, and each [HoldingKind].
const (
	packAccount  = "pack"
	purseAccount = "purse"
)

type account struct {
	kind   string
	holder int64
}

// mint is the other side of each coin that is made or destroyed, so that a server's coin accounts sum to zero.
var mint = account{kind: "mint"}

// line is an amount that went into an account, or out of it. Its thing, if it is not of coins, is kept as the text that was stored.
type line struct {
	number int64
	account
	amount                   int64
	thing                    BelongingID
	item, object, provenance string
	cause                    Cause
	at                       time.Time
}

var ledger = newTable("ledger", "number", "account, holder_id, amount, thing_id, item, object, provenance, cause, at",
	func(l *line) []any {
		return []any{&l.number, &l.kind, &l.holder, &l.amount, &l.thing, &l.item, &l.object, &l.provenance, &l.cause, stamp{&l.at}}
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
		b := bs[l.account]
		if b.account, b.amount = l.account, b.amount+l.amount; l.thing != 0 {
			hash := sha256.Sum256(fmt.Appendf(nil, "%d %s %s %s", l.thing, l.item, l.object, l.provenance))
			b.checksum += l.amount * int64(binary.BigEndian.Uint64(hash[:]))
		}
		bs[l.account] = b
	}
}

// things gives belongings, in packs and out of them, as the lines that would bring them in.
func (r *Reader) things(clause string, args ...any) []line {
	return collect(r, func(l *line) []any {
		l.amount = 1
		return []any{&l.kind, &l.holder, &l.thing, &l.item, &l.object, &l.provenance}
	}, `SELECT 'pack', hero_id, id, item, object, provenance FROM belongings WHERE server_id = $1 `+clause+`
		UNION ALL SELECT account, holder_id, id, item, object, provenance FROM held WHERE server_id = $1 `+clause, r.scoped(args)...)
}

// entering takes a belonging from wherever it is before it is put anywhere, so that it is
// never in two places, and enters what left an account and what came into one.
func (tx *Tx) entering(id BelongingID, cause Cause, at time.Time, put func()) {
	tx.touchGift(id)
	tx.endDropChoice(id)
	before := tx.things(`AND id = $2`, id)
	for _, l := range before {
		if l.kind == packAccount {
			tx.change(`DELETE FROM belongings WHERE server_id = $1 AND id = $2`, id)
		} else {
			tx.change(`DELETE FROM held WHERE server_id = $1 AND id = $2`, id)
		}
	}
	put()
	after := tx.things(`AND id = $2`, id)
	if slices.Equal(before, after) {
		return
	}
	for i := range before {
		before[i].amount = -1
	}
	tx.enter(cause, at, slices.Concat(before, after)...)
}

func (tx *Tx) enter(cause Cause, at time.Time, lines ...line) {
	last := tx.number(`SELECT COALESCE(MAX(number), 0) FROM ledger WHERE server_id = $1`)
	for i, l := range lines {
		l.number, l.cause, l.at = last+1+int64(i), cause, at
		ledger.put(tx, &l)
	}
}

// closeAccounts erases a hero's lines and balances. Their coins go back to the mint.
func (tx *Tx) closeAccounts(hero game.HeroID) {
	tx.MoveCoins(hero, Mint, tx.Purse(hero), outside, time.Time{})
	for _, kind := range []string{packAccount, purseAccount} {
		tx.change(`DELETE FROM ledger WHERE server_id = $1 AND holder_id = $2 AND account = $3`, hero, kind)
		tx.change(`DELETE FROM balances WHERE server_id = $1 AND holder_id = $2 AND account = $3`, hero, kind)
	}
}

// PruneLedger sums up to limit lines from before a time into their accounts' balances, and returns how many.
func (tx *Tx) PruneLedger(before time.Time, limit int) int {
	old, sums := ledger.list(tx.Reader, `AND at < $2 ORDER BY at, number LIMIT $3 + 0`, millis(before), limit), books{}
	for _, l := range old {
		if _, read := sums[l.account]; !read {
			sums[l.account], _ = balances.find(tx.Reader, `AND account = $2 AND holder_id = $3`, l.kind, l.holder)
		}
		sums.add(l)
		tx.change(`DELETE FROM ledger WHERE server_id = $1 AND number = $2`, l.number)
	}
	for _, sum := range sums {
		if sum.amount == 0 && sum.checksum == 0 {
			tx.change(`DELETE FROM balances WHERE server_id = $1 AND account = $2 AND holder_id = $3`, sum.kind, sum.holder)
		} else {
			balances.put(tx, &sum)
		}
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
