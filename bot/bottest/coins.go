package bottest

import "troubadour/db"

// Coins is what a player has to spend.
func (g *Game) Coins(player string) (coins int) {
	g.InDB(func(tx *db.Tx) { coins = tx.Purse(HeroOf(tx, player).ID) })
	return coins
}

// GrantCoins adds to a player's purse.
func (g *Game) GrantCoins(player string, coins int) {
	g.InDB(func(tx *db.Tx) { tx.MoveCoins(db.Mint, HeroOf(tx, player).ID, coins, "outside", g.Bot.Now()) })
}
