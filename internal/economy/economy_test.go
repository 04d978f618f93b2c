package economy_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/loot"
	"troubadour/internal/economy"
)

var library = content.Builtin()

// eachDrop gives the gear among the choices of many wins, for every class and at depths from the first to the last.
func eachDrop(visit func(economy.Gear)) {
	for _, class := range library.Classes() {
		for _, depth := range []int{1, 2, 7, 12, 13, 40, 300, content.MaxStage} {
			for seed := range uint64(20) {
				choices := economy.Choices(library, seed, depth, &class, 0)
				for _, choice := range choices[:2] {
					visit(economy.Gear{Item: *choice.Item, Depth: depth})
				}
			}
		}
	}
}

func TestAWinOffersAWeaponArmourAndAnObjectByItsSeed(t *testing.T) {
	for _, class := range library.Classes() {
		for seed := range uint64(50) {
			c := economy.Choices(library, seed, 5, &class, 0)
			if weapon, armour := *c[0].Item, *c[1].Item; !weapon.IsWeapon() || armour.IsWeapon() || !class.CanWear(weapon) || !class.CanWear(armour) || !c[2].Object.Alive() {
				t.Fatalf("a %s is offered %v, %v and %v", class.ID, weapon, armour, c[2].Object)
			}
			if !cmp.Equal(c, economy.Choices(library, seed, 5, &class, 0)) || cmp.Equal(c, economy.Choices(library, seed+1, 5, &class, 0)) {
				t.Fatalf("the choices do not follow seed %d", seed)
			}
		}
	}
}

func TestAClassThatWearsOneKindOfItemIsOfferedTwoOfIt(t *testing.T) {
	for _, only := range []game.ItemTypeID{"staff", "robe"} {
		c := economy.Choices(library, 1, 5, &game.Class{Wears: []game.ItemTypeID{only}}, 0)
		if c[0].Item.Type.ID != only || c[1].Item.Type.ID != only {
			t.Errorf("one who wears only a %s is offered %v and %v", only, c[0].Item, c[1].Item)
		}
	}
}

func TestTheBestChoiceIsTheGreatestUpgradeOrElseTheObject(t *testing.T) {
	knight := library.Class("knight")
	choices := economy.Choices(library, 1, 12, knight, 0)
	weapon, armour := *choices[0].Item, *choices[1].Item
	for want, worn := range [][]game.Item{{armour}, {weapon}, {weapon, armour}} {
		if got := economy.Best(knight, worn, choices); got != want {
			t.Errorf("wearing %v, the best is choice %d, want %d", worn, got, want)
		}
	}
}

func TestMostWinsOfTheCampaignOfferAnUpgrade(t *testing.T) {
	campaigns := samples(50)
	for _, class := range library.Classes() {
		upgrades := 0
		for seed := range uint64(campaigns) {
			for depth := 1; depth <= content.CampaignLength; depth++ {
				choices := economy.Choices(library, seed, depth, &class, 0)
				if choices[economy.Best(&class, economy.Veteran(library, seed, &class, depth).Items(), choices)].Item != nil {
					upgrades++
				}
			}
		}
		share := float64(upgrades) / float64(campaigns*content.CampaignLength)
		if t.Logf("%s: %.2f", class.ID, share); share < 0.70 {
			t.Errorf("only %.2f of a %s's wins offer an upgrade", share, class.ID)
		}
	}
}

func TestAnItemsNumbersImplyTheLeastDepthWithItsBudget(t *testing.T) {
	eachDrop(func(g economy.Gear) {
		got := economy.ImpliedDepth(library, g.Item)
		if got > g.Depth || loot.Budget(got, g.Item.Rarity) != loot.Budget(g.Depth, g.Item.Rarity) {
			t.Fatalf("%+v from depth %d implies %d", g.Item, g.Depth, got)
		}
	})
}

func TestStartingGearIsWorthNothingAndCannotBeTempered(t *testing.T) {
	for _, class := range library.Classes() {
		for _, item := range class.Kit {
			g := economy.Gear{Item: item, Depth: economy.ImpliedDepth(library, item)}
			if _, tempered := g.Tempered(library); g.Depth != 0 || g.Salvage() != 0 || tempered {
				t.Errorf("%s has depth %d and is worth %d; tempered: %t", item.Name, g.Depth, g.Salvage(), tempered)
			}
		}
	}
}

func TestTemperingRaisesOneNumberAndTheNameFollowsUpToACap(t *testing.T) {
	eachDrop(func(g economy.Gear) {
		for range g.TemperCap() {
			next, ok := g.Tempered(library)
			want := g.Item
			if want.Name = next.Item.Name; want.IsWeapon() {
				want.Damage.Plus += 5
			} else {
				want.AC++
			}
			if !ok || next.Item != want || next.TemperCost() <= g.TemperCost() {
				t.Fatalf("%+v becomes %+v", g, next)
			}
			if name := next.Item.Name; name == g.Item.Name || !strings.HasPrefix(name, "+") || len(name) > loot.MaxName {
				t.Fatalf("%q becomes %q", g.Item.Name, name)
			}
			g = next
		}
		if past, ok := g.Tempered(library); ok || past != g || g.Tempers == 0 {
			t.Fatalf("at its cap, %+v becomes %+v", g, past)
		}
	})
}

func TestEachBossLeavesATrophyThatNoDropMatchesAtItsBestOrUndercutsAtItsWorst(t *testing.T) {
	stats := func(b game.Stats) []int { return []int{b.ATT, b.DEF, b.STR, b.ACC, b.INT} }
	for n := 1; n <= 32; n++ {
		stage := library.Stage(n)
		heroic := library.HeroicSetup(stage).Stage
		bossed := slices.ContainsFunc(stage.Waves, func(w game.Wave) bool {
			return slices.ContainsFunc(w.Mobs, func(m game.Spawn) bool { return m.Boss })
		})
		for _, class := range library.Classes() {
			g, found := economy.TrophyOf(library, &stage, &class)
			if same, _ := economy.TrophyOf(library, &heroic, &class); found != bossed || same != g {
				t.Fatalf("stage %d has a boss: %t; and a trophy: %t, which on Heroic is %+v", n, bossed, found, same)
			}
			if !found {
				continue
			}
			trophy, _ := economy.FindTrophy(library, g.Trophy)
			if tempered, _ := g.Tempered(library); !class.CanWear(g.Item) || tempered.Item.Name != trophy.Name || trophy.Story == "" {
				t.Errorf("stage %d leaves a %s %+v", n, class.ID, g)
			}
			kind, _ := library.ItemType(g.Item.Type.ID)
			for seed := range uint64(20) {
				rival := kind.Forge(new(game.NewDice(seed)), n, game.Legendary)
				if slices.Max(stats(rival.Bonus)) >= slices.Max(stats(g.Item.Bonus)) || g.Item.AC+g.Item.Damage.Max >= kind.AC+kind.Damage.Max {
					t.Fatalf("beside %+v, the trophy is %+v", rival, g.Item)
				}
			}
		}
	}
}

func TestTheStockChangesByServerAndDayAndServesEveryDepth(t *testing.T) {
	today := economy.Stock(1, 100)
	if !cmp.Equal(today, economy.Stock(1, 100)) || cmp.Equal(today, economy.Stock(1, 101)) || cmp.Equal(today, economy.Stock(2, 100)) {
		t.Error("the stock does not follow the server and the day")
	}
	for cleared, want := range map[int]int{0: 2, 4: 2, 5: 4, content.CampaignLength: 6, 200: 8} {
		if open := slices.DeleteFunc(slices.Clone(today), func(w economy.Ware) bool { return !w.OpenTo(cleared) }); len(open) != want {
			t.Errorf("after %d stages, %d wares are open, want %d", cleared, len(open), want)
		}
	}
	potion, weapon := today[0], today[1]
	if both := []game.Object{potion.Object, weapon.Object}; potion.Spare(both) || !weapon.Spare(both) || weapon.Spare(both[:1]) {
		t.Error("a second magical weapon, and nothing else, should be spare")
	}
}

func TestADaysWaresTellApartAndTheDeeperIsTheStronger(t *testing.T) {
	const days = 1000
	menus := map[string]bool{}
	for day := range days {
		var names []string
		last := map[game.ObjectKind]economy.Ware{}
		for _, ware := range economy.Stock(1, day) {
			o, before := ware.Object, last[ware.Object.Kind]
			if slices.Contains(names, o.Name) || o.Health+o.Damage <= before.Object.Health+before.Object.Damage || ware.Price <= before.Price {
				t.Fatalf("on day %d, %+v follows %q, and %+v", day, ware, names, before)
			}
			names, last[o.Kind] = append(names, o.Name), ware
		}
		menus[strings.Join(names, ",")] = true
	}
	if len(menus) < days/2 {
		t.Errorf("%d days have only %d different lists of names", days, len(menus))
	}
}
