package db

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

func (a account) String() string {
	switch HoldingKind(a.kind) {
	case OnOffer:
		return fmt.Sprintf("offer %d", a.holder)
	case InStash:
		return fmt.Sprintf("the stash of faction %d", a.holder)
	}
	return fmt.Sprintf("the %s of hero %d", a.kind, a.holder)
}

// BalanceLedger gives a fault for each account that does not hold exactly what the ledger says,
// for a thing that is in two places, and for coins that the mint does not account for.
func (r *Reader) BalanceLedger() (faults []error) {
	entered, held := books{}, books{}
	for _, b := range balances.list(r, ``) {
		entered[b.account] = b
	}
	entered.add(ledger.list(r, ``)...)
	issued, circulating := -entered[mint].amount, int64(0)
	delete(entered, mint)

	seen := map[BelongingID]bool{}
	for _, l := range r.things(``) {
		if held.add(l); seen[l.thing] {
			faults = append(faults, fmt.Errorf("belonging %d is in two places", l.thing))
		}
		seen[l.thing] = true
	}
	for _, p := range purses.list(r, `ORDER BY hero_id`) {
		if held.add(line{account: account{purseAccount, int64(p.hero)}, amount: int64(p.coins)}); p.coins < 0 {
			faults = append(faults, fmt.Errorf("the purse of hero %d is overdrawn", p.hero))
		}
		circulating += int64(p.coins)
	}
	if circulating != issued {
		faults = append(faults, fmt.Errorf("the purses hold %d coins, and the mint accounts for %d", circulating, issued))
	}
	return append(faults, entered.against(held)...)
}

func (bs books) against(held books) (faults []error) {
	all := maps.Clone(bs)
	maps.Copy(all, held)
	for _, a := range slices.SortedFunc(maps.Keys(all), func(a, b account) int { return cmp.Or(cmp.Compare(a.holder, b.holder), cmp.Compare(a.kind, b.kind)) }) {
		switch want, got := bs[a], held[a]; {
		case got.amount != want.amount:
			faults = append(faults, fmt.Errorf("%s holds %d, and the ledger accounts for %d", a, got.amount, want.amount))
		case got.checksum != want.checksum:
			faults = append(faults, fmt.Errorf("%s holds other things than the ledger accounts for", a))
		}
	}
	return faults
}
