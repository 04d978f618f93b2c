package market

import (
	"cmp"
	"slices"

	"troubadour/bot/internal/work"
	"troubadour/db"
)

// logPage is how many trades a page of a log lists.
const logPage = 10

// Dealing is a trade with those who took part. One who has been erased, or a faction that has been deleted, is zero.
type Dealing struct {
	db.Trade
	Giver, Receiver db.Hero
	Stash           db.Faction
}

// Log is a page of trades, newest first.
type Log struct {
	Dealings    []Dealing
	First, More bool
}

func dealingsOf(sc *work.Scope, trades []db.Trade) (dealings []Dealing) {
	for _, t := range trades {
		d := Dealing{Trade: t}
		d.Giver, _ = sc.Hero(t.From)
		d.Receiver, _ = sc.Hero(t.To)
		d.Stash, _ = sc.Faction(t.Faction)
		dealings = append(dealings, d)
	}
	return dealings
}

// LogOf is the page before a trade, or for 0 the first, of what a query lists.
func LogOf(sc *work.Scope, before db.TradeID, list func(before db.TradeID, limit int) []db.Trade) Log {
	trades := list(cmp.Or(before, newest), logPage+1)
	return Log{dealingsOf(sc, trades[:min(len(trades), logPage)]), before == 0, len(trades) > logPage}
}

// TradesOf lists what some heroes have had and parted with before a trade, newest first.
func TradesOf(sc *work.Scope, heroes []db.Hero, before db.TradeID, limit int) (trades []db.Trade) {
	for _, hero := range heroes {
		trades = slices.Concat(trades, sc.TradesFrom(hero.ID, before, limit), sc.TradesTo(hero.ID, before, limit))
	}
	slices.SortFunc(trades, func(a, b db.Trade) int { return cmp.Compare(b.ID, a.ID) })
	return trades[:min(len(trades), limit)]
}

// Prune deletes a batch of old trades, and reports whether there may be more.
func Prune(w *work.Work) (more bool) {
	const batch = 500
	return w.Tx.ForgetTrades(w.Now.Add(-TradeLife), batch) == batch
}
