// Package sim measures balance by playing many battles on the real engine.
//
// The same seed gives the same figures, on any number of cores.
package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/economy"
)

// Trial says who raids, how they play, and how often.
type Trial struct {
	// Party has the class of each player. Companions fill the seats left over,
	// and play as they always do, unless a planner commands them.
	Party     []game.ClassID
	Policy    Policy
	Targeting game.Targeting
	Battles   int
	Seed      uint64

	Difficulty game.Difficulty
	// Depth, if set, gives the party the level and gear of that stage. On Heroic the
	// companions keep the stage's own, as they are what the mobs' growth is measured by.
	Depth int
	// Talents are the players' picks. Each takes those of their class.
	Talents     []game.TalentID
	NoAbilities bool // takes every ability and talent from the classes
	// Supplied gives each player all that coins buy at the depth: gear tempered to its cap, and all that
	// the shop sells them in a day, which they spend freely. Planner and AttackOnly use no wares.
	Supplied bool

	// Progress, if set, is called after each battle, by one goroutine at a time.
	Progress func()
}

// Run plays the trial on a raid. Each battle has a new party, with the level
// and the luck in loot of heroes who have won every earlier stage once.
func (t Trial) Run(ctx context.Context, library *content.Library, stage game.Stage) (Report, error) {
	if err := t.check(library); err != nil {
		return Report{}, err
	}
	if !stage.Mode.Traits().Mobs {
		return Report{}, fmt.Errorf("%s is not a raid", stage.Name)
	}
	setup, depth := t.setup(library, stage), cmp.Or(t.Depth, stage.Depth)
	advance := t.progress()
	records, err := inParallel(ctx, t.Battles, t.Seed, func(dice *game.Dice) (record, error) {
		defer advance()
		return fight(setup, t.newParty(library, depth, dice), t.Policy, dice)
	})
	if err != nil {
		return Report{}, err
	}
	return summarise(records), nil
}

func (t Trial) setup(library *content.Library, stage game.Stage) (setup *game.Setup) {
	if t.Difficulty == game.Heroic {
		setup = library.HeroicSetup(stage)
	} else {
		stage.Depth = cmp.Or(t.Depth, stage.Depth)
		setup = library.Setup(stage)
	}
	setup.Targeting = t.Targeting
	for i := 0; t.NoAbilities && i < len(setup.Classes); i++ {
		setup.Classes[i].Abilities, setup.Classes[i].Talents = nil, nil
	}
	return setup
}

// progress is Progress for any goroutine to call.
func (t Trial) progress() func() {
	var reporting sync.Mutex
	return func() {
		if t.Progress != nil {
			reporting.Lock()
			defer reporting.Unlock()
			t.Progress()
		}
	}
}

func (t Trial) check(library *content.Library) error {
	if t.Battles < 1 {
		return errors.New("a trial needs at least one battle")
	}
	for _, class := range t.Party {
		if library.Class(class) == nil {
			return fmt.Errorf("there is no class %q", class)
		}
	}
	return nil
}

func (t Trial) newParty(library *content.Library, depth int, dice *game.Dice) []game.Hero {
	heroes := make([]game.Hero, len(t.Party))
	for i, class := range t.Party {
		luck := dice.Uint64()
		heroes[i] = library.Veteran(luck, class, depth)
		heroes[i].ID, heroes[i].Talents = game.HeroID(i+1), t.Talents
		if t.Supplied {
			supply(&heroes[i], library, luck, depth)
		}
	}
	return heroes
}

// supply spends coins on a veteran who had this luck.
func supply(hero *game.Hero, library *content.Library, luck uint64, depth int) {
	hero.Outfit = game.OutfitOf(economy.Veteran(library, luck, library.Class(hero.Class), depth).Tempered(library).Items())
	wares := economy.Stock(luck, 0)
	for i, ware := range slices.Backward(wares) {
		if ware.OpenTo(depth-1) && !ware.Spare(hero.Objects) {
			ware.Object.ID, ware.Object.Owner = game.ObjectID(int(hero.ID)*len(wares)+i), hero.ID
			hero.Objects = append(hero.Objects, ware.Object)
		}
	}
}
