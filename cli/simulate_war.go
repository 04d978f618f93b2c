package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"troubadour/game"
	"troubadour/game/sim"
	"troubadour/internal/war"
	"troubadour/internal/war/warsim"
)

// maxBannerSize bounds the time that a season takes.
const maxBannerSize = 1000

func (c *simulateCommand) war(a *app) error {
	hosts, err := c.hosts()
	if err := errors.Join(err, c.checkBattles(), c.checkWarAlone()); err != nil {
		return misuse{err}
	}
	trial := warsim.Trial{Hosts: hosts, Seasons: c.Battles, Seed: c.Seed}
	report, err := a.simulateWar(trial)
	return conclude(a, c.JSON, report, err, func() error { return writeWar(a.Stdout, hosts, report) })
}

func (a *app) simulateWar(trial warsim.Trial) (warsim.Report, error) {
	if a.Watching {
		bar := &battleBar{w: a.Stderr, total: trial.Seasons}
		defer bar.erase()
		trial.Progress = bar.advance
	}
	return trial.Run(a.ctx)
}

func (c *simulateCommand) hosts() (hosts []warsim.Host, err error) {
	switch {
	case c.War == nil:
		return nil, errors.New("--skill: only a war has banners; add their sizes, such as --war 12,6,3")
	case len(c.War) < 1 || len(c.War) > war.MaxBanners:
		return nil, fmt.Errorf("--war: give the sizes of 1 to %d banners with commas between them, such as 12,6,3", war.MaxBanners)
	case c.Skill != nil && len(c.Skill) != len(c.War):
		return nil, fmt.Errorf("--skill: give one number for each banner; --war has %d, and --skill has %d", len(c.War), len(c.Skill))
	}
	for i, typed := range c.War {
		size, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || size < 1 || size > maxBannerSize {
			return nil, fmt.Errorf("--war: %.40q is not a number of players from 1 to %d", typed, maxBannerSize)
		}
		skill := warsim.Ordinary
		if c.Skill != nil {
			skill, err = strconv.ParseFloat(strings.TrimSpace(c.Skill[i]), 64)
			if inRange := skill >= 0 && skill <= war.MaxStars; err != nil || !inRange {
				return nil, fmt.Errorf("--skill: %.40q is not a mean of 0 to %d stars, such as 1.6", c.Skill[i], war.MaxStars)
			}
		}
		hosts = append(hosts, warsim.Of(size, skill))
	}
	return hosts, nil
}

// checkWarAlone refuses the flags of battles, which would change nothing.
func (c *simulateCommand) checkWarAlone() error {
	for _, flag := range []struct {
		name  string
		given bool
	}{
		{"stage", c.Stage != nil},
		{"party", c.partyGiven()},
		{"policy", c.Policy != sim.Tactical},
		{"targeting", c.Targeting != game.Weighted},
		{"depth", c.Depth != nil},
		{"difficulty", c.Difficulty != game.Normal},
		{"talents", c.Talents != nil},
		{"no-abilities", c.NoAbilities},
		{"supplied", c.Supplied},
		{"duel", c.Duel != nil},
	} {
		if flag.given && c.War != nil {
			return fmt.Errorf("--%s: a simulated war plays no battles, and draws its stars from --skill; leave out this flag or --war", flag.name)
		}
	}
	return nil
}

func writeWar(w io.Writer, hosts []warsim.Host, report warsim.Report) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Banner\tPlayers\tMean stars\tSeasons won")
	for i, host := range hosts {
		fmt.Fprintf(table, "%d\t%d\t%.3g\t%.0f%%\n", i+1, len(host.Players), host.Players[0].Skill, 100*report.SeasonShare[i])
	}
	if len(hosts) == 1 || report.SilenceShare > 0 {
		fmt.Fprintf(table, "The Silence\t\t\t%.0f%%\n", 100*report.SilenceShare)
	}
	fmt.Fprintf(table, "Seasons: %d. Lost by the leader after week 2: %.0f%%. Regions taken at a mean dusk: %.1f.\n",
		report.Seasons, 100*report.Comebacks, report.TakenPerDusk)
	return table.Flush()
}
