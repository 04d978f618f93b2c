package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

var (
	undecided  game.Outcome
	wonBySeat1 = game.Outcome{Result: game.Won, Winners: []game.Seat{1}}
)

func wave(round int, mobs ...game.Spawn) gametest.Tweak {
	return func(setup *game.Setup) {
		setup.Stage.Waves = append(setup.Stage.Waves, game.Wave{Round: round, Mobs: mobs})
	}
}

func TestARaidToDefeatEveryMobIsWonWithTheLast(t *testing.T) {
	b := raid(t, `R r r`)
	b.Order("R", attack(b.Ref("r")))
	equal(t, "outcome", b.Outcome, undecided)
	b.Order("R", attack(b.Ref("r2")))
	equal(t, "outcome", b.Outcome, wonBySeat1)
	equal(t, "events", kinds(b.Events), []game.EventKind{game.Struck, game.Fell, game.Ended})
}

func TestARaidToSlayAMarkedMobOrDestroyATotemIgnoresTheOtherMobs(t *testing.T) {
	b := raid(t, `R r* o`)
	b.Order("R", attack(b.Ref("r")))
	equal(t, "outcome", b.Outcome, wonBySeat1)

	b = raid(t, `R ! r`)
	b.Order("R", attack(b.Ref("r")))
	b.Order("R", attack(b.Ref("!")))
	equal(t, "outcome", b.Outcome, undecided)
	b.Order("R", attack(b.Ref("!")))
	equal(t, "outcome", b.Outcome, wonBySeat1)
}

func TestAMarkedMobInAWaveToComeMustBeSlainToo(t *testing.T) {
	marked := gametest.Spawn('r', cell("C1"))
	marked.Marked = true
	b := raid(t, `R r* . d`, wave(2, marked))
	b.Order("R", attack(b.Ref("r")))
	b.Expect(`R . r2* d`)
	b.Order("R", attack(b.Ref("r2")))
	equal(t, "outcome", b.Outcome, wonBySeat1)
}

func TestProtectingIsWonWhenTheLastWaveIsDeadOrAtTheRoundLimit(t *testing.T) {
	b := raid(t, `R & r`, wave(2, gametest.Spawn('r', cell("C1"))))
	b.Order("R", attack(b.Ref("r")))
	equal(t, "outcome", b.Outcome, undecided)
	b.Order("R", attack(b.Ref("r2")))
	equal(t, "outcome", b.Outcome, wonBySeat1)

	b = raid(t, `R & g`, gametest.Rounds(1))
	b.FinishRound()
	equal(t, "outcome", b.Outcome, wonBySeat1)
}

func TestARaidIsLostWhenTheShrineFallsOrAllHeroesAreDead(t *testing.T) {
	for board, cause := range map[string]game.Cause{`K # & o a`: game.WardFell, `K o a`: game.AllDead} {
		b := raid(t, board)
		b.FinishRound()
		equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Lost, Cause: cause})
		equal(t, "attackers", actors(b.EventsOf(game.Struck)), []string{"m1"})
	}
}

func TestAnyOtherRaidIsLostWhenTheRoundsRunOut(t *testing.T) {
	for _, board := range []string{`K d`, `K d*`, `K !`} {
		b := raid(t, board, gametest.Rounds(2))
		b.FinishRound()
		equal(t, "outcome", b.Outcome, undecided)
		b.FinishRound()
		equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Lost, Cause: game.RoundLimit})
	}
}

func TestStrikingBackCanWinARaid(t *testing.T) {
	b := raid(t, `K g* a`)
	b.Mobs[0].Health = 1
	b.Order("K", guard)
	equal(t, "outcome", b.Outcome, wonBySeat1)
	expectHealth(t, b, healths{"K": 980})
}

func TestAWaveArrivesInItsRoundOnTheNearestFreeCells(t *testing.T) {
	b := raid(t, `K . . . d`, wave(3, gametest.Spawn('r', cell("A1")), gametest.Spawn('r', cell("E1"))))
	b.FinishRound()
	b.Expect(`K . . . d`)
	b.FinishRound()
	b.Expect(`K r . r2 d`)
}

func TestAnEmptyBoardCallsOnlyTheNextWaveEarly(t *testing.T) {
	b := raid(t, `R . . r`, wave(5, gametest.Spawn('d', cell("B1"))), wave(9, gametest.Spawn('d', cell("C1"))))
	b.Order("R", attack(b.Ref("r")))
	b.Expect(`R d . .`)
}

func TestADropGoesToEachPlayerWhoGaveHalfTheirOrdersAliveOrDead(t *testing.T) {
	b := raid(t, `R K M C r`)
	auto := func(seat game.Seat) { b.Do(game.Action{Kind: game.DoOrder, Seat: seat, Order: pass, Auto: true}) }
	auto(2)
	auto(3)
	b.FinishRound()
	b.Fighter("C").Health = 0
	auto(3)
	b.FinishRound()
	b.Order("R", attack(b.Ref("r")))
	equal(t, "winners", b.Outcome.Winners, []game.Seat{1, 2, 4})
}

func TestNoDropGoesToACompanionALeaverOrAPlayerWhoNeverActed(t *testing.T) {
	for _, tweaks := range [][]gametest.Tweak{nil, {gametest.Companions}} {
		b := raid(t, `R K M _ r`, tweaks...)
		b.Order("K", pass)
		b.Do(leave(2))
		b.Order("R", attack(b.Ref("r")))
		equal(t, "outcome", b.Outcome, wonBySeat1)
	}
}

func TestJoiningForTheLastBlowEarnsNoDropWithoutAnOrder(t *testing.T) {
	b := raid(t, `R _ _ _ r`, gametest.Companions)
	for _, companion := range []string{"K", "M", "C"} {
		b.Order(companion, pass)
	}
	b.Do(join(9, "mage"))
	b.Order("R", attack(b.Ref("r")))
	equal(t, "outcome", b.Outcome, wonBySeat1)
}
