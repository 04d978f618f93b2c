package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/sim"
	"troubadour/internal/tomlfile"
)

// maxBattles bounds a run's memory. By then a win rate is known to a third of a point.
const maxBattles = 100_000

// simulationGC lets the heap grow between collections, as battles make much garbage and keep none.
const simulationGC = 800

var errSimulationInterrupted = errors.New("interrupted; ask for fewer --battles to finish sooner")

type simulateCommand struct {
	Stage       *string         `help:"Play only this raid. By default, the whole campaign." placeholder:"NUMBER-OR-NAME"`
	Party       []string        `help:"The players' classes. Companions fill a party of fewer than four." default:"knight,ranger,mage,cleric"`
	Policy      sim.Policy      `help:"How the players play: ${enum}." enum:"tactical,planner,attack-only,random" default:"tactical"`
	Targeting   game.Targeting  `help:"How mobs choose a hero: ${enum}." enum:"weighted,lowest-ac" default:"weighted"`
	Depth       *int            `help:"Give the party the level and gear of this stage. By default, of the stage played." placeholder:"NUMBER"`
	Difficulty  game.Difficulty `help:"How hard the raids are: ${enum}." enum:"normal,heroic" default:"normal"`
	Talents     []string        `help:"The talents that the players pick. By default, the first of each pair." placeholder:"ID"`
	NoAbilities bool            `help:"Take away every ability and talent."`
	Supplied    bool            `help:"Give each player all that coins buy at their depth: tempered gear, and a day's potions and magical weapon."`
	Duel        []string        `help:"Play arenas between two classes instead, and give the first one's wins. --policy is how the first plays." placeholder:"CLASS"`
	War         []string        `help:"Play seasons of a war instead, between banners with these numbers of players." placeholder:"SIZE"`
	Skill       []string        `help:"In a war, the mean stars that each banner's players win. By default, 1.6." placeholder:"STARS"`
	Battles     int             `help:"How many battles to play on each stage, or seasons of a war." default:"400"`
	Seed        uint64          `help:"The same seed gives the same figures." default:"1"`
	JSON        bool            `name:"json" help:"Print the figures as an object, or for the campaign a list of them."`
}

func (c *simulateCommand) Run(a *app) error {
	defer debug.SetGCPercent(debug.SetGCPercent(simulationGC))
	if c.War != nil || c.Skill != nil {
		return c.war(a)
	}
	library, err := a.content()
	if err != nil {
		return err
	}
	if c.Duel != nil {
		return c.duel(a, library)
	}
	stages, stageErr := c.stages(library)
	trial, trialErr := c.trial(library, stages)
	if err := errors.Join(stageErr, trialErr); err != nil {
		return misuse{err}
	}
	rows, err := a.simulate(trial, library, stages)
	switch {
	case err != nil:
		return err
	case c.Stage != nil && c.JSON:
		return json.NewEncoder(a.Stdout).Encode(rows[0].Report)
	case c.Stage != nil:
		return rows[0].WriteDetail(a.Stdout)
	case c.JSON:
		return json.NewEncoder(a.Stdout).Encode(rows)
	}
	return sim.WriteTable(a.Stdout, rows)
}

// partyGiven reports whether --party differs from its default.
func (c *simulateCommand) partyGiven() bool {
	return !slices.Equal(c.Party, []string{"knight", "ranger", "mage", "cleric"})
}

// conclude prints a trial's report, as JSON or else by write, unless the trial failed or was interrupted.
func conclude[Report any](a *app, asJSON bool, report Report, err error, write func() error) error {
	switch {
	case a.ctx.Err() != nil:
		return errSimulationInterrupted
	case err != nil:
		return err
	case asJSON:
		return json.NewEncoder(a.Stdout).Encode(report)
	}
	return write()
}

func (a *app) simulate(trial sim.Trial, library *content.Library, stages []game.Stage) ([]sim.Row, error) {
	if a.Watching {
		bar := &battleBar{w: a.Stderr, total: trial.Battles * len(stages)}
		defer bar.erase()
		trial.Progress = bar.advance
	}
	rows := make([]sim.Row, len(stages))
	for i, stage := range stages {
		report, err := trial.Run(a.ctx, library, stage)
		if a.ctx.Err() != nil {
			return nil, errSimulationInterrupted
		}
		if err != nil {
			return nil, err
		}
		rows[i] = sim.Row{Stage: stage, Report: report}
	}
	return rows, nil
}

func (c *simulateCommand) stages(library *content.Library) ([]game.Stage, error) {
	if c.Stage == nil {
		return library.Raids()[:content.CampaignLength], nil
	}
	typed := strings.TrimSpace(*c.Stage)
	if n, err := strconv.Atoi(typed); err == nil && n >= 1 && n <= content.MaxStage { // No id starts with a digit.
		return []game.Stage{library.Stage(n)}, nil
	}
	raids := append(library.Raids(), library.Tutorial())
	for _, fits := range []func(game.Stage) bool{
		func(s game.Stage) bool { return strings.EqualFold(typed, string(s.ID)) },
		func(s game.Stage) bool { return strings.EqualFold(typed, s.Name) },
		// Each fits the other only if they differ in no more than accents and punctuation.
		func(s game.Stage) bool {
			return typed != "" && service.Fits(s.Name, typed) && service.Fits(typed, s.Name)
		},
	} {
		if found := slices.DeleteFunc(slices.Clone(raids), func(s game.Stage) bool { return !fits(s) }); len(found) == 1 {
			return found, nil
		}
	}
	var ids []string
	for _, stage := range raids {
		ids = append(ids, string(stage.ID))
	}
	if nearest, found := tomlfile.Nearest(typed, ids); found {
		return nil, fmt.Errorf("--stage: there is no raid %.40q; did you mean %q?", typed, nearest)
	}
	return nil, fmt.Errorf("--stage: there is no raid %.40q; give a number from 1 to %d, or a name such as %s", typed, content.MaxStage, ids[0])
}

// battleBar shows progress on one line of a terminal.
type battleBar struct {
	w           io.Writer
	done, total int
}

const battleBarWidth = 40

// advance counts a battle, and draws the bar again if its percentage has changed.
func (b *battleBar) advance() {
	b.done++
	if percent := 100 * b.done / b.total; b.done == 1 || percent > 100*(b.done-1)/b.total {
		fmt.Fprintf(b.w, "\r[%-*s] %3d%%", battleBarWidth, strings.Repeat("#", battleBarWidth*percent/100), percent)
	}
}

func (b *battleBar) erase() { fmt.Fprintf(b.w, "\r%*s\r", battleBarWidth+len("[] 100%"), "") }
