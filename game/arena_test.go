package game_test

import (
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

var start = game.Action{Kind: game.DoStart}

func TestAnArenaStartsOnlyIfTwoHeroesAreNotAllies(t *testing.T) {
	b := gametest.Lobby(t, `K R _`)
	b.Ally(1, "K", "R")
	b.RefusesOrder("K", pass, game.NotStarted)
	b.Refuses(start, game.NoRivals)
	b.Do(join(3, "mage"))
	b.Do(start)
	b.Expect(`K R M`)
	b.Refuses(start, game.AlreadyStarted)
	b.Refuses(join(4, "mage"), game.AlreadyStarted)
}

func TestAtItsDeadlineALobbyStartsOrCloses(t *testing.T) {
	b := gametest.Lobby(t, `K R`)
	deadline(b)
	equal(t, "phase", b.Phase, game.Playing)
	b = gametest.Lobby(t, `K _`)
	deadline(b)
	equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Abandoned, Cause: game.NoContest})
}

func TestAnArenaSeatsTwelveOrAsManyAsItsBoardHolds(t *testing.T) {
	gametest.Lobby(t, strings.Repeat("K K K K .\n", 3)).Refuses(join(13, "mage"), game.BattleFull)
	gametest.Lobby(t, `K + R`).Refuses(join(3, "mage"), game.BattleFull)
}

func TestAHeroWhoLeavesALobbyMayComeBack(t *testing.T) {
	b := gametest.Lobby(t, `K R`)
	b.Do(leave(1))
	b.Do(join(1, "knight"))
	b.Do(start)
	b.Expect(`R K`)
}

func TestTheDiceChooseWhoGoesFirst(t *testing.T) {
	first := map[game.Seat]bool{}
	for seed := range uint64(30) {
		b := gametest.Lobby(t, `K R M`)
		b.Dice = game.NewDice(seed)
		b.Do(start)
		first[b.Sequence()[0]] = true
	}
	equal(t, "first seats", first, map[game.Seat]bool{1: true, 2: true, 3: true})
}

func TestTheFirstSeatRotatesAmongTheLiving(t *testing.T) {
	b := arena(t, `K R M C`)
	b.Fighter("R").Health = 0
	var first []game.Seat
	for range 6 {
		first = append(first, b.Sequence()[0])
		b.FinishRound()
	}
	equal(t, "first seats", first, []game.Seat{1, 3, 4, 1, 3, 4})
}

func TestAnArenaEndsWhenAllTheLivingAreAlliesAndTheySplitTheWin(t *testing.T) {
	b := arena(t, `R K M C`)
	b.Ally(1, "R", "M", "C")
	b.Fighter("K").Health, b.Fighter("C").Health = 1, 0
	round(b, "R", attack(b.Ref("K")))
	equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Won, Winners: []game.Seat{1, 3}})
}

func TestALeaverIsDefeatedAndTheRoundGoesOnWithoutThem(t *testing.T) {
	b := arena(t, `K R M`)
	b.Order("K", pass)
	b.Order("M", pass)
	b.Do(leave(2))
	b.Expect(`K . M`)
	equal(t, "round", b.Round, 2)
	b.Do(leave(3))
	equal(t, "outcome", b.Outcome, wonBySeat1)
}

func TestAtTheLimitAnArenaGoesToMostRoundsOnAHillWithoutGuarding(t *testing.T) {
	b := arena(t, `K ^ ^ R`, gametest.Rounds(2))
	b.Fighter("K").Health = 1
	b.Order("K", from("B1", pass))
	b.Order("R", from("C1", guard))
	b.FinishRound()
	equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Won, Cause: game.HeldHills, Winners: []game.Seat{1}})
}

func TestATieOnHillsGoesToTheLargerShareOfHealth(t *testing.T) {
	for health, winners := range map[int][]game.Seat{749: {1}, 750: {1, 2}, 751: {2}} {
		b := arena(t, `K R`, gametest.Rounds(1))
		b.Fighter("K").Health, b.Fighter("R").Level, b.Fighter("R").Health = 500, 6, health
		b.FinishRound()
		equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Won, Cause: game.Healthiest, Winners: winners})
	}
}
