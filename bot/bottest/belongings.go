package bottest

import (
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
)

// HeroOf is a player's hero, or the zero Hero.
func HeroOf(tx *db.Tx, player string) db.Hero {
	hero, _ := tx.HeroOf(db.UserID(sandbox.UserID(player)))
	return hero
}

// Pack lists what a player owns.
func (g *Game) Pack(player string) (pack []db.Belonging) {
	g.InDB(func(tx *db.Tx) { pack = tx.Pack(HeroOf(tx, player).ID) })
	return pack
}

// Grant puts things in a player's pack.
func (g *Game) Grant(player string, things ...db.Belonging) {
	g.InDB(func(tx *db.Tx) {
		for _, thing := range things {
			thing.ID, thing.Hero = db.BelongingID(tx.NextID()), HeroOf(tx, player).ID
			tx.PutBelonging(&thing)
		}
	})
}

// Potion is a full one, to grant.
func Potion(name string, health int) db.Belonging {
	return db.Belonging{Object: &game.Object{Kind: game.Potion, Name: name, Health: health, MaxHealth: health}}
}

// Wand is a magical weapon that deals 77 damage, to grant.
func Wand(name string, uses int) db.Belonging {
	return db.Belonging{Object: &game.Object{Kind: game.MagicalWeapon, Name: name, Health: uses, MaxHealth: uses, Damage: 77}}
}
