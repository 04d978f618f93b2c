package inventory

import (
	"cmp"
	"slices"

	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Receipt is a thing that has come into a pack, and what was salvaged to make room for it.
type Receipt struct {
	Thing    db.Belonging
	Salvaged []db.Belonging
	Coins    int
}

// Salvage turns belongings into coins for a hero, and says how many.
func Salvage(w *work.Work, cause db.Cause, hero game.HeroID, things ...db.Belonging) (coins int) {
	for _, b := range things {
		coins += Value(appraised(w.Scope, b))
	}
	Destroy(w, cause, things...)
	Earn(w, cause, hero, coins)
	return coins
}

// HasRoom reports whether a pack can take one more thing and lose none.
func HasRoom(sc *work.Scope, hero game.HeroID) bool { return len(sc.Pack(hero)) < PackSize }

// Receive puts a new belonging in a pack, and makes room for it, though never at the cost of what is worn or to be kept.
func Receive(w *work.Work, cause db.Cause, hero db.Hero, b db.Belonging, keep func(db.Belonging) bool) Receipt {
	receipt := makeRoom(w, hero, keep)
	receipt.Thing = Make(w, cause, hero.ID, b)
	return receipt
}

func makeRoom(w *work.Work, hero db.Hero, keep func(db.Belonging) bool) Receipt {
	if HasRoom(w.Scope, hero.ID) {
		return Receipt{}
	}
	pack := PackOf(w.Scope, hero)
	weakest := pack.weakest(sift.Keep(pack.Things, func(b db.Belonging) bool { return !b.Worn && !keep(b) }))
	return Receipt{Salvaged: []db.Belonging{weakest}, Coins: Salvage(w, NoRoom, hero.ID, weakest)}
}

// weakest is what would be missed least: plain gear, then an upgrade, then an object, and last what is prized.
// Worth alone would rank a plain helm above the finest boots, so bonuses count before it.
func (p *Pack) weakest(spares []db.Belonging) db.Belonging {
	rank := func(b db.Belonging) (shelf, strength int) {
		switch {
		case b.Item == nil:
			return 2, 0
		case prized(b):
			return 3, bonuses(b.Item)
		case p.Merit(b) == db.Better:
			return 1, bonuses(b.Item)
		}
		return 0, bonuses(b.Item)
	}
	return slices.MinFunc(spares, func(a, b db.Belonging) int {
		shelfA, strengthA := rank(a)
		shelfB, strengthB := rank(b)
		return cmp.Or(shelfA-shelfB, strengthA-strengthB, p.worth(a)-p.worth(b))
	})
}

func bonuses(item *game.Item) int {
	b := item.Bonus
	return b.ATT + b.DEF + b.STR + b.ACC + b.INT + item.Damage.Plus
}

// prized is a trophy or tempered gear, which no sweep of the pack should take.
func prized(b db.Belonging) bool { return b.Origin == db.FromBoss || b.Tempered > 0 }

// WouldMiss reports whether a thing is worn, prized or an upgrade.
func (p *Pack) WouldMiss(b db.Belonging) bool { return b.Worn || prized(b) || p.Passes(Upgrades, b) }
