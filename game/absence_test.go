package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func away(seat game.Seat) game.Action { return game.Action{Kind: game.DoAway, Seat: seat} }

func TestOneMissedDeadlineMakesAHeroAwayUntilTheirNextOrder(t *testing.T) {
	b := raid(t, `K R d`)
	b.Order("K", pass)
	equal(t, "unattended", b.Unattended(), 0)
	deadline(b)
	equal(t, "timed out", actors(b.EventsOf(game.TimedOut)), []string{"h2"})
	playUnattended(b)
	equal(t, "awaited in round 2", b.Awaited(), []game.Seat{1})
	b.Order("K", pass)
	playUnattended(b)
	equal(t, "round", b.Round, 3)
	b.Order("R", pass)
	equal(t, "came back", actors(b.EventsOf(game.CameBack)), []string{"h2"})
	b.Order("K", pass)
	equal(t, "awaited in round 4", b.Awaited(), []game.Seat{1, 2})
}

func TestAPlayerCanSayBeforehandThatTheyAreAwayAndThatTheyAreBack(t *testing.T) {
	b := raid(t, `K R _ _ d`, gametest.Companions)
	b.Refuses(away(3), game.NoSuchSeat)
	b.Do(away(2))
	b.Order("K", pass)
	equal(t, "played before the companions", b.Unattended(), 2)
	b.Do(game.Action{Kind: game.DoReturn, Seat: 2})
	equal(t, "awaited", b.Awaited(), []game.Seat{2})
}

func TestWithEveryPlayerAwayRoundsPassOnlyAtDeadlinesAndTheThirdEndsTheBattle(t *testing.T) {
	for _, b := range []*gametest.Battle{raid(t, `K _ _ _ d`, gametest.Companions), arena(t, `K R`)} {
		for round := 2; round <= game.MaxSilence; round++ {
			deadline(b)
			playUnattended(b)
			equal(t, "round", b.Round, round)
		}
		deadline(b)
		equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Abandoned, Cause: game.AllAway})
	}
}

func TestAnyOrderRestartsTheCountOfSilentDeadlines(t *testing.T) {
	b := raid(t, `K d`)
	for range 3 {
		for range game.MaxSilence - 1 {
			deadline(b)
			playUnattended(b)
		}
		b.Order("K", pass)
	}
	equal(t, "phase", b.Phase, game.Playing)
}

func TestWithNoPlayerLeftAliveTheCompanionsFinishAtOnce(t *testing.T) {
	b := raid(t, `K _ _ _ d`, gametest.Companions, gametest.Rounds(3))
	b.Fighter("K").Health = 0
	playUnattended(b)
	equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Lost, Cause: game.RoundLimit})
}

func TestADeadlineCountsOnceAndOnlyInItsOwnRound(t *testing.T) {
	b := raid(t, `K R d`)
	first := game.Action{Kind: game.DoTimeout, Round: 1}
	b.Do(first)
	b.Refuses(first, game.StaleRound)
	playUnattended(b)
	b.Refuses(first, game.StaleRound)
}

func TestAPlayerWhoReturnsAfterTheDeadlineCannotHoldUpTheRoundForEver(t *testing.T) {
	b := raid(t, `K d`)
	deadline(b)
	b.Do(game.Action{Kind: game.DoReturn, Seat: 1})
	deadline(b)
	playUnattended(b)
	equal(t, "round", b.Round, 2)
}
