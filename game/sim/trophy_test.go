package sim

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/loot"
	"troubadour/internal/economy"
)

// For each campaign stage that leaves a trophy, and each class, a stage on which an ordinary drop serves better.
var poorOn = map[int]map[game.ClassID]int{
	3:  {"knight": 3, "ranger": 16, "mage": 13, "cleric": 13},
	7:  {"knight": 18, "ranger": 13, "mage": 14, "cleric": 3},
	8:  {"knight": 8, "ranger": 10, "mage": 8, "cleric": 12},
	9:  {"knight": 16, "ranger": 18, "mage": 13, "cleric": 12},
	12: {"knight": 28, "ranger": 16, "mage": 15, "cleric": 16},
}

// A quick run can tell only that drops lead on the whole, and that no trophy is clearly ahead.
func TestADropOfItsDepthBeatsEachTrophyOnSomeStage(t *testing.T) {
	long(t)
	library, n := content.Builtin(), battles(8, 150)
	var sum, variance, pairs float64
	for from := 1; from <= content.CampaignLength; from++ {
		for _, class := range library.Classes() {
			trophy, left := economy.TrophyOf(library, new(library.Stage(from)), &class)
			if !left {
				continue
			}
			t.Run(fmt.Sprintf("%s/%s", trophy.Trophy, class.ID), func(t *testing.T) {
				stage, known := poorOn[from][class.ID]
				if !known {
					t.Fatal("no stage is known on which it serves poorly")
				}
				lead, doubt := rivalsLead(t, &class, trophy, stage, n)
				least := -3 * doubt
				if *sweep {
					least = doubt
				}
				within(t, fmt.Sprintf("a drop's lead on stage %d (±%.3f)", stage, doubt), lead, least, 1)
				sum, variance, pairs = sum+lead, variance+doubt*doubt, pairs+1
			})
		}
	}
	within(t, "the mean lead", sum/pairs, 2*math.Sqrt(variance)/pairs, 1)
}

// rival is the best for a class of ten drops with a trophy's type, depth and rarity.
func rival(class *game.Class, trophy economy.Gear) game.Item {
	kind, _ := content.Builtin().ItemType(trophy.Item.Type.ID)
	dice, drops := game.NewDice(1), make([]game.Item, 10)
	for i := range drops {
		drops[i] = kind.Forge(&dice, trophy.Depth, trophy.Item.Rarity)
	}
	return slices.MaxFunc(drops, func(a, b game.Item) int { return loot.Worth(class, a) - loot.Worth(class, b) })
}

// healthKept is the share of its health that a party of one class keeps, with a loss as none.
// They all wear the item, and otherwise what veterans of the stage do.
func healthKept(setup *game.Setup, class *game.Class, item game.Item, dice game.Dice) (kept float64, err error) {
	library, heroes := content.Builtin(), make([]game.Hero, game.PartySize)
	for i := range heroes {
		luck := dice.Uint64()
		worn := economy.Veteran(library, luck, class, setup.Stage.Depth).With(economy.Gear{Item: item})
		heroes[i] = library.Veteran(luck, class.ID, setup.Stage.Depth)
		heroes[i].ID, heroes[i].Outfit = game.HeroID(i+1), game.OutfitOf(worn.Items())
	}
	s, _, err := game.NewRaid(setup, game.NewDice(dice.Uint64()), heroes...)
	for play := Tactical.player(&dice); err == nil && s.Phase == game.Playing; {
		s, _, err = game.Apply(s, play(s))
	}
	if err != nil || s.Outcome.Result != game.Won {
		return 0, err
	}
	for _, f := range s.Seats() {
		kept += float64(f.Health) / float64(f.MaxHealth()*game.PartySize)
	}
	return kept, nil
}

// rivalsLead is how much more health is kept with the rival than with the trophy, on the same dice, and its standard error.
func rivalsLead(t *testing.T, class *game.Class, trophy economy.Gear, stage, n int) (lead, doubt float64) {
	t.Helper()
	setup, drop := content.Builtin().Setup(content.Builtin().Stage(stage)), rival(class, trophy)
	leads, err := inParallel(t.Context(), n, 1, func(dice *game.Dice) (float64, error) {
		with, err := healthKept(setup, class, drop, *dice)
		if err != nil {
			return 0, err
		}
		without, err := healthKept(setup, class, trophy.Item, *dice)
		return with - without, err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, one := range leads {
		lead += one / float64(n)
	}
	for _, one := range leads {
		doubt += (one - lead) * (one - lead)
	}
	return lead, math.Sqrt(doubt / float64(n*(n-1)))
}
