package game_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/gametest"
)

var resume = game.Action{Kind: game.DoResume}

func held(a game.Action) game.Action {
	a.Held = true
	return a
}

func TestAHeldDepartureOfTheLastAwaitedPlayerPlaysNoRoundUntilResumed(t *testing.T) {
	for _, b := range []*gametest.Battle{raid(t, `K R M a`), arena(t, `K R M`)} {
		b.Order("K", pass)
		b.Order("R", pass)
		equal(t, "held", b.Held(), false)
		b.Do(held(leave(3)))
		equal(t, "events", kinds(b.Events), []game.EventKind{game.Departed})
		equal(t, "held", b.Held(), true)
		b.Do(resume)
		equal(t, "round", b.Round, 2)
		equal(t, "held", b.Held(), false)
	}
}

func TestAHeldArenaIsNotWonUntilResumed(t *testing.T) {
	b := arena(t, `K R`)
	b.Do(held(leave(2)))
	equal(t, "phase", b.Phase, game.Playing)
	b.Do(resume)
	equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Won, Winners: []game.Seat{1}})
}

func TestAHeldArenaThatAllTheLivingLeftIsWonByNobody(t *testing.T) {
	b := arena(t, `K R M`)
	b.Fighter("M").Health = 0
	b.Do(held(leave(1)))
	b.Do(held(leave(2)))
	b.Do(resume)
	equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Abandoned})
}

func TestAHeldBattleCanStillBeAbandonedOrHalted(t *testing.T) {
	for result, a := range map[game.Result]game.Action{game.Abandoned: leave(1), game.Halted: {Kind: game.DoHalt}} {
		b := raid(t, `K d`)
		b.Do(held(a))
		equal(t, "result", b.Outcome.Result, result)
	}
}

func TestNoSeatIsAddedToARaidThatIsDecidedButHeld(t *testing.T) {
	b := raid(t, `
		K R M C _
		. . . . r`, extraRat)
	b.Do(held(game.Action{Kind: game.DoOrder, Seat: 2, Order: attack(b.Ref("r"))}))
	b.Refuses(held(arrive(9)), game.BattleFull)
}

func TestHoldingAnActionAndResumingIsTheSameAsTakingIt(t *testing.T) {
	afterEachAction(t, bothModes, func(t *rapid.T, s step) bool {
		first := apply(s.before, held(s.action))
		if s.action.Held || first.after.Phase == game.Over {
			return false
		}
		second := apply(first.after, resume)
		equal(t, "state", saved(t, second.after), saved(t, s.after))
		equal(t, "events", slices.Concat(first.events, second.events), s.events)
		equal(t, "held", first.after.Held(), len(second.events) > 0)
		return first.after.Held()
	})
}

func TestAHeldBattleCanBeWeighedAndAttended(t *testing.T) {
	afterEachAction(t, bothModes, func(t *rapid.T, s step) bool {
		paused := apply(s.before, held(s.action)).after
		if !paused.Held() {
			return false
		}
		equal(t, "unattended", paused.Unattended(), 0)
		for seat := range paused.Seats() {
			ranked := ai.Rank(paused, seat)
			_, err := paused.Preview(seat, ai.Choose(paused, seat))
			equal(t, "the choice is legal", err == nil, len(ranked) > 0)
		}
		after, actions, _, err := ai.Attend(paused)
		equal(t, "error", err, nil)
		equal(t, "first action", actions[0], resume)
		equal(t, "held", after.Held(), false)
		return true
	})
}
