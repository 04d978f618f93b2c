package game_test

import (
	"maps"
	"slices"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

// expectReach draws the cells from which the hero's order is accepted.
func expectReach(t *testing.T, b *gametest.Battle, hero string, o game.Order, want string) {
	t.Helper()
	var cells grid.Set
	for o.From = range b.Board().Cells().All() {
		if _, _, err := game.Apply(b.State, game.Action{Kind: game.DoOrder, Seat: b.Seat(hero), Order: o}); err == nil {
			cells = cells.With(o.From)
		}
	}
	gametest.Same(t, gametest.DrawCells(b.Board(), cells), want)
}

func TestMeleeReachesOnlyTheImmediateVicinity(t *testing.T) {
	b := raid(t, `
		K . . . .
		. . . . .
		. . d . .
		. . . . .`)
	expectReach(t, b, "K", attack(b.Ref("d")), `
		. . . . .
		. x x x .
		. x . x .
		. x x x .`)
	b.RefusesOrder("K", from("A1", attack(b.Ref("d"))), game.OutOfReach)
}

func TestRangedReachesAnywhere(t *testing.T) {
	b := raid(t, `
		R . # .
		. ~ # d`)
	expectReach(t, b, "R", attack(b.Ref("d")), `
		x x # x
		x ~ # .`)
}

func TestMagicCannotPassThroughCover(t *testing.T) {
	b := raid(t, `
		. . . . .
		M . # . d
		. . . . .`)
	expectReach(t, b, "M", cast(gametest.Bolt, b.Ref("d")), `
		x x x x x
		. . # x .
		x x x x x`)
	refusal := b.RefusesOrder("M", from("A2", cast(gametest.Bolt, b.Ref("d"))), game.LineBlocked)
	equal(t, "blocker", refusal.Blocker, cell("C2"))
	equal(t, "cells suggested", refusal.Instead, []grid.Cell{cell("A1"), cell("B1")})
}

func TestWaterAndUnitsBlockNoLine(t *testing.T) {
	b := raid(t, `M ~ K + d2 d`)
	b.Order("M", from("A1", cast(gametest.Bolt, b.Ref("d"))))
	expectHealth(t, b, healths{"d": 4920, "d2": 5000, "K": 1000})
}

func TestNoMeleeBlowPassesBetweenCoverThatTouchesAtACorner(t *testing.T) {
	b := raid(t, `
		K #
		# d`)
	b.RefusesOrder("K", from("A1", attack(b.Ref("d"))), game.LineBlocked)
	b.RefusesOrder("K", attack(b.Ref("d")), game.NoCellWillDo)
}

func TestWeaponTotalIsRoundedATTPlusRoundedSkillPlusRollPlusPlus(t *testing.T) {
	stats, damage := game.Stats{ATT: 15, STR: 7, ACC: 21}, game.Damage{Range: game.Range{Min: 2, Max: 8}, Plus: 1}
	for reach, want := range map[game.Reach]game.Range{
		game.Melee:  {Min: 5 + 4 + 2 + 1, Max: 5 + 4 + 8 + 1},
		game.Ranged: {Min: 5 + 11 + 2 + 1, Max: 5 + 11 + 8 + 1},
	} {
		equal(t, string(reach), game.WeaponStrike(stats, game.Outfit{Reach: reach, Damage: damage}).Total(), want)
	}
	equal(t, "0.3 of 14", game.WeaponStrike(game.Stats{ATT: 14}, game.Outfit{}).Attack, 4)
}

func TestAWeaponIsRolledAfreshForEachAttackAndNothingMisses(t *testing.T) {
	b := raid(t, `K d`, gametest.Rounds(100))
	b.Fighter("K").Outfit.Damage = game.Damage{Range: game.Range{Min: 2, Max: 8}, Plus: 1}
	seen := map[int]bool{}
	for range 50 {
		b.Order("K", attack(b.Ref("d")))
		seen[b.EventsOf(game.Struck)[0].Amount] = true
	}
	equal(t, "damage", slices.Sorted(maps.Keys(seen)), []int{83, 84, 85, 86, 87, 88, 89})
}

func TestAMobSubtracts90PercentOfItsACAndDamageIsNeverBelow0(t *testing.T) {
	for ac, damage := range map[int]int{0: 100, 5: 95, 6: 95, 100: 10, 111: 0, 500: 0} {
		b := raid(t, `K d`, retune("dummy", func(k *game.MobKind) { k.AC = ac }))
		b.Order("K", attack(b.Ref("d")))
		expectHealth(t, b, healths{"d": 5000 - damage})
	}
}

func TestAHeroSubtractsAllOfTheirACAndSoCanBeImmune(t *testing.T) {
	for ac, damage := range map[int]int{0: 100, 99: 1, 100: 0, 500: 0} {
		b := arena(t, `K R`)
		b.Fighter("R").Outfit.AC = ac
		round(b, "K", attack(b.Ref("R")))
		expectHealth(t, b, healths{"R": 1000 - damage})
	}
}

func TestASpellDealsItsOwnRollUsesNoStatAndIgnoresAC(t *testing.T) {
	b := raid(t, `M . d`, retune("dummy", func(k *game.MobKind) { k.AC = 500 }))
	b.Fighter("M").Outfit.Bonus = game.Stats{ATT: 500, DEF: 500, STR: 500, ACC: 500, INT: 500}
	b.Order("M", cast(gametest.Bolt, b.Ref("d")))
	equal(t, "blow", b.Events[0].Blow, game.Blow{Reach: game.Magic, Roll: 80, Scale: 100, Damage: 80})
}

func TestASpellMustBeKnownAndPaidFor(t *testing.T) {
	b := raid(t, `M . d`)
	b.RefusesOrder("M", cast(gametest.Smite, b.Ref("d")), game.UnknownSpell)
	b.RefusesOrder("M", cast(gametest.Meteor, b.Ref("d")), game.SpellTooHigh)
	b.Order("M", cast(gametest.Lance, b.Ref("d")))
	b.Order("M", cast(gametest.Lance, b.Ref("d")))
	equal(t, "refusal", b.RefusesOrder("M", cast(gametest.Lance, b.Ref("d")), game.NoMana), game.Refusal{Code: game.NoMana, Need: 60})
	b.Order("M", cast(gametest.Bolt, b.Ref("d")))
	expectHealth(t, b, healths{"d": 5000 - 200 - 200 - 80})
}

func TestHalfDamageToAHero5LevelsAboveAndHalfAsMuchAgainTo5Below(t *testing.T) {
	for _, c := range []struct{ attacker, target, damage int }{
		{1, 5, 80}, {1, 6, 40}, {1, 10, 40}, {5, 1, 80}, {6, 1, 120}, {10, 5, 120}, {7, 7, 80},
	} {
		b := arena(t, `M K`)
		b.Fighter("M").Level, b.Fighter("K").Level = c.attacker, c.target
		round(b, "M", cast(gametest.Bolt, b.Ref("K")))
		expectHealth(t, b, healths{"K": 1000 - c.damage})
		equal(t, "out of league", game.OutOfLeague(c.attacker, c.target), c.damage != 80)
	}
}

func TestTheLevelGapComesAfterArmour(t *testing.T) {
	b := arena(t, `R K`)
	b.Fighter("K").Level = 6
	round(b, "R", attack(b.Ref("K")))
	expectHealth(t, b, healths{"K": 1000 - (100-50)/2})
}

func TestMobsAndObjectsHaveNoLevel(t *testing.T) {
	b := raid(t, `M + h`)
	b.Fighter("M").Level = 10
	b.Order("M", cast(gametest.Bolt, b.Ref("h")))
	b.Order("M", cast(gametest.Bolt, b.Ref("+")))
	expectHealth(t, b, healths{"h": 220, "+": 420, "M": 760})
}

func TestNoHeroDamagesThemselvesOrAnAllyByAnyMeans(t *testing.T) {
	b := arena(t, `M K R`)
	b.Ally(1, "M", "K")
	wand := carry(b, "M", gametest.Wand(1, 1, 100, 3))
	for name, why := range map[string]game.Code{"M": game.HarmsSelf, "K": game.HarmsAlly} {
		target := b.Ref(name)
		byCell := game.Order{Verb: game.Attack, At: b.Fighter(name).Cell}
		for _, o := range []game.Order{attack(target), byCell, cast(gametest.Bolt, target), cast(gametest.Fireball, target), zap(wand, target)} {
			b.RefusesOrder("M", o, why)
		}
	}
	round(b, "M", blast("B1"))
	expectHealth(t, b, healths{"M": 1000, "K": 1000, "R": 900})
}

func TestAHeroWithNoClearLineToTheShooterAddsHalfTheirDEF(t *testing.T) {
	for board, damage := range map[string]int{`K . R`: 50, `K # R`: 10} {
		b := arena(t, board)
		round(b, "R", attack(b.Ref("K")))
		expectHealth(t, b, healths{"K": 1000 - damage})
		equal(t, "covered", b.EventsOf(game.Struck)[0].Blow.Covered, damage == 10)
	}
}

func TestCoverGivesAMobNoArmour(t *testing.T) {
	b := raid(t, `R # d`)
	b.Order("R", attack(b.Ref("d")))
	expectHealth(t, b, healths{"d": 4900})
}

func TestATargetCanBeNamedByItsCell(t *testing.T) {
	b := raid(t, `R . d`)
	b.RefusesOrder("R", game.Order{Verb: game.Attack}, game.NoTarget)
	b.RefusesOrder("R", game.Order{Verb: game.Attack, At: cell("B1")}, game.NoTarget)
	b.RefusesOrder("R", game.Order{Verb: game.Attack, At: cell("J9")}, game.OffBoard)
	b.Order("R", game.Order{Verb: game.Attack, At: cell("C1")})
	expectHealth(t, b, healths{"d": 4900})
}
