package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestAnAreaSpellHitsEveryEnemyInTheAreaAndNothingElse(t *testing.T) {
	b := raid(t, `
		. . r K r .
		M . + . ! r
		. . r . . .`)
	b.Order("M", from("A2", blast("D2")))
	b.Expect(`
		. . . K . .
		M . + . ! r3
		. . . . . .`)
	expectHealth(t, b, healths{"K": 1000, "+": 500, "!": 100})
	equal(t, "mana", b.Fighter("M").Mana, 60)
}

func TestAnAreaSpellSparesAnEnemyWithNoLineToTheCaster(t *testing.T) {
	b := raid(t, `
		M . . . r
		. . . # r
		. . . . .`)
	b.Order("M", from("A1", cast(gametest.Fireball, b.Ref("r"))))
	b.Expect(`
		M . . . .
		. . . # r2
		. . . . .`)
}

func TestAnAreaSpellSparesAnEnemyWithNoLineToItsCentre(t *testing.T) {
	b := raid(t, `
		. . . M .
		. r # . .
		. # r . .`)
	equal(t, "the caster sees the far rat", b.Board().Sight(cell("D1")).Has(cell("B2")), true)
	b.Order("M", from("D1", cast(gametest.Fireball, b.Ref("r2"))))
	expectHealth(t, b, healths{"r": 1, "r2": 0})
}

func TestAnAreaSpellNeedsALineToItsCentreAndAnEnemyToHit(t *testing.T) {
	b := raid(t, `M . # . ~ d`)
	b.RefusesOrder("M", from("A1", blast("E1")), game.LineBlocked)
	b.RefusesOrder("M", blast("B1"), game.EmptyArea)
	b.RefusesOrder("M", blast("C1"), game.NotFloor)
	b.RefusesOrder("M", blast("J9"), game.OffBoard)
	b.Order("M", blast("E1"))
	b.Expect(`. . # M ~ d`)
	expectHealth(t, b, healths{"d": 4900})
}

func TestOptionsOfferACentreBetweenTwoEnemies(t *testing.T) {
	b := raid(t, `M . . d . d`)
	var hits []int
	for _, option := range b.Options(1) {
		if option.Order.At == cell("E1") {
			hits = append(hits, len(option.From(cell("A1")).Effects))
		}
	}
	equal(t, "enemies caught", hits, []int{2})
}
