package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

func TestASealedOrderIsSecretAndCanBeChangedUntilTheLastIsIn(t *testing.T) {
	b := arena(t, `R . . K`)
	b.Order("R", from("C1", guard))
	b.Order("R", attack(b.Ref("K")))
	b.Do(move(1, "B1"))
	b.Expect(`R . . K`)
	equal(t, "events", b.Events, nil)
	equal(t, "own view", b.SeenBy(1).Hero(1).Sealed, from("B1", attack(b.Ref("K"))))
	equal(t, "rival's view", b.SeenBy(2).Hero(1).Sealed, game.Order{})
	equal(t, "dice", b.SeenBy(1).Dice, game.Dice{})
	b.Order("K", pass)
	b.Expect(`. R . K`)
	expectHealth(t, b, healths{"K": 950})
}

func TestASealedOrderKeepsOnlyWhatItsVerbReads(t *testing.T) {
	b := arena(t, `R K`)
	junk := game.Ref{Kind: '?', N: -1}
	b.Order("R", game.Order{Verb: game.Pass, Target: junk, Object: junk, At: grid.Cell{Col: 99}, Spell: "x", Amount: 3, Factions: []game.FactionID{1}})
	equal(t, "sealed", b.Fighter("R").Sealed, from("A1", pass))
}

func TestMovesAndGuardsComeBeforeActionsAndActionsGoInSeatOrder(t *testing.T) {
	b := arena(t, `R M . K`)
	b.Order("K", from("C1", guard))
	b.Order("M", cast(gametest.Bolt, b.Ref("K")))
	b.Order("R", attack(b.Ref("K")))
	equal(t, "events", kinds(b.Events), []game.EventKind{game.Moved, game.Guarded, game.Struck, game.Struck, game.RoundBegan})
	equal(t, "attackers", actors(b.EventsOf(game.Struck)), []string{"h1", "h2"})
	expectHealth(t, b, healths{"K": 920})
}

func TestAHeroKilledEarlierInTheRoundDoesNotAct(t *testing.T) {
	b := arena(t, `R R K`)
	b.Fighter("R2").Health = 1
	b.Order("R2", attack(b.Ref("R")))
	round(b, "R", attack(b.Ref("R2")))
	expectHealth(t, b, healths{"R": 1000, "R2": 0})
}

func TestTheEarlierSeatGetsAContestedCellAndTheOtherTakesTheNearestFreeOne(t *testing.T) {
	for first, want := range map[game.Seat]string{1: `. . . R M K`, 2: `. . . K M R`} {
		b := arena(t, `K R M . . .`)
		b.First = first
		b.Order("K", from("F1", pass))
		b.Order("R", from("F1", pass))
		b.Order("M", from("E1", pass))
		b.Expect(want)
	}
}

func TestAMeleeAttackerChargesATargetWhoMovedAway(t *testing.T) {
	b := arena(t, `K R . . . .`)
	b.Order("K", attack(b.Ref("R")))
	b.Order("R", from("E1", pass))
	b.Expect(`. . . K R .`)
	expectHealth(t, b, healths{"R": 930})
}

func TestAnAttackerWithNoCellToChargeToGuards(t *testing.T) {
	b := arena(t, `K R # .`)
	b.Order("K", attack(b.Ref("R")))
	b.Order("R", from("D1", pass))
	equal(t, "events", kinds(b.Events)[1:3], []game.EventKind{game.Failed, game.Guarded})
	expectHealth(t, b, healths{"R": 1000})
}

func TestAnImpossibleActionCostsNothingAndTheStandingOrderIsPlayedFromTheSameCell(t *testing.T) {
	for standing, want := range map[game.Standing]game.EventKind{game.StandFight: game.Struck, game.StandGuard: game.Guarded} {
		b := arena(t, `K . M R # .`)
		b.Fighter("M").Standing, b.Fighter("M").Mana = standing, 0
		wand := carry(b, "M", gametest.Wand(1, 2, 500, 1))
		b.Order("M", zap(wand, b.Ref("R")))
		round(b, "R", from("F1", pass))
		b.Expect(`K . M . # R`)
		equal(t, "why", b.EventsOf(game.Failed)[0].Refusal.Code, game.LineBlocked)
		equal(t, "charges", b.Fighter("M").Objects[0].Health, 1)
		instead := b.EventsOf(want)[0]
		equal(t, "actor", instead.Actor, b.Ref("M"))
		equal(t, "marked as played for them", instead.Auto, true)
	}
}

func TestAGuardWhoseWardMovedAwayGuardsAlone(t *testing.T) {
	b := arena(t, `K M . R`)
	b.Ally(1, "K", "M")
	b.Order("K", shield(b.Ref("M")))
	b.Order("M", from("C1", pass))
	b.Order("R", attack(b.Ref("K")))
	equal(t, "ward", b.EventsOf(game.Guarded)[0].Target, game.Ref{})
	expectHealth(t, b, healths{"K": 1000})
}

func TestASealedHealCanAnswerABlowOfTheSameRound(t *testing.T) {
	b := arena(t, `R C`)
	b.Order("C", heal(b.Ref("C")))
	b.Order("R", attack(b.Ref("C")))
	equal(t, "healed", b.EventsOf(game.Healed)[0].Amount, 80)
}

func TestASealedAreaSpellCanBeAimedWhereARivalMightGo(t *testing.T) {
	b := arena(t, `M K . . . .`)
	b.Order("M", blast("F1"))
	b.Order("K", from("E1", pass))
	expectHealth(t, b, healths{"K": 900})
}

func TestACellChosenByAMoveIsKeptWhenTheSealedOrderIsChanged(t *testing.T) {
	b := arena(t, `K . . . . R`)
	b.Order("K", guard)
	b.Do(move(1, "B1"))
	b.Order("K", attack(b.Ref("R")))
	equal(t, "cell", b.Standpoint(1), cell("B1"))
	equal(t, "a rival sees that it was chosen", b.SeenBy(2).Hero(1).Placed, false)
}
