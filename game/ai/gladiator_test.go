package ai_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestGladiatorTakesTheHillWhenTheRoundsWillRunOut(t *testing.T) {
	b := gametest.Arena(t, `R . . ^ . K`, gametest.Rounds(3))
	if order := choose(t, b, "R", game.Attack); order.From != gametest.Cell("D1") {
		t.Fatalf("shot from %s", order.From)
	}
}

func TestGladiatorFightsRatherThanSitsOnAHill(t *testing.T) {
	b := gametest.Arena(t, `K ^ . . . M`, gametest.Rounds(3))
	choose(t, b, "K", game.Attack)
}

func TestGladiatorFinishesADyingRivalAndSparesAnAlly(t *testing.T) {
	b := gametest.Arena(t, `R . M . M . M`)
	b.Ally(1, "R", "M")
	b.Fighter("M").Health, b.Fighter("M3").Health = 10, 50
	aims(t, b, choose(t, b, "R", game.Attack), "M3")
}

func TestRangerLeavesTheSightOfACaster(t *testing.T) {
	b := gametest.Arena(t, `
		M . . . # .
		. . . R # .
		. . . . # .
		# # . . . .`)
	if order := choose(t, b, "R", game.Attack); order.From.Col != 6 {
		t.Fatalf("shot from %s", order.From)
	}
}
