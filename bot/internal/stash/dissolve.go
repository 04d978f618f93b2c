package stash

import (
	"slices"

	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// What a hero has put in a stash stays there when they go, and is never handed back to them.
func init() {
	inventory.OnFarewell(func(w *work.Work, hero db.Hero) error {
		for _, deposit := range w.DepositsOf(hero.ID) {
			w.Tx.DeleteDeposit(deposit.Belonging)
		}
		return nil
	})
}

// Dissolution counts what became of the things in a deleted faction's stash.
type Dissolution struct{ HandedOut, Destroyed int }

// Dissolve empties the stash of a faction that is about to be deleted. Each thing goes to whoever put it in or else to the
// founder, a member, or anyone else who put one in. It is destroyed only if all of those have retired or been erased.
func Dissolve(w *work.Work, f db.Faction) (d Dissolution) {
	things := w.HeldIn(holdingOf(f.ID))
	if len(things) == 0 {
		return d
	}
	donors, heirs := make([]game.HeroID, len(things)), []game.HeroID{f.Founder}
	for i, thing := range things {
		deposit, _ := w.Deposit(thing.ID)
		donors[i] = deposit.Hero
	}
	for _, tie := range w.MemberTies(f.ID, 0, 1) {
		heirs = append(heirs, tie.Hero)
	}
	var notices []db.Notice
	for i, thing := range things {
		w.Tx.DeleteDeposit(thing.ID)
		heir, found := firstPlaying(w.Scope, slices.Concat(donors[i:i+1], heirs, donors))
		if !found {
			inventory.Destroy(w, unclaimed, thing)
			d.Destroyed++
			continue
		}
		market.Deliver(w, handedOut, thing, heir)
		w.Tx.RecordTrade(db.Trade{Kind: db.HandedOutTrade, To: heir.ID, Faction: f.ID, Thing: thing.Name(), At: w.Now})
		d.HandedOut++
		if told := slices.IndexFunc(notices, func(n db.Notice) bool { return n.Hero == heir.ID }); told >= 0 {
			notices[told].Amount++
		} else {
			notices = append(notices, db.Notice{Hero: heir.ID, Kind: db.HandedOutNotice, Belonging: thing.ID, Amount: 1})
		}
	}
	for _, notice := range notices {
		w.Tell(notice)
	}
	return d
}

func firstPlaying(sc *work.Scope, ids []game.HeroID) (db.Hero, bool) {
	for _, id := range ids {
		if hero, exists := sc.Hero(id); exists && hero.RetiredAt.IsZero() {
			return hero, true
		}
	}
	return db.Hero{}, false
}

// Count is how many things a faction's stash holds.
func Count(sc *work.Scope, faction game.FactionID) int {
	return len(sc.HeldIn(holdingOf(faction)))
}
