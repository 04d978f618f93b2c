// Package sim measures balance by playing many battles on the real engine.
//
// The same seed gives the same figures, on any number of cores.
package sim

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"troubadour/game"
	"troubadour/game/content"
)

// Trial says who raids, how they play, and how often.
type Trial struct {
	// Party has the class of each player. Companions fill the seats left over,
	// and play as they always do.
	Party     []game.ClassID
	Policy    Policy
	Targeting game.Targeting
	Battles   int
	Seed      uint64
	// Progress, if set, is called after each battle, by one goroutine at a time.
	Progress func()
}

// Run plays the trial on a raid. Each battle has a new party, with the level
// and the luck in loot of heroes who have won every earlier stage once.
func (t Trial) Run(ctx context.Context, library *content.Library, stage game.Stage) (Report, error) {
	if err := t.check(library, stage); err != nil {
		return Report{}, err
	}
	setup := library.Setup(stage)
	setup.Targeting = t.Targeting
	var reporting sync.Mutex
	records, err := inParallel(ctx, t.Battles, t.Seed, func(dice *game.Dice) (record, error) {
		r, err := fight(setup, t.newParty(library, stage.Depth, dice), t.Policy, dice)
		if t.Progress != nil {
			reporting.Lock()
			defer reporting.Unlock()
			t.Progress()
		}
		return r, err
	})
	if err != nil {
		return Report{}, err
	}
	return summarise(records), nil
}

func (t Trial) check(library *content.Library, stage game.Stage) error {
	switch {
	case t.Battles < 1:
		return errors.New("a trial needs at least one battle")
	case !stage.Mode.Traits().Mobs:
		return fmt.Errorf("%s is not a raid", stage.Name)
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
		heroes[i] = library.Veteran(dice.Uint64(), class, depth)
		heroes[i].ID = game.HeroID(i + 1)
	}
	return heroes
}
