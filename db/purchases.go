package db

import "troubadour/game"

// Purchases are what a hero bought on the last day that they bought from the shop.
type Purchases struct {
	Hero  game.HeroID
	Day   Day
	Wares []int // by their places in that day's stock
}

var purchases = newTable("purchases", "hero_id", "day, wares", func(p *Purchases) []any { return []any{&p.Hero, &p.Day, asJSON(&p.Wares)} })

// PurchasesOf has no wares for a hero who has never bought one.
func (r *Reader) PurchasesOf(hero game.HeroID) Purchases {
	p, _ := purchases.find(r, `AND hero_id = $2`, hero)
	return p
}

// PutPurchases replaces a hero's.
func (tx *Tx) PutPurchases(p *Purchases) { purchases.put(tx, p) }
