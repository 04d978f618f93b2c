package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestAHeroStartsAliveAtLevel1With1000HealthInNoFaction(t *testing.T) {
	f := arena(t, `K R`).Fighter("K")
	equal(t, "alive", f.Alive(), true)
	equal(t, "health", f.Health, 1000)
	equal(t, "progress", f.Progress, game.Progress{Level: 1})
}

func TestMaximumHealthIs1000And1500FromLevel6(t *testing.T) {
	for level, want := range map[int]int{1: 1000, 5: 1000, 6: 1500, 10: 1500} {
		equal(t, "maximum", game.Progress{Level: level}.MaxHealth(), want)
	}
}

func TestReachingLevel6RaisesTheMaximumAndHealsNothing(t *testing.T) {
	b := raid(t, `K g`)
	b.Fighter("K").Progress = game.Progress{Level: 5, Survived: 4999}
	b.FinishRound()
	equal(t, "maximum", b.Fighter("K").MaxHealth(), 1500)
	expectHealth(t, b, healths{"K": 900})
}

func TestTheStatsAreATTDEFSTRACCAndINTFromBaseGrowthAndGear(t *testing.T) {
	class := game.Class{
		Base:   game.Stats{ATT: 100, DEF: 200, STR: 300, ACC: 400, INT: 500},
		Growth: game.Stats{ATT: 5, DEF: 10, STR: 15, ACC: 20, INT: 25},
	}
	gear := game.Outfit{Bonus: game.Stats{ATT: 1, DEF: 2, STR: 3, ACC: 4, INT: 5}}
	equal(t, "stats", class.StatsAt(3, gear), game.Stats{ATT: 111, DEF: 222, STR: 333, ACC: 444, INT: 555})
}

func TestAHeroEntersABattleWholeWithManaEqualToINT(t *testing.T) {
	b := raid(t, `K _ d`)
	veteran := join(2, "mage")
	veteran.Hero.Level = 6
	b.Do(veteran)
	equal(t, "health", b.Health("M"), 1500)
	equal(t, "mana", b.Fighter("M").Mana, 170)
}

func TestDamageBeyondAHerosHealthLeavesItAt0AndKillsThem(t *testing.T) {
	b := raid(t, `K o`)
	b.FinishRound()
	equal(t, "health", b.Health("K"), 0)
	equal(t, "alive", b.Fighter("K").Alive(), false)
	equal(t, "health lost", b.EventsOf(game.Struck)[0].Amount, 1000)
	equal(t, "fallen", b.EventsOf(game.Fell)[0].Target, b.Ref("K"))
}

func TestDamageExactlyEqualToHealthKills(t *testing.T) {
	for health, alive := range map[int]bool{100: false, 101: true} {
		b := raid(t, `K g`)
		b.Fighter("K").Health = health
		b.FinishRound()
		equal(t, "alive", b.Fighter("K").Alive(), alive)
	}
}

func TestTheDeadCannotHealOrDoAnythingElse(t *testing.T) {
	b := raid(t, `C K . d`)
	potion := carry(b, "C", gametest.Potion(1, 1, 100))
	b.Fighter("C").Health = 0
	for _, o := range []game.Order{heal(b.Ref("C")), heal(b.Ref("K")), drink(potion, 0), attack(b.Ref("d")), guard, pass} {
		b.RefusesOrder("C", o, game.Dead)
	}
	b.Refuses(move(1, "C1"), game.Dead)
	equal(t, "options", len(b.Options(1)), 0)
}

func TestTheDeadCannotBeAttackedOrHealedAndFreeTheirCell(t *testing.T) {
	b := arena(t, `C K R M`)
	b.Ally(1, "C", "K")
	b.Fighter("K").Health = 0
	b.RefusesOrder("R", attack(b.Ref("K")), game.TargetDown)
	b.RefusesOrder("C", heal(b.Ref("K")), game.TargetDown)
	b.RefusesOrder("C", shield(b.Ref("K")), game.TargetDown)
	round(b, "M", from("B1", pass))
	b.Expect(`C M R .`)
}

func TestARefreshBringsInProgressButKeepsTheGearAndHealth(t *testing.T) {
	b := raid(t, `K . d`)
	now := gametest.Hero(1, "knight")
	equal(t, "stale at first", b.Stale(1, &now), false)
	now.Level, now.Survived, now.Outfit.AC = 6, 70, 999
	now.Objects = []game.Object{gametest.Potion(1, 1, 100)}
	equal(t, "stale", b.Stale(1, &now), true)
	b.Do(game.Action{Kind: game.DoRefresh, Seat: 1, Hero: &now})
	f := b.Fighter("K")
	equal(t, "level, damage survived, AC, health", []int{f.Level, f.Survived, f.Outfit.AC, f.Health}, []int{6, 70, 50, 1000})
	equal(t, "pack", f.Objects, now.Objects)
	equal(t, "stale afterwards", b.Stale(1, &now), false)
}

func TestOnlyAPlayersOwnSeatCanBeRefreshed(t *testing.T) {
	b := raid(t, `K _ _ _ d`, gametest.Companions)
	stranger, companion := gametest.Hero(9, "knight"), gametest.Hero(0, "ranger")
	b.Refuses(game.Action{Kind: game.DoRefresh, Seat: 1, Hero: &stranger}, game.NoSuchSeat)
	b.Refuses(game.Action{Kind: game.DoRefresh, Seat: 2, Hero: &companion}, game.NoSuchSeat)
}

func TestAHeroWhoChangesInALobbyStaysWhole(t *testing.T) {
	b := gametest.Lobby(t, `K R`)
	now := gametest.Hero(1, "knight")
	now.Level, now.Outfit.AC = 6, 70
	b.Do(game.Action{Kind: game.DoRefresh, Seat: 1, Hero: &now})
	f := b.Fighter("K")
	equal(t, "health, mana, AC", []int{f.Health, f.Mana, f.Outfit.AC}, []int{1500, 90, 70})
}
