// Package heroes_test plays what lasts between battles: heroes, levels and packs.
package heroes_test

import (
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

// newGame has the stages in testdata, and a Knight for each player.
func newGame(t *testing.T, players ...string) *bottest.Game {
	t.Helper()
	t.Parallel()
	library, err := content.Load("testdata")
	if err != nil {
		t.Fatal(err)
	}
	g := bottest.New(t, local.Options{Content: library})
	for _, player := range players {
		g.Do("%s: /hero create class:knight", player)
	}
	return g
}

func heroOf(tx *db.Tx, player string) db.Hero {
	hero, _ := tx.HeroOf(db.UserID(sandbox.UserID(player)))
	return hero
}

func packOf(g *bottest.Game, player string) (pack []db.Belonging) {
	g.InDB(func(tx *db.Tx) { pack = tx.Pack(heroOf(tx, player).ID) })
	return pack
}

func grant(g *bottest.Game, player string, things ...db.Belonging) {
	g.InDB(func(tx *db.Tx) {
		for _, thing := range things {
			thing.ID, thing.Hero = db.BelongingID(tx.NextID()), heroOf(tx, player).ID
			tx.PutBelonging(&thing)
		}
	})
}

func potion(name string, health int) db.Belonging {
	return db.Belonging{Object: &game.Object{Kind: game.Potion, Name: name, Health: health, MaxHealth: health}}
}

func wand(name string, uses int) db.Belonging {
	return db.Belonging{Object: &game.Object{Kind: game.MagicalWeapon, Name: name, Health: uses, MaxHealth: uses, Damage: 77}}
}

// sword is one that a Knight can wear, and that always rolls the given damage.
func sword(name string, damage int) db.Belonging {
	var item game.Item
	for _, worn := range content.Builtin().Class("knight").Kit {
		if worn.IsWeapon() {
			item = worn
		}
	}
	item.Name, item.Damage = name, game.Damage{Range: game.Range{Min: damage, Max: damage}}
	return db.Belonging{Item: &item}
}

func holds(pack []db.Belonging, name string) (n int) {
	for _, thing := range pack {
		if thing.Name() == name {
			n++
		}
	}
	return n
}
