// Package heroes_test plays what lasts between battles: heroes, levels and packs.
package heroes_test

import (
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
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
