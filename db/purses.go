package db

import (
	"time"

	"troubadour/game"
)

type purse struct {
	hero  game.HeroID
	coins int
}

var purses = newTable("purses", "hero_id", "coins", func(p *purse) []any { return []any{&p.hero, &p.coins} })

// Purse is how many coins a hero has.
func (r *Reader) Purse(hero game.HeroID) int {
	p, _ := purses.find(r, `AND hero_id = $2`, hero)
	return p.coins
}

// Mint stands for the game itself, which every coin comes from and goes back to.
const Mint game.HeroID = 0

// MoveCoins takes coins from one purse to another, and enters both sides in the ledger.
func (tx *Tx) MoveCoins(from, to game.HeroID, coins int, cause Cause, at time.Time) {
	if coins == 0 {
		return
	}
	side := func(hero game.HeroID, amount int) line {
		if hero == Mint {
			return line{account: mint, amount: int64(amount)}
		}
		purses.put(tx, &purse{hero, tx.Purse(hero) + amount})
		return line{account: account{purseAccount, int64(hero)}, amount: int64(amount)}
	}
	tx.enter(cause, at, side(from, -coins), side(to, coins))
}

// Payment is coins that came into a purse or, below zero, left it.
type Payment struct {
	Coins int
	Cause Cause
	At    time.Time
}

// PaymentsOf lists the lines of a hero's purse that have yet to be pruned, oldest first.
func (r *Reader) PaymentsOf(hero game.HeroID) []Payment {
	return collect(r, func(p *Payment) []any { return []any{&p.Coins, &p.Cause, stamp{&p.At}} },
		`SELECT amount, cause, at FROM ledger WHERE server_id = $1 AND holder_id = $2 AND account = $3 ORDER BY number`, r.server, hero, purseAccount)
}
