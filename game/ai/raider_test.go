package ai_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/gametest"
)

// choose is the named hero's choice, which must be of the given verb.
func choose(t *testing.T, b *gametest.Battle, hero string, verb game.Verb) game.Order {
	t.Helper()
	order := ai.Choose(b.State, b.Seat(hero))
	if order.Verb != verb {
		t.Fatalf("%s chose %+v, want %s, on\n%s", hero, order, verb, gametest.Draw(b.State))
	}
	return order
}

func aims(t *testing.T, b *gametest.Battle, order game.Order, target string) {
	t.Helper()
	if order.Target != b.Ref(target) {
		t.Fatalf("%+v is not aimed at %s (%s), on\n%s", order, target, b.Ref(target), gametest.Draw(b.State))
	}
}

func TestRangerShootsFromBeyondAMeleeMobsWalk(t *testing.T) {
	b := gametest.Raid(t, `R g . . . . . .`)
	b.Order("R", choose(t, b, "R", game.Attack))
	if b.Health("R") != 1000 {
		t.Fatalf("the goblin caught the Ranger:\n%s", gametest.Draw(b.State))
	}
}

func TestRangerHidesFromMagic(t *testing.T) {
	b := gametest.Raid(t, `
		R . . . . # .
		h . . . . # .
		. . . . . # .
		# # # # . . .`)
	b.Order("R", choose(t, b, "R", game.Attack))
	if b.Health("R") != 1000 {
		t.Fatalf("the hexer saw the Ranger:\n%s", gametest.Draw(b.State))
	}
}

func TestWoundedMobIsFinishedFirst(t *testing.T) {
	b := gametest.Raid(t, `a . a . a . R`)
	b.Mob(b.Ref("a2")).Health = 150
	aims(t, b, choose(t, b, "R", game.Attack), "a2")
}

func TestHarmlessMobIsLeftForLast(t *testing.T) {
	b := gametest.Raid(t, `t . R . a`)
	aims(t, b, choose(t, b, "R", game.Attack), "a")
}

func TestGoalComesBeforeOtherMobsWhenTimeIsShort(t *testing.T) {
	for target, board := range map[string]string{"g": `a . R . g*`, "!": `a . R . !`} {
		b := gametest.Raid(t, board, gametest.Rounds(3))
		aims(t, b, choose(t, b, "R", game.Attack), target)
	}
}

func TestWinningBlowComesBeforeHealing(t *testing.T) {
	b := gametest.Raid(t, `a a R . . !`)
	b.Fighter("R").Health, b.Fixture(b.Ref("!")).Health = 100, 50
	aims(t, b, choose(t, b, "R", game.Attack), "!")
}

func TestAreaSpellIsSpentOnACrowd(t *testing.T) {
	b := gametest.Raid(t, `
		M . . . a . a
		. . . . a . a`)
	b.Order("M", choose(t, b, "M", game.Cast))
	for _, archer := range []string{"a", "a2", "a3", "a4"} {
		if b.Health(archer) != 200 {
			t.Errorf("%s has %d health, and was not caught by a fireball", archer, b.Health(archer))
		}
	}
}

func TestManaIsNotSpentWhereAFreeSpellKills(t *testing.T) {
	b := gametest.Raid(t, `M . . a`)
	b.Mob(b.Ref("a")).Health = 50
	if order := choose(t, b, "M", game.Cast); order.Spell != gametest.Bolt {
		t.Fatalf("cast %s", order.Spell)
	}
}

func TestClericHealsTheDyingAndNotTheScratched(t *testing.T) {
	b := gametest.Raid(t, `C R . . a`)
	b.Fighter("R").Health = 950
	if order := ai.Choose(b.State, b.Seat("C")); order.Verb == game.Heal {
		t.Fatalf("healed a scratch: %+v", order)
	}
	b.Fighter("R").Health = 100
	aims(t, b, choose(t, b, "C", game.Heal), "R")
}

func TestHeroWithoutManaDrinksFromTheFountain(t *testing.T) {
	b := gametest.Raid(t, `+ . . K . . a`)
	b.Fighter("K").Health, b.Fighter("K").Mana = 100, 0
	if order := choose(t, b, "K", game.Use); order.Object != b.Ref("+") {
		t.Fatalf("used %s", order.Object)
	}
}

func TestKnightGuardsAgainstACrowdAndAttacksALoneArcher(t *testing.T) {
	choose(t, gametest.Raid(t, "g . g\n. K .\ng . g"), "K", game.Defend)
	choose(t, gametest.Raid(t, `K . . a`), "K", game.Attack)
}

func TestKnightShieldsADyingAlly(t *testing.T) {
	b := gametest.Raid(t, `M . . K . a a a`)
	b.Fighter("M").Health, b.Fighter("K").Mana = 100, 0
	b.Order("M", game.Order{Verb: game.Pass})
	aims(t, b, choose(t, b, "K", game.Defend), "M")
}

func TestHeroStandsInDangerToDrawBlowsFromAFailingShrine(t *testing.T) {
	b := gametest.Raid(t, `& g . . . . . . R`)
	b.Fixture(b.Ref("&")).Health = 100
	order := ai.Choose(b.State, b.Seat("R"))
	if b.Danger(b.Seat("R")).At(order.From).Attackers == 0 {
		t.Fatalf("%+v leaves the goblin nothing but the shrine", order)
	}
}

func TestRankSuggestsAPotionToTheDyingAndAWandForAKill(t *testing.T) {
	b := gametest.Raid(t, `K . . a a`)
	knight := b.Fighter("K")
	knight.Health, knight.Mana, knight.Objects = 100, 0, []game.Object{gametest.Potion(1, 1, 600)}
	if best := ai.Rank(b.State, 1)[0]; best.Effects[0].Kind != game.HealingEffect || best.Effects[0].Amount.Min != 600 {
		t.Errorf("the dying were advised %+v", best)
	}
	knight.Health, knight.Objects = 1000, []game.Object{gametest.Wand(1, 1, 300, 5)}
	if best := ai.Rank(b.State, 1)[0]; best.Order.Verb != game.Use {
		t.Errorf("the owner of a wand was advised %+v", best)
	}
}

func TestRecklessNeitherHidesNorHealsButStillFocuses(t *testing.T) {
	b := gametest.Raid(t, `R g g . . . . . .`)
	b.Fighter("R").Health, b.Mob(b.Ref("g2")).Health = 50, 150
	order := ai.Reckless(b.State, 1)
	if aims(t, b, order, "g2"); order.Verb != game.Attack || order.From != b.Fighter("R").Cell {
		t.Fatalf("chose %+v", order)
	}
}

func TestTheLastPointOfATotemIsWorthATurn(t *testing.T) {
	b := gametest.Raid(t, `! . R . ! . d`)
	b.Fixture(b.Ref("!")).Health, b.Fixture(b.Ref("!2")).Health = 2, 2
	b.Fighter("R").Health = 970
	aims(t, b, choose(t, b, "R", game.Attack), "!")
}
