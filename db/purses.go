package db

import (
	"time"

	"troubadour/game"
)

// Purse is a hero's coins.
type Purse struct {
	Hero   game.HeroID
	Coins  int
	Unpaid []int // stages that they cleared before there were coins
}

var purses = newTable("purses", "hero_id", "coins, unpaid", func(p *Purse) []any { return []any{&p.Hero, &p.Coins, asJSON(&p.Unpaid)} })

// Purse is empty for a hero who has never had a coin.
func (r *Reader) Purse(hero game.HeroID) Purse {
	p, _ := purses.find(r, `AND hero_id = $2`, hero)
	p.Hero = hero
	return p
}

// Mint stands for the game itself, which every coin comes from and goes back to.
const Mint game.HeroID = 0

// MoveCoins takes coins from one purse to another, and enters both sides in the ledger.
// It marks those purses' stages as paid for, so pay for them first.
func (tx *Tx) MoveCoins(from, to game.HeroID, coins int, cause Cause, at time.Time) {
	if coins == 0 {
		return
	}
	side := func(hero game.HeroID, amount int) line {
		if hero == Mint {
			return line{account: mint, amount: int64(amount)}
		}
		purses.put(tx, &Purse{Hero: hero, Coins: tx.Purse(hero).Coins + amount})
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
