package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func arrive(id game.HeroID) game.Action {
	a := join(id, "mage")
	a.Hero.Unsettled = true
	return a
}

func excused(a game.Action) game.Action {
	a.Excused = true
	return a
}

// wear refreshes hero 9 in gear that adds to their INT.
func wear(b *gametest.Battle, bonus int) *game.Fighter {
	const id = 9
	seat := b.SeatOf(id)
	hero := gametest.Hero(id, b.Hero(seat).Class)
	hero.Outfit.Bonus.INT = bonus
	b.Do(game.Action{Kind: game.DoRefresh, Seat: seat, Hero: &hero})
	return b.Hero(seat)
}

func TestARaiderCanChangeGearInAnyRoundUntilTheirFirstOrder(t *testing.T) {
	for _, auto := range []bool{false, true} {
		b := raid(t, `K _ _ _ . d`, gametest.Companions)
		b.FinishRound()
		b.Do(arrive(9))
		b.Do(move(b.SeatOf(9), "E1"))
		equal(t, "mana", wear(b, 30).Mana, 150)
		b.Do(game.Action{Kind: game.DoOrder, Seat: b.SeatOf(9), Order: pass, Auto: auto})
		b.FinishRound()
		f := wear(b, 90)
		equal(t, "bonus, mana", []int{f.Outfit.Bonus.INT, f.Mana}, []int{30, 150})
	}
}

func TestAJoinerWhoseSeatHasActedCanChangeGearInTheNextRound(t *testing.T) {
	b := raid(t, `K R C _ d`, gametest.Companions)
	b.Order("M", pass)
	b.Do(arrive(9))
	b.FinishRound()
	equal(t, "outfitting", b.Outfitting(b.SeatOf(9)), true)
}

func TestChangingGearKeepsAJoinersShareOfHealthAndMana(t *testing.T) {
	for left, withMore := range map[int]int{0: 0, 47: 51, 120: 131} {
		b := raid(t, `K _ _ _ d`, gametest.Companions)
		b.Fighter("M").Health, b.Fighter("M").Mana = 333, left
		b.Do(arrive(9))
		for range 20 {
			equal(t, "mana in better gear", wear(b, 11).Mana, withMore)
			equal(t, "mana with no INT", wear(b, -120).Mana, 0)
			equal(t, "mana as before", wear(b, 0).Mana, left)
		}
		expectHealth(t, b, healths{"M": 333})
	}
}

func TestGearIsFixedOnceAnArenaStarts(t *testing.T) {
	b := gametest.Lobby(t, `K _`)
	b.Do(arrive(9))
	b.Do(game.Action{Kind: game.DoStart})
	equal(t, "outfitting", b.Outfitting(2), false)
}

func TestALateFifthToEighthSeatBringsItsExtras(t *testing.T) {
	b := raid(t, `
		K R M C _ _ _ _ .
		. . . . . . . . d`, extraRat, func(s *game.Setup) { s.Stage.Extras[0].Health = 100 })
	for i, health := range []int{70, 110, 135, 135} {
		b.FinishRound()
		b.Do(arrive(game.HeroID(5 + i)))
		equal(t, "events", kinds(b.Events), []game.EventKind{game.Seated, game.Arrived})
		equal(t, "an extra's health", b.Mobs[1+i].MaxHealth, health)
	}
	b.Refuses(arrive(9), game.BattleFull)
}

func TestALateSeatNeedsCellsForItsExtrasToo(t *testing.T) {
	b := raid(t, `
		K R M C
		. d # #`, extraRat)
	b.FinishRound()
	b.Refuses(arrive(9), game.BattleFull)
}

func TestLeavingALateSeatRemovesNeitherItNorItsExtras(t *testing.T) {
	b := raid(t, `
		K R M C _
		. . . . d`, extraRat, gametest.Companions)
	b.FinishRound()
	b.Do(arrive(8))
	b.Do(leave(5))
	b.Do(arrive(9))
	equal(t, "seats, mobs", []int{len(b.Heroes), b.MobsLeft()}, []int{5, 2})
}

func TestALateMarkedExtraMustBeSlainToo(t *testing.T) {
	b := raid(t, `
		K R M C _
		. . . . r*`, extraRat, func(s *game.Setup) { s.Stage.Extras[0].Marked = true })
	b.FinishRound()
	b.Do(arrive(9))
	b.Order("R", attack(b.Ref("r")))
	equal(t, "phase", b.Phase, game.Playing)
	b.Order("M", cast(gametest.Bolt, b.Ref("r2")))
	equal(t, "result", b.Outcome.Result, game.Won)
}

func TestALateSeatOnAnEmptyBoardDelaysNoWaveThatIsDue(t *testing.T) {
	b := raid(t, `
		K R M C _
		. . . . r`, extraRat, wave(3, gametest.Spawn('d', cell("E2"))))
	b.FinishRound()
	b.Order("R", attack(b.Ref("r")))
	b.Do(arrive(9))
	b.FinishRound()
	equal(t, "mobs", b.MobsLeft(), 2)
}

func TestTakingALateSeatJustBeforeTheLastTotemFallsEarnsNothing(t *testing.T) {
	b := raid(t, `
		K R M C _
		. . . ! d`, extraRat)
	b.FinishRound()
	b.Do(arrive(9))
	b.Order("M", cast(gametest.Lance, b.Ref("!")))
	equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Won, Winners: []game.Seat{1, 2, 3, 4}})
}

func TestAnExcusedJoinerLosesNothingByThatRoundsDeadlineAlone(t *testing.T) {
	b := raid(t, `K R _ _ d`, gametest.Companions)
	b.Do(excused(arrive(9)))
	seat := b.SeatOf(9)
	b.Order("K", pass)
	equal(t, "awaited", b.Awaited(), []game.Seat{2, seat})
	deadline(b)
	equal(t, "timed out", actors(b.EventsOf(game.TimedOut)), []string{"h2"})
	b.Refuses(game.Action{Kind: game.DoTimeout, Round: 1}, game.StaleRound)
	playUnattended(b)
	equal(t, "round, missed", []int{b.Round, b.Hero(seat).Missed}, []int{2, 0})
	equal(t, "awaited", b.Awaited(), []game.Seat{1, seat})
	equal(t, "outfitting", b.Outfitting(seat), true)

	b.Order("K", pass)
	deadline(b)
	equal(t, "timed out", actors(b.EventsOf(game.TimedOut)), []string{seat.Ref().String()})
	playUnattended(b)
	equal(t, "missed", b.Hero(seat).Missed, 1)
	equal(t, "outfitting", b.Outfitting(seat), false)
}

func TestAnExcuseThatWasNotNeededIsGoneInTheNextRound(t *testing.T) {
	b := raid(t, `K _ d`)
	b.Do(excused(arrive(9)))
	b.FinishRound()
	deadline(b)
	equal(t, "timed out", actors(b.EventsOf(game.TimedOut)), []string{"h1", "h2"})
}

func TestAnExcusedJoinerIsAwaitedInARoundThatIsAlreadyOverdue(t *testing.T) {
	b := raid(t, `K _ d`)
	deadline(b)
	b.Do(excused(arrive(9)))
	equal(t, "awaited", b.Awaited(), []game.Seat{2})
}

func TestChangingGearGivesBackNoManaThatAnExcusedTurnSpent(t *testing.T) {
	b := raid(t, `K _ d`)
	b.Do(excused(arrive(9)))
	deadline(b)
	b.Do(game.Action{Kind: game.DoOrder, Seat: 2, Order: cast(gametest.Lance, b.Ref("d")), Auto: true})
	equal(t, "mana", wear(b, 40).Mana, 80)
	equal(t, "mana", wear(b, 0).Mana, 60)
}
