package game_test

import (
	"math"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestAnObjectHasAFixedMaximumNoACAndIsDestroyedAt0(t *testing.T) {
	b := raid(t, `R + d`)
	for range 5 {
		b.Expect(`R + d`)
		b.Order("R", attack(b.Ref("+")))
	}
	b.Expect(`R . d`)
	equal(t, "maximum", b.Fixtures[0].MaxHealth, 500)
	b.RefusesOrder("R", attack(b.Ref("+")), game.TargetDown)
	b.RefusesOrder("R", drink(b.Ref("+"), 0), game.ObjectSpent)
}

func TestAnObjectCannotBeHealedAndIsInNoFaction(t *testing.T) {
	b := arena(t, `K + C`)
	b.Ally(1, "K")
	b.Ally(2, "C")
	b.Order("K", attack(b.Ref("+")))
	b.Order("C", attack(b.Ref("+")))
	expectHealth(t, b, healths{"+": 350})
	b.RefusesOrder("C", heal(b.Ref("+")), game.HealsNonHero)
	b.RefusesOrder("K", shield(b.Ref("+")), game.GuardsNonAlly)
}

func TestHeroesCannotHarmWhatTheyMustProtect(t *testing.T) {
	b := raid(t, `M & d`)
	b.RefusesOrder("M", attack(b.Ref("&")), game.HarmsWard)
	b.RefusesOrder("M", cast(gametest.Fireball, b.Ref("&")), game.HarmsWard)
	b.Order("M", blast("B1"))
	expectHealth(t, b, healths{"&": 500, "d": 4900})
}

func TestAHeroTakesAnyAmountFromAHealingObjectUpToItsMaximumAndTheirs(t *testing.T) {
	for _, c := range []struct{ health, amount, gained int }{
		{100, 1, 1}, {100, 120, 120}, {100, 501, 500}, {100, 0, 500}, {900, 300, 100}, {900, math.MaxInt, 100},
	} {
		b := raid(t, `K + R d`)
		b.Fighter("K").Health, b.Fighter("R").Health = c.health, c.health
		potion := carry(b, "R", gametest.Potion(1, 2, 500))
		b.Order("K", drink(b.Ref("+"), c.amount))
		b.Order("R", drink(potion, c.amount))
		expectHealth(t, b, healths{"K": c.health + c.gained, "R": c.health + c.gained, "+": 500 - c.gained})
		equal(t, "potion", b.Fighter("R").Objects[0].Health, 500-c.gained)
	}
}

func TestAFountainServesOnlyItsNeighboursAndVanishesWhenDry(t *testing.T) {
	b := raid(t, `K . + d`)
	b.RefusesOrder("K", drink(b.Ref("+"), 0), game.FullHealth)
	b.Fighter("K").Health = 1
	b.RefusesOrder("K", drink(b.Ref("+"), -1), game.BadAmount)
	b.RefusesOrder("K", from("A1", drink(b.Ref("+"), 0)), game.OutOfReach)
	b.Order("K", drink(b.Ref("+"), 0))
	b.Expect(`. K . d`)
	equal(t, "fallen", b.EventsOf(game.Fell)[0].Target, b.Ref("+"))
}

func TestAHealingObjectDealsNoDamage(t *testing.T) {
	b := raid(t, `K + d`)
	b.Fighter("K").Health = 1
	b.RefusesOrder("K", zap(b.Ref("+"), b.Ref("d")), game.DealsNoDamage)
	b.RefusesOrder("K", zap(carry(b, "K", gametest.Potion(1, 1, 100)), b.Ref("d")), game.DealsNoDamage)
}

func TestADrinkerMayNameThemselvesOrTheirCellAsTheTarget(t *testing.T) {
	b := raid(t, `K d`)
	b.Fighter("K").Health = 100
	potion := carry(b, "K", gametest.Potion(1, 1, 100))
	b.Order("K", game.Order{Verb: game.Use, Object: potion, Amount: 10, Target: b.Ref("K")})
	b.Order("K", game.Order{Verb: game.Use, Object: potion, Amount: 10, At: cell("A1")})
	expectHealth(t, b, healths{"K": 120})
}

func TestAMagicalWeaponWorksForItsOwnerAlone(t *testing.T) {
	b := raid(t, `K R d`)
	b.RefusesOrder("R", zap(carry(b, "K", gametest.Wand(1, 1, 100, 3)), b.Ref("d")), game.NoSuchObject)
	b.RefusesOrder("R", zap(carry(b, "R", gametest.Wand(2, 1, 100, 3)), b.Ref("d")), game.NotOwner)
}

func TestAMagicalWeaponDealsItsFixedDamageAndLoses1HealthWithEachUse(t *testing.T) {
	b := raid(t, `K . d`, retune("dummy", func(k *game.MobKind) { k.AC = 500 }))
	wand := carry(b, "K", gametest.Wand(1, 1, 333, 2))
	for use := 1; use <= 2; use++ {
		b.Order("K", zap(wand, b.Ref("d")))
		expectHealth(t, b, healths{"d": 5000 - 333*use})
		equal(t, "charges", b.Fighter("K").Objects[0].Health, 2-use)
	}
	b.RefusesOrder("K", zap(wand, b.Ref("d")), game.ObjectSpent)
}

func TestAMagicalWeaponGivesNoHealth(t *testing.T) {
	b := raid(t, `K ! d`)
	b.Fighter("K").Health = 1
	b.RefusesOrder("K", drink(carry(b, "K", gametest.Wand(1, 1, 100, 3)), 1), game.GivesNoHealth)
	b.RefusesOrder("K", drink(b.Ref("!"), 1), game.GivesNoHealth)
}

func TestAMagicalWeaponNeedsAClearLine(t *testing.T) {
	b := raid(t, `K # . d`)
	b.RefusesOrder("K", from("A1", zap(carry(b, "K", gametest.Wand(1, 1, 100, 3)), b.Ref("d"))), game.LineBlocked)
}

func TestAMagicalWeaponObeysTheLevelGap(t *testing.T) {
	b := arena(t, `K R`)
	b.Fighter("K").Level = 6
	round(b, "K", zap(carry(b, "K", gametest.Wand(1, 1, 101, 3)), b.Ref("R")))
	expectHealth(t, b, healths{"R": 1000 - 152})
}

func TestAChargeSpentElsewhereCannotBeSpentAgainByASealedOrder(t *testing.T) {
	b := arena(t, `K . R`)
	b.Order("K", zap(carry(b, "K", gametest.Wand(1, 1, 500, 1)), b.Ref("R")))
	emptyHanded := gametest.Hero(1, "knight")
	b.Do(game.Action{Kind: game.DoRefresh, Seat: 1, Hero: &emptyHanded})
	b.FinishRound()
	equal(t, "why", b.EventsOf(game.Failed)[0].Refusal.Code, game.NoSuchObject)
	expectHealth(t, b, healths{"R": 1000})
}

func TestABattleSharesNoPackWithTheHeroWhoJoinedIt(t *testing.T) {
	for _, b := range []*gametest.Battle{raid(t, `K _ _ _ d`, gametest.Companions), gametest.Lobby(t, `K _`)} {
		joining := join(9, "mage")
		joining.Hero.Objects = []game.Object{gametest.Potion(1, 9, 100)}
		b.Do(joining)
		joining.Hero.Objects[0].Health = 0
		equal(t, "potion", b.Hero(b.SeatOf(9)).Objects[0].Health, 100)
	}
}
