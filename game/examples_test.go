package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

// rolling replays the order with other dice until its first blow rolls as wanted.
func rolling(t *testing.T, b *gametest.Battle, roll int, hero string, o game.Order) game.Blow {
	t.Helper()
	for seed := range uint64(1000) {
		try := gametest.Play(t, b.SeenBy(0))
		try.Dice = game.NewDice(seed)
		round(try, hero, o)
		if blow := try.EventsOf(game.Struck)[0].Blow; blow.Roll == roll {
			return blow
		}
	}
	t.Fatalf("%d is never rolled", roll)
	return game.Blow{}
}

func withStats(stats game.Stats) gametest.Tweak {
	return func(setup *game.Setup) {
		for i := range setup.Classes {
			setup.Classes[i].Base = stats
		}
	}
}

func TestAPlus1LongswordRolling5Deals10ToTheTrustyTroubadour(t *testing.T) {
	b := raid(t, `K t`, withStats(game.Stats{ATT: 10, STR: 14}))
	b.Fighter("K").Outfit.Damage = game.Damage{Range: game.Range{Min: 2, Max: 8}, Plus: 1}
	equal(t, "blow", rolling(t, b, 5, "K", attack(b.Ref("t"))),
		game.Blow{Reach: game.Melee, Attack: 3, Skill: 7, Roll: 5, Plus: 1, Armour: 6, Scale: 100, Damage: 10})
}

func TestABowRolling4Deals4ToAMobWithAC5(t *testing.T) {
	b := raid(t, `R . d`, withStats(game.Stats{ATT: 5, ACC: 5}), retune("dummy", func(k *game.MobKind) { k.AC = 5 }))
	b.Fighter("R").Outfit.Damage.Range = game.Range{Min: 1, Max: 6}
	equal(t, "blow", rolling(t, b, 4, "R", attack(b.Ref("d"))),
		game.Blow{Reach: game.Ranged, Attack: 2, Skill: 3, Roll: 4, Armour: 5, Scale: 100, Damage: 4})
}

func TestTheTroubadourRolling10Deals1ThroughAC9AndNothingThroughAC10(t *testing.T) {
	b := raid(t, `t R K`)
	b.Fighter("R").Outfit.AC = 9
	equal(t, "blow", rolling(t, b, 10, "K", pass), game.Blow{Reach: game.Melee, Roll: 10, Armour: 9, Scale: 100, Damage: 1})

	// No mob aims at a hero who is immune, so the Knight has to step in.
	b.Fighter("K").Outfit = game.Outfit{AC: 10, Bonus: game.Stats{DEF: -80}}
	equal(t, "blow", rolling(t, b, 10, "K", shield(b.Ref("R"))), game.Blow{Reach: game.Melee, Roll: 10, Armour: 10, Scale: 100, Meant: 1})
}

func TestASpellRolling101Deals152FiveLevelsDownAnd51FiveLevelsUp(t *testing.T) {
	for _, c := range []struct{ caster, target, damage int }{{6, 1, 152}, {1, 6, 51}} {
		b := arena(t, `M K`, func(setup *game.Setup) { setup.Class("mage").Spells[0].Damage = game.Range{Min: 95, Max: 105} })
		b.Fighter("M").Level, b.Fighter("K").Level, b.Fighter("K").Outfit.AC = c.caster, c.target, 80
		equal(t, "damage", rolling(t, b, 101, "M", cast(gametest.Bolt, b.Ref("K"))).Damage, c.damage)
	}
}
