package inventory

import (
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

var farewells []func(*work.Work, db.Hero) error

// OnFarewell declares, from an area's init, what it does before a hero retires or is erased.
// They are still in their factions then. A hero who has retired comes by again if they are erased.
func OnFarewell(then func(*work.Work, db.Hero) error) { farewells = append(farewells, then) }

// Farewell lets each area settle what it holds for a hero.
func Farewell(w *work.Work, hero db.Hero) error {
	for _, then := range farewells {
		if err := then(w, hero); err != nil {
			return err
		}
	}
	return nil
}

// Forfeit destroys a retiring hero's pack and purse, so that retiring never pays.
func Forfeit(w *work.Work, hero game.HeroID) error {
	Destroy(w, Retired, w.Pack(hero)...)
	return Spend(w, Retired, hero, Coins(w.Scope, hero))
}
