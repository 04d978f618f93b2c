package inventory

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// TooFewCoins refuses a price. Its Number is the price, and its Next the purse.
const TooFewCoins answer.Reason = "too_few_coins"

// Coins is what a hero has to spend.
func Coins(sc *work.Scope, hero game.HeroID) int {
	purse := sc.Purse(hero)
	return purse.Coins + backPay(purse)
}

// settle mints a hero's back pay, which every change to their purse must do first.
func settle(w *work.Work, hero game.HeroID) {
	w.Tx.MoveCoins(db.Mint, hero, backPay(w.Purse(hero)), pastStages, w.Now)
}

// Earn makes coins for a hero.
func Earn(w *work.Work, cause db.Cause, hero game.HeroID, coins int) {
	if coins > 0 {
		settle(w, hero)
		w.Tx.MoveCoins(db.Mint, hero, coins, cause, w.Now)
	}
}

// Spend takes coins out of the game, or refuses a hero who has too few.
func Spend(w *work.Work, cause db.Cause, hero game.HeroID, price int) error {
	if has := Coins(w.Scope, hero); has < price {
		return &answer.Refusal{Reason: TooFewCoins, Number: price, Next: has}
	}
	if price > 0 {
		settle(w, hero)
		w.Tx.MoveCoins(hero, db.Mint, price, cause, w.Now)
	}
	return nil
}

// Pay takes a price from one hero and gives it to another, less a fee that leaves the game.
func Pay(w *work.Work, cause db.Cause, from, to game.HeroID, price, fee int) error {
	if err := Spend(w, cause, from, price); err != nil {
		return err
	}
	Earn(w, cause, to, price-fee)
	return nil
}
