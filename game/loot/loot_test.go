package loot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"troubadour/game"
)

var (
	sword = Type{
		ItemType: game.ItemType{ID: "sword", Slot: game.WeaponSlot, Reach: game.Melee},
		Name:     "Longsword", Damage: game.Range{Min: 45, Max: 85}, Focus: 60, Favours: []Stat{STR, ATT, DEF},
	}
	bow = Type{
		ItemType: game.ItemType{ID: "bow", Slot: game.WeaponSlot, Reach: game.Ranged},
		Name:     strings.Repeat("é", MaxTypeName), Damage: game.Range{Min: 45, Max: 85}, Focus: 100, Favours: []Stat{ACC, DEF},
	}
	plate = Type{
		ItemType: game.ItemType{ID: "plate", Slot: game.BodySlot},
		Name:     strings.Repeat("W", MaxTypeName), AC: 50, Focus: 55, Favours: []Stat{DEF, STR, ATT},
	}
	ring  = Type{ItemType: game.ItemType{ID: "ring", Slot: game.TrinketSlot}, Name: "Ring", Favours: Stats()}
	types = []Type{sword, bow, plate, ring}

	fighter = &game.Class{
		Base: game.Stats{ATT: 100, STR: 120, ACC: 40}, Kit: []game.Item{sword.Plain()},
		Wears: []game.ItemTypeID{"sword", "bow", "plate", "ring"},
	}
	depths = []int{1, 2, 5, 12, 13, 40, 1000, 1_000_000}
)

const samples = 10_000

func eachDrop(check func(depth int, from Type, drop Drop)) {
	dice := game.NewDice(1)
	for i := range samples {
		depth := depths[i%len(depths)]
		drop := Roll(&dice, depth, types)
		check(depth, types[slices.IndexFunc(types, func(t Type) bool { return t.ItemType == drop.Item.Type })], drop)
	}
}

func TestAnItemHasDamageIfItIsAWeaponAndOtherwiseAC(t *testing.T) {
	eachDrop(func(_ int, from Type, drop Drop) {
		item := drop.Item
		if item.IsWeapon() && (item.AC != 0 || item.Damage.Range != from.Damage || item.Damage.Plus < 0) ||
			!item.IsWeapon() && (item.Damage != game.Damage{} || item.AC < from.AC) {
			t.Fatalf("%+v", item)
		}
	})
}

func TestAnItemSpendsExactlyItsBudgetOnWhatItsTypeFavours(t *testing.T) {
	eachDrop(func(depth int, from Type, drop Drop) {
		item := drop.Item
		spent := item.Damage.Plus*plusCost + (item.AC-from.AC)*acCost
		for _, stat := range Stats() {
			bonus := *stat.in(&item.Bonus)
			if spent += bonus * statCost; bonus < 0 || bonus > 0 && !slices.Contains(from.Favours, stat) {
				t.Fatalf("%+v has %d %s", item, bonus, stat)
			}
		}
		if change := Budget(depth, item.Rarity) - spent; change < 0 || change >= statCost {
			t.Fatalf("%+v leaves %d of its budget at depth %d", item, change, depth)
		}
	})
}

func TestANameTellsTheNumbersAndFits(t *testing.T) {
	eachDrop(func(_ int, from Type, drop Drop) {
		item := drop.Item
		plus := item.Damage.Plus + item.AC - from.AC
		if strings.HasPrefix(item.Name, fmt.Sprintf("+%d ", plus)) != (plus > 0) ||
			!strings.Contains(item.Name, from.Name) || utf8.RuneCountInString(item.Name) > MaxName {
			t.Fatalf("%+v", item)
		}
	})
	for want, got := range map[string]string{
		"Longsword":                       itemName("Longsword", 0, game.Stats{}),
		"+12 Longsword of the Bear":       itemName("Longsword", 12, game.Stats{STR: emblemStep}),
		"+3 Keen Longsword of the Sphinx": itemName("Longsword", 3, game.Stats{INT: 99 * emblemStep, ACC: 2, DEF: 1}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func meanWorth(kind Type, depth int, rarity game.Rarity) (total int) {
	const tries = 200
	dice := game.NewDice(2)
	for range tries {
		total += Worth(fighter, kind.Forge(&dice, depth, rarity))
	}
	return total / tries
}

func TestRarerIsBetter(t *testing.T) {
	for _, kind := range types {
		for _, depth := range depths {
			before := Worth(fighter, kind.Plain())
			for _, tier := range tiers {
				worth := meanWorth(kind, depth, tier.rarity)
				if worth <= before {
					t.Errorf("at depth %d a %s %s is worth %d, and a commoner one %d", depth, tier.rarity, kind.ID, worth, before)
				}
				before = worth
			}
		}
	}
}

func TestEveryRarityDropsAndTheRarestLeast(t *testing.T) {
	counts := map[game.Rarity]int{}
	eachDrop(func(_ int, _ Type, drop Drop) { counts[drop.Item.Rarity]++ })
	for _, tier := range tiers[:len(tiers)-1] {
		if counts[game.Legendary] == 0 || counts[tier.rarity] <= counts[game.Legendary] {
			t.Fatalf("drops by rarity: %v", counts)
		}
	}
}

func TestDeeperIsNeverPoorer(t *testing.T) {
	for depth := 1; depth < 2000; depth++ {
		here, next := Budget(depth, game.Rare), Budget(depth+1, game.Rare)
		if next < here || next == here && depth < steadyDepth {
			t.Fatalf("the budget goes from %d to %d after depth %d", here, next, depth)
		}
	}
}

func TestSomeDropsBringAWholeUnownedObject(t *testing.T) {
	counts := map[game.ObjectKind]int{}
	eachDrop(func(_ int, _ Type, drop Drop) {
		o := drop.Object
		if o == nil {
			return
		}
		counts[o.Kind]++
		if o.ID != 0 || o.Owner != 0 || !o.Alive() || o.Health != o.MaxHealth || o.Heals() != (o.Damage == 0) ||
			o.Rarity == "" || o.Name == "" || len(o.Name) > MaxName {
			t.Fatalf("%+v", o)
		}
	})
	if len(counts) != 2 || counts[game.Potion]+counts[game.MagicalWeapon] == samples {
		t.Errorf("objects in %d drops: %v", samples, counts)
	}
}

func TestWorthDependsOnTheClass(t *testing.T) {
	archer := &game.Class{Base: game.Stats{ATT: 100, STR: 40, ACC: 120}, Kit: []game.Item{bow.Plain()}, Wears: fighter.Wears}
	caster := &game.Class{
		Kit: []game.Item{{Type: sword.ItemType}}, Wears: []game.ItemTypeID{"ring"},
		Spells: []game.Spell{{Level: 1, Damage: game.Range{Min: 60, Max: 100}}, {Level: 1, Mana: 50}},
	}
	ringOf := func(bonus game.Stats) game.Item { return game.Item{Type: ring.ItemType, Bonus: bonus} }
	strength, accuracy, wit := ringOf(game.Stats{STR: 10}), ringOf(game.Stats{ACC: 10}), ringOf(game.Stats{INT: 10})
	for title, c := range map[string]struct {
		class         *game.Class
		better, worse game.Item
	}{
		"a fighter prefers a sword":      {fighter, sword.Plain(), bow.Plain()},
		"an archer prefers a bow":        {archer, bow.Plain(), sword.Plain()},
		"a fighter prefers strength":     {fighter, strength, wit},
		"an archer prefers accuracy":     {archer, accuracy, strength},
		"a caster prefers mana":          {caster, wit, strength},
		"anything beats the unwearable":  {caster, ring.Plain(), plate.Plain()},
		"armour beats the same, thinner": {fighter, game.Item{Type: plate.ItemType, AC: 51}, plate.Plain()},
	} {
		if Worth(c.class, c.better) <= Worth(c.class, c.worse) {
			t.Errorf("not so: %s", title)
		}
	}
}

func TestEachStepMakesTheSameDropBetter(t *testing.T) {
	rank := func(item game.Item) int {
		return slices.IndexFunc(tiers, func(t tier) bool { return t.rarity == item.Rarity })
	}
	for seed := range uint64(500) {
		roll := func(steps int) game.Item {
			dice := game.NewDice(seed)
			return RollBetter(&dice, 5, []Type{ring}, steps).Item
		}
		points := func(item game.Item) int { b := item.Bonus; return b.ATT + b.DEF + b.STR + b.ACC + b.INT }
		for steps := range len(tiers) + 1 {
			if worse, better := roll(steps), roll(steps+1); rank(better) != min(rank(worse)+1, len(tiers)-1) || points(better) <= points(worse) {
				t.Fatalf("step %d turns %+v into %+v", steps+1, worse, better)
			}
		}
	}
}
