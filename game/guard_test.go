package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestGuardAddsDEFToACUntilTheRoundEnds(t *testing.T) {
	b := raid(t, `K . . . a`)
	b.Order("K", guard)
	expectHealth(t, b, healths{"K": 1000 - (150 - 50 - 80)})
	b.Order("K", pass)
	expectHealth(t, b, healths{"K": 980 - (150 - 50)})
}

func TestGuardTakesThePlaceOfCover(t *testing.T) {
	b := raid(t, `K # a`)
	b.Order("K", guard)
	expectHealth(t, b, healths{"K": 980})
}

func TestGuardDoesNothingAgainstMagic(t *testing.T) {
	b := arena(t, `M K R`)
	b.Ally(1, "K", "R")
	b.Order("K", shield(b.Ref("R")))
	round(b, "M", cast(gametest.Bolt, b.Ref("R")))
	b.Order("K", guard)
	round(b, "M", cast(gametest.Bolt, b.Ref("K")))
	expectHealth(t, b, healths{"K": 920, "R": 920, "M": 1000})
}

func TestAGuardWhoSurvivesAMeleeBlowStrikesBack(t *testing.T) {
	b := raid(t, `K g`)
	b.Order("K", guard)
	expectHealth(t, b, healths{"K": 980, "g": 300 - 91})
	equal(t, "counter", b.EventsOf(game.Struck)[1].Blow.Counter, true)
}

func TestAGuardStrikesBackNeitherAtAShotNorWhenKilled(t *testing.T) {
	for _, board := range []string{`K a`, `K o`} {
		b := raid(t, board)
		b.Order("K", guard)
		equal(t, board, actors(b.EventsOf(game.Struck)), []string{"m1"})
	}
}

func TestAGuardWithABowStrikesBackBareHanded(t *testing.T) {
	b := raid(t, `R g`)
	b.Fighter("R").Outfit.Damage = game.Damage{Range: gametest.Exactly(500), Plus: 9}
	b.Order("R", guard)
	blow := b.EventsOf(game.Struck)[1].Blow
	if blow.Reach != game.Melee || blow.Skill != 10 || blow.Plus != 0 || blow.Roll < 5 || blow.Roll > 15 {
		t.Errorf("struck back with %+v, want STR and a roll of 5-15", blow)
	}
}

func TestAGuardNamesOnlyANeighbouringAlly(t *testing.T) {
	b := arena(t, `K . R M`)
	b.RefusesOrder("K", shield(b.Ref("M")), game.GuardsNonAlly)
	b = raid(t, `K . R d`)
	b.RefusesOrder("K", shield(b.Ref("d")), game.GuardsNonAlly)
	b.RefusesOrder("K", from("A1", shield(b.Ref("R"))), game.OutOfReach)
	b.Order("K", shield(b.Ref("R")))
	b.Expect(`. K R d`)
}

func TestAGuardTakesTheMeleeAndRangedBlowsMeantForTheirWard(t *testing.T) {
	b := arena(t, `
		K M K2
		. . R`)
	b.Ally(1, "K", "M")
	b.Fighter("K").Outfit.AC = 0
	b.Order("K", shield(b.Ref("M")))
	b.Order("K2", attack(b.Ref("M")))
	round(b, "R", attack(b.Ref("M")))
	// The other Knight is too far from the guard to be struck back.
	expectHealth(t, b, healths{"M": 1000, "K": 960, "K2": 1000})
	equal(t, "meant for", b.EventsOf(game.Struck)[0].Blow.Meant, b.Seat("M"))
}

func TestAGuardStrikesBackForAWardIfTheAttackerIsBesideThem(t *testing.T) {
	b := arena(t, `
		K M
		. C`)
	b.Ally(1, "K", "M")
	b.Order("K", shield(b.Ref("M")))
	round(b, "C", attack(b.Ref("M")))
	expectHealth(t, b, healths{"M": 1000, "K": 1000, "C": 920})
}

func TestAWardWhoWalksAwayIsNotProtected(t *testing.T) {
	b := raid(t, `K M . a`)
	b.Fighter("K").Outfit.AC = 500
	b.Order("K", shield(b.Ref("M")))
	b.Order("M", from("C1", pass))
	expectHealth(t, b, healths{"M": 850})
}

func TestABlowIsRedirectedOnceToTheEarliestGuard(t *testing.T) {
	b := raid(t, `K M C R a`)
	for _, immune := range []string{"K", "C", "R"} {
		b.Fighter(immune).Outfit.AC = 500
	}
	b.Order("R", shield(b.Ref("C")))
	b.Order("C", shield(b.Ref("M")))
	b.Order("K", shield(b.Ref("M")))
	b.Order("M", pass)
	equal(t, "struck", b.EventsOf(game.Struck)[0].Target, b.Ref("C"))
}

func TestAFallenGuardProtectsNobody(t *testing.T) {
	b := arena(t, `K M R R`)
	b.Ally(1, "K", "M")
	b.Fighter("K").Health, b.Fighter("K").Outfit.AC = 1, 0
	b.Order("K", shield(b.Ref("M")))
	b.Order("R", attack(b.Ref("M")))
	round(b, "R2", attack(b.Ref("M")))
	expectHealth(t, b, healths{"K": 0, "M": 900})
}

func TestABlowIsNeverRedirectedToAnAllyOfTheAttacker(t *testing.T) {
	b := arena(t, `K M R`)
	b.Ally(1, "K", "M")
	b.Ally(2, "K", "R")
	b.Order("K", shield(b.Ref("M")))
	round(b, "R", attack(b.Ref("M")))
	expectHealth(t, b, healths{"K": 1000, "M": 900})
}
