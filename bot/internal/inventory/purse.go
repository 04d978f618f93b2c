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
func Coins(sc *work.Scope, hero game.HeroID) int { return sc.Purse(hero) }

// Afford refuses a hero who has too few coins for a price.
func Afford(sc *work.Scope, hero game.HeroID, price int) error {
	if has := Coins(sc, hero); has < price {
		return &answer.Refusal{Reason: TooFewCoins, Number: price, Next: has}
	}
	return nil
}

// Earn makes coins for a hero.
func Earn(w *work.Work, cause db.Cause, hero game.HeroID, coins int) {
	w.Tx.MoveCoins(db.Mint, hero, coins, cause, w.Now)
}

// Spend takes coins out of the game, or refuses a hero who has too few.
func Spend(w *work.Work, cause db.Cause, hero game.HeroID, price int) error {
	return Pay(w, cause, hero, db.Mint, price, 0)
}

// Pay takes a price from one hero and gives it to another, less a fee that leaves the game.
func Pay(w *work.Work, cause db.Cause, from, to game.HeroID, price, fee int) error {
	if err := Afford(w.Scope, from, price); err != nil {
		return err
	}
	w.Tx.MoveCoins(from, to, price, cause, w.Now)
	w.Tx.MoveCoins(to, db.Mint, fee, marketFee, w.Now)
	return nil
}
