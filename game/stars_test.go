package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestAWinEarnsAStarAndOneMoreEachForNoDeathsAndTheFeat(t *testing.T) {
	byRound1 := func(setup *game.Setup) { setup.Stage.Feat = game.Feat{Kind: game.ByRound, Count: 1} }
	quick := tactical(t, "R r", byRound1)
	quick.Order("R", attack(quick.Ref("r")))
	equal(t, "stars", quick.Outcome.Stars, game.Stars{Won: true, NoneFell: true, Feat: true})

	slow := tactical(t, "R # r* o M", byRound1)
	slow.FinishRound()
	equal(t, "the feat is lost", slow.Feat().Lost, true)
	slow.Order("R", attack(slow.Ref("r")))
	equal(t, "stars", slow.Outcome.Stars, game.Stars{Won: true})
}

func TestATutorialHasNoStars(t *testing.T) {
	b := tactical(t, "R r", func(setup *game.Setup) { setup.Stage.Lessons = []string{"Attack."} })
	equal(t, "in reach", b.StarsInReach(), game.Stars{})
	b.Order("R", attack(b.Ref("r")))
	equal(t, "result", b.Outcome.Result, game.Won)
	equal(t, "earned", b.Outcome.Stars, game.Stars{})
}

func TestAStageWithNoFeatAsksForPaceOrForItsShrine(t *testing.T) {
	equal(t, "feat", tactical(t, "K g", gametest.Rounds(10)).Feat().Feat, game.Feat{Kind: game.ByRound, Count: 6})
	equal(t, "feat", tactical(t, "K g .", gametest.Rounds(10), wave(8, gametest.Spawn('g', cell("C1")))).Feat().Count, 9)
	equal(t, "feat", tactical(t, "K g &").Feat().Feat, game.Feat{Kind: game.ShrineKept, Count: 75})
}

func TestHeroicMobsGrowToMatchAStrongerHeroAndDoNotShrinkOnceThatHeroHasActed(t *testing.T) {
	b := tactical(t, "K _ _ _ g", gametest.Companions, func(setup *game.Setup) { setup.Difficulty = game.Heroic })
	equal(t, "growth at the stage's depth", b.Growth, game.Growth{})
	veteran := join(9, "ranger")
	veteran.Hero.Level, veteran.Hero.Outfit.AC, veteran.Hero.Unsettled = 8, 200, true
	veteran.Hero.Outfit.Damage.Plus = 100
	b.Do(veteran)
	joined := b.Health("g")
	if joined <= 300 || b.KindOf(&b.Mobs[0]).Damage.Min <= 150 {
		t.Fatalf("the goblin has not grown: %+v", b.Growth)
	}
	veteran.Hero.Outfit.Damage.Plus = 300
	b.Do(game.Action{Kind: game.DoRefresh, Seat: b.SeatOf(9), Hero: veteran.Hero})
	geared := b.Health("g")
	b.Do(game.Action{Kind: game.DoOrder, Seat: b.SeatOf(9), Order: game.Order{Verb: game.Pass}})
	b.Do(leave(b.SeatOf(9)))
	b.Do(unsettledVeteran(10, 900))
	b.Do(leave(b.SeatOf(10)))
	if left := b.Health("g"); geared <= joined || left > geared || left < geared-1 {
		t.Fatalf("the goblin's health went from %d to %d to %d", joined, geared, left)
	}
}

func unsettledVeteran(id game.HeroID, plus int) game.Action {
	veteran := join(id, "ranger")
	veteran.Hero.Level, veteran.Hero.Outfit.AC, veteran.Hero.Outfit.Damage.Plus, veteran.Hero.Unsettled = 8, 200, plus, true
	return veteran
}

func TestAHeroWhoLeavesHeroicWithoutActingTakesTheMobsGrowthAway(t *testing.T) {
	b := tactical(t, "K _ _ _ g", gametest.Companions, func(setup *game.Setup) { setup.Difficulty = game.Heroic })
	b.Do(unsettledVeteran(9, 300))
	b.Mobs[0].Health = 1
	b.Do(leave(b.SeatOf(9)))
	equal(t, "growth", b.Growth, game.Growth{})
	equal(t, "the health of a mob that had 1 left", b.Health("g"), 1)
}

func TestAPuzzleOpensFromItsPositionWithNoDiceAndWaitsForEveryOrder(t *testing.T) {
	source := tactical(t, "R r t M")
	source.FinishRound()
	source.Fighter("M").Health = 500
	begin := func(task game.Task) *gametest.Battle {
		s, _, err := game.Begin(loaded[game.Setup](t, saved(t, game.NewPuzzle(source.State, task))), game.Dice{})
		equal(t, "error", err, nil)
		return gametest.Play(t, s)
	}
	b := begin(game.Task{Kind: game.SlayCount, Count: 1, Rounds: 1})
	b.Expect(gametest.Draw(source.State))
	equal(t, "seats", [][]game.Seat{b.Commanded(), {b.Unattended()}, b.Players()}, [][]game.Seat{{1, 2}, {0}, nil})
	b.Refuses(join(7, "knight"), game.BattleFull)
	b.Order("R", attack(b.Ref("r")))
	equal(t, "outcome", b.Outcome, game.Outcome{Result: game.Won})

	for most, want := range map[int]game.Outcome{5: {Result: game.Won}, 4: {Result: game.Lost, Cause: game.TooMuchHarm}} {
		b = begin(game.Task{Kind: game.Endure, Count: most, Rounds: 1})
		b.FinishRound()
		equal(t, "outcome", b.Outcome, want)
	}
}

func TestCommandedCompanionsWaitUntilTheDeadline(t *testing.T) {
	b := tactical(t, "K _ _ _ d", gametest.Companions, func(setup *game.Setup) { setup.Commanded = true })
	b.Order("K", pass)
	equal(t, "unattended", b.Unattended(), 0)
	deadline(b)
	equal(t, "unattended", b.Unattended(), 2)
}
