package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

func TestBattlesAreFoughtOnGridsWhereCoverWaterAndPiecesBlockStanding(t *testing.T) {
	b := raid(t, `K # ~ R + d .`)
	for at, why := range map[string]game.Code{
		"B1": game.NotFloor, "C1": game.NotFloor, "D1": game.CellTaken, "E1": game.CellTaken, "F1": game.CellTaken, "A2": game.OffBoard,
	} {
		b.Refuses(move(1, at), why)
		b.RefusesOrder("K", from(at, pass), why)
	}
}

func TestAtTheStartOfEachRoundAHeroMayMoveAnywhereOnTheBoard(t *testing.T) {
	b := raid(t, `
		K # . ~ .
		# # d ~ ^`)
	expectReach(t, b, "K", pass, `
		x # x ~ x
		# # . ~ x`)
	b.Order("K", from("E2", pass))
	b.Order("K", from("C1", pass))
	b.Expect(`
		. # K ~ .
		# # d ~ ^`)
}

func TestAHeroMayChangeTheMoveUntilTheyAct(t *testing.T) {
	b := raid(t, `K . . R d`)
	b.Do(move(1, "B1"))
	b.Refuses(move(2, "B1"), game.CellTaken)
	b.Do(move(1, "C1"))
	b.Order("K", pass)
	b.Expect(`. . K R d`)
	equal(t, "moves", b.EventsOf(game.Moved), []game.Event{{Kind: game.Moved, Actor: b.Ref("K"), From: cell("A1"), To: cell("C1")}})
	b.Refuses(move(1, "B1"), game.AlreadyActed)
}

func TestPlayIsInTurnsOfOneActionEachInAnyOrderAndThenTheMobsAct(t *testing.T) {
	b := raid(t, `K R . a a`)
	b.Order("R", pass)
	equal(t, "events", kinds(b.Events), []game.EventKind{game.Passed})
	b.RefusesOrder("R", pass, game.AlreadyActed)
	b.Order("K", pass)
	equal(t, "events", kinds(b.Events), []game.EventKind{game.Passed, game.Struck, game.Struck, game.RoundBegan})
	equal(t, "attackers", actors(b.EventsOf(game.Struck)), []string{"m1", "m2"})
	equal(t, "round", b.Round, 2)
	equal(t, "pending", b.Pending(), []game.Seat{1, 2})
}

func TestWithNoCellNamedAHeroStaysIfTheOrderWorksAndOtherwiseTakesTheSafestCell(t *testing.T) {
	b := raid(t, `
		K . d . . . h
		R . . # # # #`)
	b.Order("R", attack(b.Ref("d")))
	equal(t, "events", kinds(b.Events), []game.EventKind{game.Struck})

	b = raid(t, `
		h . . . K
		# # # d .
		. . . . .`)
	b.Do(move(1, "A3"))
	b.Order("K", attack(b.Ref("d")))
	equal(t, "cell", b.Fighter("K").Cell, cell("C3"))
	expectHealth(t, b, healths{"K": 1000})
}

func TestDangerCountsEachMobThatCouldHurtAHeroOnACell(t *testing.T) {
	danger := raid(t, `g . . . . K # t a`).Danger(1)
	equal(t, "in the goblin's reach", danger.At(cell("E1")), game.Risk{Attackers: 2, Damage: 100 + 60})
	equal(t, "beyond it", danger.At(cell("F1")), game.Risk{Attackers: 1, Damage: 60})
}

func TestARefusedOrderSpendsNoTurnManaChargeOrRoll(t *testing.T) {
	b := raid(t, `M . # d`)
	wand := carry(b, "M", gametest.Wand(1, 1, 100, 3))
	before := saved(t, b.State)
	b.RefusesOrder("M", from("B1", cast(gametest.Lance, b.Ref("d"))), game.LineBlocked)
	b.RefusesOrder("M", from("B1", zap(wand, b.Ref("d"))), game.LineBlocked)
	b.RefusesOrder("M", game.Order{Verb: "dance"}, game.NoSuchAction)
	b.Refuses(game.Action{Kind: game.DoOrder, Seat: 9, Order: pass}, game.NoSuchSeat)
	b.Refuses(game.Action{}, game.NoSuchAction)
	equal(t, "state", saved(t, b.State), before)
}

func TestAHaltedBattleTakesNoMoreActions(t *testing.T) {
	b := raid(t, `K d`)
	b.Do(game.Action{Kind: game.DoHalt})
	equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Halted})
	b.RefusesOrder("K", pass, game.BattleOver)
	b.Refuses(join(2, "mage"), game.BattleOver)
}

func TestForACellThatIsTakenARefusalSuggestsOneWhereTheOrderWorks(t *testing.T) {
	b := raid(t, `K . R . . d`)
	equal(t, "for a move", b.Refuses(move(1, "C1"), game.CellTaken).Instead, []grid.Cell{cell("B1"), cell("D1")})
	equal(t, "for a blow", b.RefusesOrder("K", from("C1", attack(b.Ref("d"))), game.CellTaken).Instead, []grid.Cell{cell("E1")})

	b = arena(t, `K . R . . +`)
	b.Order("K", attack(b.Ref("+")))
	equal(t, "for a sealed blow", b.Refuses(move(1, "C1"), game.CellTaken).Instead, []grid.Cell{cell("E1")})
}
