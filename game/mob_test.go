package game_test

import (
	"math"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestAMobHasATypeACAndADamageRangeButNoStats(t *testing.T) {
	b := raid(t, `M g`)
	b.FinishRound()
	equal(t, "blow", b.EventsOf(game.Struck)[0].Blow, game.Blow{Reach: game.Melee, Roll: 150, Scale: 100, Damage: 150})
	equal(t, "armour", b.DefenceOf(b.Ref("g")).Armour, 9)
}

func TestAMagicMobHasOneSpellAndNoMana(t *testing.T) {
	b := raid(t, `K . . h`)
	for range 8 {
		b.Order("K", guard)
		equal(t, "blow", b.EventsOf(game.Struck)[0].Blow, game.Blow{Reach: game.Magic, Roll: 120, Scale: 100, Damage: 120})
	}
}

func TestAMeleeMobWalks3StepsAndThenAttacks(t *testing.T) {
	b := raid(t, `K . . . g`)
	b.FinishRound()
	b.Expect(`K g . . .`)
	expectHealth(t, b, healths{"K": 900})

	b = raid(t, `K . . . . g`)
	b.FinishRound()
	b.Expect(`K . g . . .`)
	expectHealth(t, b, healths{"K": 1000})
}

func TestAShooterStepsOnceForAClearLine(t *testing.T) {
	for mob, damage := range map[string]int{"a": 100, "h": 120} {
		b := raid(t, `
			K . . # `+mob+`
			# # . . .`)
		b.FinishRound()
		expectHealth(t, b, healths{"K": 1000 - damage})
		equal(t, "row", b.Mobs[0].Cell.Row, 2)
	}
}

func TestAMobWalksRoundCoverAndWater(t *testing.T) {
	b := raid(t, `
		K # g
		. ~ .
		. # .
		. . .`)
	b.FinishRound()
	b.Expect(`
		K # .
		. ~ .
		. # .
		. g .`)
}

func TestMobsQueueInACorridor(t *testing.T) {
	b := raid(t, `K g . . . g`)
	b.FinishRound()
	b.Expect(`K g g2 . . .`)
}

func TestAMobHurries3StepsFurtherForEachRoundWithoutAnAttack(t *testing.T) {
	b := raid(t, `
		g . . . . . . . . R
		. . . . . . . . . .`)
	var steps []int
	for _, refuge := range []string{"J1", "J2", "A1"} {
		steps = append(steps, b.Steps(&b.Mobs[0]))
		b.Order("R", from(refuge, pass))
	}
	equal(t, "steps", steps, []int{3, 6, 3})
	expectHealth(t, b, healths{"R": 880})
}

// shares is how often, out of 100, the raid's first blow is aimed at each piece.
func shares(t *testing.T, b *gametest.Battle) map[game.Ref]float64 {
	const trials = 2000
	shares := map[game.Ref]float64{}
	for seed := range uint64(trials) {
		try := gametest.Play(t, b.SeenBy(0))
		try.Dice = game.NewDice(seed)
		try.FinishRound()
		shares[try.EventsOf(game.Struck)[0].Target] += 100.0 / trials
	}
	return shares
}

func expectShare(t *testing.T, b *gametest.Battle, name string, want float64) {
	t.Helper()
	if got := shares(t, b)[b.Ref(name)]; math.Abs(got-want) > 3 {
		t.Errorf("%s drew %.0f%% of attacks, want %.0f%%", name, got, want)
	}
}

func TestAMobChoosesByACSoTheTroubadourPassesAKnightWithAC10ForTheRanger(t *testing.T) {
	b := raid(t, `
		t K . .
		. . . R`)
	b.Fighter("K").Outfit.AC, b.Fighter("R").Outfit.AC = 10, 9
	equal(t, "targets", len(shares(t, b)), 1)
	b.FinishRound()
	b.Expect(`
		. K . .
		. . t R`)
	blow := b.EventsOf(game.Struck)[0]
	equal(t, "target", blow.Target, b.Ref("R"))
	equal(t, "passed over", blow.Blow.Spurned, b.Seat("K"))
}

func TestAMobWalksPastAnImmuneHeroTowardOneItCanHurt(t *testing.T) {
	b := raid(t, `K t . . . . . M`)
	b.FinishRound()
	b.Expect(`K . . . t . . M`)
	equal(t, "blows", b.EventsOf(game.Struck), nil)
}

func TestAMobThatCanHurtNoHeroGoesForTheShrine(t *testing.T) {
	b := raid(t, `K t . . . . . &`)
	b.FinishRound()
	b.FinishRound()
	b.Expect(`K . . . . . t &`)
	equal(t, "target", b.EventsOf(game.Struck)[0].Target, b.Ref("&"))
}

func TestAMobDrawsItsTargetByTheDamageItExpects(t *testing.T) {
	b := raid(t, `K a M`)
	b.Fighter("K").Outfit.AC = 100
	expectShare(t, b, "K", 100*50/(50+150))
}

func TestAMobIsTwiceAsKeenOnWhoeverLastHurtIt(t *testing.T) {
	b := raid(t, `M h R`)
	b.Order("R", attack(b.Ref("h")))
	expectShare(t, b, "R", 100*2.0/3)
}

func TestEachAttackAimedAtAHeroMakesTheNextLessLikely(t *testing.T) {
	b := raid(t, `M h R`)
	b.Fighter("M").Drawn = 2
	expectShare(t, b, "M", 100*40/(40+120))
	equal(t, "least weight", new(game.Mob).Appetite(1, 1, 5), 1)

	b = raid(t, `M h h R`)
	twice := 0
	for seed := range uint64(1000) {
		try := gametest.Play(t, b.SeenBy(0))
		try.Dice = game.NewDice(seed)
		try.FinishRound()
		if blows := try.EventsOf(game.Struck); blows[0].Target == blows[1].Target {
			twice++
		}
		equal(t, "count in the next round", try.Fighter("M").Drawn, 0)
	}
	if twice < 290 || twice > 380 {
		t.Errorf("both mobs chose one hero in %d rounds of 1000, want a third", twice)
	}
}

func TestAShrineInReachJoinsTheDrawWithTheStagesWeight(t *testing.T) {
	expectShare(t, raid(t, `K g &`, func(setup *game.Setup) { setup.Stage.Lure = 300 }), "&", 100*300/(300+100))
}

func TestLowestACTargetingAlwaysPicksTheMage(t *testing.T) {
	b := raid(t, `K M R a`, func(setup *game.Setup) { setup.Targeting = game.LowestAC })
	equal(t, "targets", len(shares(t, b)), 1)
	expectShare(t, b, "M", 100)
}

func TestExpectedDamageIs0OnlyForTheImmune(t *testing.T) {
	strike := game.MobKind{Damage: game.Range{Min: 1, Max: 10}}.Strike()
	equal(t, "means", []int{strike.Mean(0), strike.Mean(5), strike.Mean(9), strike.Mean(10)}, []int{6, 2, 1, 0})
}
