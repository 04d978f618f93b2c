package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"troubadour/game"
	"troubadour/game/content"
)

func (c *simulateCommand) duel(a *app, library *content.Library) error {
	switch {
	case len(c.Duel) != 2:
		return misuse{errors.New("--duel: give two classes with a comma between them, such as knight,ranger")}
	case c.partyGiven():
		return misuse{errors.New("--party: a duel has only the two classes after --duel; leave out this flag or --duel")}
	case c.Difficulty == game.Heroic:
		return misuse{errors.New("--difficulty: only a raid can be heroic; leave out this flag or --duel")}
	}
	arenas, arenaErr := c.arenas(library)
	trial, trialErr := c.trialOf(library, "--duel", c.Duel)
	if err := errors.Join(arenaErr, trialErr); err != nil {
		return misuse{err}
	}
	if a.Watching {
		bar := &battleBar{w: a.Stderr, total: trial.Battles}
		defer bar.erase()
		trial.Progress = bar.advance
	}
	report, err := trial.Duel(a.ctx, library, arenas)
	return conclude(a, c.JSON, report, err, func() error {
		_, err := fmt.Fprintf(a.Stdout, "%s against %s at depth %d\nWins: %.0f%%, a draw counting half. Draws: %.0f%%. Rounds in the median duel: %d.\n",
			library.Class(trial.Party[0]).Name, library.Class(trial.Party[1]).Name, max(1, trial.Depth), 100*report.WinRate, 100*report.DrawRate, report.MedianRounds)
		return err
	})
}

func (c *simulateCommand) arenas(library *content.Library) ([]game.Stage, error) {
	arenas := library.Arenas()
	if c.Stage == nil {
		return arenas, nil
	}
	var ids []string
	for _, arena := range arenas {
		ids = append(ids, string(arena.ID))
	}
	typed := strings.TrimSpace(*c.Stage)
	i := slices.IndexFunc(ids, func(id string) bool { return strings.EqualFold(typed, id) })
	if i < 0 {
		i = slices.IndexFunc(arenas, func(s game.Stage) bool { return strings.EqualFold(typed, s.Name) })
	}
	if i < 0 {
		return nil, fmt.Errorf("--stage: there is no arena %.40q; choose from %s", typed, strings.Join(ids, ", "))
	}
	return arenas[i : i+1], nil
}
