package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/sim"
	"troubadour/internal/tomlfile"
)

func (c *simulateCommand) trial(library *content.Library, stages []game.Stage) (sim.Trial, error) {
	if len(c.Party) < 1 || len(c.Party) > game.MaxRaiders {
		return sim.Trial{}, fmt.Errorf("--party: give from 1 to %d classes, with commas between them", game.MaxRaiders)
	}
	for _, stage := range stages {
		if len(stage.Escort) > 0 && len(c.Party) > 1 {
			return sim.Trial{}, fmt.Errorf("--party: %s seats one player; give one class", stage.Name)
		}
	}
	return c.trialOf(library, "--party", c.Party)
}

// trialOf checks the flags that raids and duels share. The classes were typed after the named flag.
func (c *simulateCommand) trialOf(library *content.Library, flag string, classes []string) (trial sim.Trial, err error) {
	trial = sim.Trial{Policy: c.Policy, Targeting: c.Targeting, Battles: c.Battles, Seed: c.Seed, Difficulty: c.Difficulty, NoAbilities: c.NoAbilities, Supplied: c.Supplied}
	if err := c.checkBattles(); err != nil {
		return trial, err
	}
	switch {
	case c.Depth != nil && (*c.Depth < 1 || *c.Depth > content.MaxStage):
		return trial, fmt.Errorf("--depth: must be from 1 to %d", content.MaxStage)
	case c.NoAbilities && len(c.Talents) > 0:
		return trial, errors.New("--talents: --no-abilities takes talents away too; give one or the other")
	case c.Depth != nil:
		trial.Depth = *c.Depth
	}
	var known []string
	for _, class := range library.Classes() {
		known = append(known, string(class.ID))
	}
	for _, typed := range classes {
		class := game.ClassID(strings.ToLower(strings.TrimSpace(typed)))
		if library.Class(class) == nil {
			return trial, fmt.Errorf("%s: there is no class %.40q; choose from %s", flag, typed, strings.Join(known, ", "))
		}
		trial.Party = append(trial.Party, class)
	}
	trial.Talents, err = pickedTalents(library, trial.Party, c.Talents)
	return trial, err
}

func (c *simulateCommand) checkBattles() error {
	if c.Battles < 1 || c.Battles > maxBattles {
		return fmt.Errorf("--battles: must be from 1 to %d", maxBattles)
	}
	return nil
}

func pickedTalents(library *content.Library, party []game.ClassID, list []string) (picks []game.TalentID, err error) {
	for _, typed := range list {
		id, offered := game.TalentID(strings.ToLower(strings.TrimSpace(typed))), false
		for _, member := range party {
			class := library.Class(member)
			talent := class.Talent(id)
			if talent == nil {
				continue
			}
			offered = true
			for _, earlier := range picks {
				if rival := class.Talent(earlier); rival != nil && earlier != id && rival.Level == talent.Level {
					return nil, fmt.Errorf("--talents: %s and %s are the %s's pair at level %d; give one of them", earlier, id, class.Name, talent.Level)
				}
			}
		}
		if !offered {
			return nil, noSuchTalent(library, party, id)
		}
		picks = append(picks, id)
	}
	return picks, nil
}

func noSuchTalent(library *content.Library, party []game.ClassID, id game.TalentID) error {
	var known []string
	for _, class := range library.Classes() {
		if class.Talent(id) != nil {
			return fmt.Errorf("--talents: %s is a talent of the class %s, which no player has; add that class, or leave the talent out", id, class.ID)
		}
		for i := 0; slices.Contains(party, class.ID) && i < len(class.Talents); i++ {
			known = append(known, string(class.Talents[i].ID))
		}
	}
	if nearest, found := tomlfile.Nearest(string(id), known); found {
		return fmt.Errorf("--talents: there is no talent %.40q; did you mean %q?", id, nearest)
	}
	if len(known) == 0 {
		return fmt.Errorf("--talents: there is no talent %.40q, and these classes have none; leave the flag out", id)
	}
	return fmt.Errorf("--talents: there is no talent %.40q; choose from %s", id, strings.Join(known, ", "))
}
