package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

// guessing is an arena under the newest rules, whose spell takes 40%.
func guessing(setup *game.Setup) {
	gametest.Tactics(setup)
	setup.Guess = arenaSpell()
}

func arenaSpell() *game.Ability {
	return &game.Ability{ID: "guess", Aim: game.AtArea, Reach: game.Ranged, Effects: []game.AbilityEffect{{Kind: game.DamageEffect, Percent: 40}}}
}

func guessAt(cell string) game.Order {
	return game.Order{Verb: game.Invoke, Ability: "guess", At: gametest.Cell(cell)}
}

func passOn(cell string) game.Order { return game.Order{Verb: game.Pass, From: gametest.Cell(cell)} }

const duelGround = `
	K . . .
	. . # #
	. . # .
	. . . R`

func TestTheQuartersShareOutEveryBoard(t *testing.T) {
	for board, want := range map[string]int{duelGround: 4, "K . R": 2, "K . #\n. R .\n. . .": 4, "K . #\n. R #\n. . .": 3} {
		b := arena(t, board, guessing)
		var all grid.Set
		for _, q := range b.Quarters() {
			equal(t, "a centre within, and no overlap", q.Cells.Has(q.Centre) && all.Intersect(q.Cells).Empty(), true)
			all = all.Union(q.Cells)
		}
		equal(t, "quarters", len(b.Quarters()), want)
		equal(t, "floor left out", b.Board().Floor().Minus(all).Len(), 0)
	}
}

func TestAGuessStrikesOnlyARivalWhoEndsTheirMoveInItsQuarter(t *testing.T) {
	for to, health := range map[string]int{"D4": 600, "D3": 600, "B4": 1000, "D1": 1000} {
		b := arena(t, duelGround, guessing)
		b.Order("K", guessAt("C4"))
		b.Order("R", passOn(to))
		expectHealth(t, b, healths{"R": health, "K": 1000})
	}
}

func TestAGuessAtARivalIsAimedWhereTheyStandAndDoesNotFollow(t *testing.T) {
	b := arena(t, duelGround, guessing)
	b.Order("K", b.Invoke("guess", "R"))
	b.Order("R", passOn("A4"))
	expectHealth(t, b, healths{"R": 1000})
	b.RefusesOrder("K", guessAt("J9"), game.OffBoard)
	b.RefusesOrder("K", b.Invoke("guess", ""), game.NoTarget)
}

func TestAGuessFindsAChargerWhereTheyChoseToBe(t *testing.T) {
	b := arena(t, duelGround, guessing)
	charge := attack(b.Ref("R"))
	charge.From = gametest.Cell("A1")
	equal(t, "the charge is an option", worksNow(b.State, 1, charge), true)
	b.Order("K", charge)
	b.Order("R", guessAt("D4"))
	expectHealth(t, b, healths{"K": 1000, "R": 930})
}

func TestEveryGuessIsPreviewedAsIfTheRivalWereThere(t *testing.T) {
	b, guesses := arena(t, duelGround, guessing), 0
	b.Fighter("R").Health = 300
	for _, option := range b.Options(1) {
		if b.IsGuess(option.Order.Ability) {
			guesses++
			effects := option.From(gametest.Cell("A1")).Effects
			equal(t, "effects", effects, []game.Effect{{Kind: game.DamageEffect, Target: b.Ref("R"), Health: 300, Amount: gametest.Exactly(400), IfThere: true}})
			equal(t, "a sure kill", effects[0].Kills(), false)
		}
	}
	equal(t, "guesses", guesses, 4)
}

func TestRivalsShareAGuessAlliesAreSparedAndNobodySuffersTwoInARound(t *testing.T) {
	b := arena(t, "K C . . .  .\nR M . . K2 R2\n. . . . . .\n. . . . . .", guessing)
	b.Ally(1, "K2", "R2", "K", "C")
	for range 2 {
		b.Order("K2", guessAt("A1"))
		b.Order("R2", guessAt("A1"))
		b.FinishRound()
	}
	expectHealth(t, b, healths{"K": 1000, "C": 1000, "R": 600, "M": 600})
}

func TestAHeroHealsOrDrinksOnceInAnArena(t *testing.T) {
	heal, drink := game.Order{Verb: game.Heal}, game.Order{Verb: game.Use, Object: game.FixtureAt(0)}
	for _, first := range []game.Order{heal, drink} {
		b := arena(t, `C + . K`, guessing)
		b.Fighter("C").Health = 600
		b.Order("C", first)
		b.FinishRound()
		b.RefusesOrder("C", heal, game.HealedOnce)
		b.RefusesOrder("C", drink, game.HealedOnce)
	}
}

func TestAStunCostsARivalTheirActionWhoeverIsFirst(t *testing.T) {
	b := arena(t, `R . C`, guessing)
	b.Order("R", guessAt("C1"))
	b.Order("C", b.Invoke(gametest.Dazzle, "R"))
	expectHealth(t, b, healths{"C": 1000})
}

func TestAnEarlyAbilityThatFailsLeavesTheStandingOrderUntilItsTurn(t *testing.T) {
	b := arena(t, "M . . K\n. . . .", guessing)
	b.Order("M", game.Order{Verb: game.Invoke, Ability: gametest.IceWall, At: gametest.Cell("C1")})
	guess := guessAt("A1")
	guess.From = gametest.Cell("C1")
	b.Order("K", guess)
	blows := b.EventsOf(game.Struck)
	equal(t, "who struck", []game.Ref{blows[0].Actor, blows[1].Actor}, []game.Ref{b.Ref("K"), b.Ref("M")})
}

func TestAWhimIsItsHerosSecretAndNewEachRound(t *testing.T) {
	b := arena(t, duelGround, guessing)
	first, seen := b.Hero(1).Whim, b.SeenBy(1)
	equal(t, "whims seen", []uint32{seen.Hero(1).Whim, seen.Hero(2).Whim}, []uint32{first, 0})
	b.FinishRound()
	equal(t, "the same again", b.Hero(1).Whim == first, false)
}

func TestPlacingsFollowTheOrderOfFallingAndLeaving(t *testing.T) {
	b := arena(t, `R K M C R2`, guessing, gametest.Rounds(1))
	b.Fighter("M").Health, b.Fighter("R2").Health = 1, 500
	b.Do(game.Action{Kind: game.DoLeave, Seat: b.Seat("C")})
	b.Fighter("K").Health = 700
	b.Order("R", attack(b.Ref("M")))
	b.FinishRound()
	equal(t, "placings", []int{b.Placing(1), b.Placing(2), b.Placing(3), b.Placing(4), b.Placing(5)}, []int{1, 2, 4, 5, 3})
}

func TestAnArenaWithAnEscortStartsAtOnceAgainstThem(t *testing.T) {
	b := gametest.Lobby(t, `K . _`, guessing, func(setup *game.Setup) { setup.Stage.Escort = []game.Hero{gametest.Hero(0, "mage")} })
	equal(t, "phase", b.Phase, game.Playing)
	b.Order("K", attack(b.Ref("M")))
	equal(t, "the seat to be played", b.Unattended(), b.Seat("M"))
}

func TestACasterStepsAsideForALineButDeepCoverStillHides(t *testing.T) {
	for to, health := range map[string]int{"C1": 920, "E3": 1000} {
		b := arena(t, "M # . . .\n. . . # #\n. K . # .", guessing)
		b.Order("M", game.Order{Verb: game.Cast, Spell: gametest.Bolt, Target: b.Ref("K"), From: gametest.Cell("A1")})
		b.Order("K", passOn(to))
		expectHealth(t, b, healths{"K": health})
	}
}
