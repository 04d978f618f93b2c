package content

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/tomlfile"
)

var generated = sync.OnceValue(func() (stages []game.Stage) {
	lib, count := Builtin(), 300
	if testing.Short() {
		count = 50
	}
	for i := range count {
		// The formula's own board is what a host with other mobs gets.
		unfitted, _ := lib.Generate(Slot{Series: Endless, Number: CampaignLength + 1 + i}.Formula())
		stages = append(stages, unfitted, lib.Stage(CampaignLength+1+i), lib.Weekly(uint64(i)))
	}
	return append(stages, lib.Stage(MaxStage))
})

func TestGeneratedStagesPassTheChecksOnWrittenOnes(t *testing.T) {
	var problems tomlfile.Problems
	file, _ := tomlfile.Decode("generated", nil, &struct{}{})
	at := place{file: file, problems: &problems}
	for _, stage := range generated() {
		at.name(stage.Name, maxStageName)
		at.prose(stage.Intro, maxProse)
		checkGoal(&stage, at)
		checkRoom(&stage, &stageMap{at: at, lines: make([]int, grid.MaxSide)})
		if len(problems) > 0 {
			t.Fatalf("%s:\n%v%v", stage.ID, stage.Board, problems)
		}
	}
}

func TestEverythingGeneratedHasItsOwnFloorCellAndArrivesInTime(t *testing.T) {
	for _, stage := range generated() {
		cells, spawns := slices.Clone(stage.Starts), slices.Clone(stage.Extras)
		for _, wave := range stage.Waves {
			if spawns = append(spawns, wave.Mobs...); wave.Round >= stage.Rounds {
				t.Fatalf("%s has a wave in round %d of %d", stage.ID, wave.Round, stage.Rounds)
			}
		}
		for _, spawn := range spawns {
			if cells = append(cells, spawn.Cell); spawn.Health < 1 || stage.Kinds[spawn.Kind].Damage.Min < 1 {
				t.Fatalf("%s has %+v", stage.ID, spawn)
			}
		}
		for _, fixture := range stage.Fixtures {
			cells = append(cells, fixture.Cell)
		}
		if grid.SetOf(cells...).Intersect(stage.Board.Floor()).Len() != len(cells) {
			t.Fatalf("%s uses %v on\n%v", stage.ID, cells, stage.Board)
		}
	}
}

func TestGeneratedMobsAreSpreadOut(t *testing.T) {
	for _, stage := range generated() {
		var cols []int
		for _, spawn := range stage.Waves[0].Mobs {
			cols = append(cols, spawn.Cell.Col)
		}
		if half := stage.Board.Cols() / 2; slices.Min(cols) > half || slices.Max(cols) <= half {
			t.Fatalf("%s has all its mobs on one side: columns %v", stage.ID, cols)
		}
	}
}

func TestTwentyStagesInARowHaveEveryGoalInEveryThemeOnTheirOwnBoards(t *testing.T) {
	pairings, boards := map[string]bool{}, map[string]bool{}
	for n := range 20 {
		stage := Builtin().Stage(CampaignLength + 1 + n)
		pairings[fmt.Sprint(stage.Goal, stage.Theme)], boards[stage.Board.String()] = true, true
	}
	if len(pairings) != 20 || len(boards) < 19 {
		t.Errorf("%d pairings on %d boards", len(pairings), len(boards))
	}
}

func TestAGeneratedStageDependsOnlyOnItsNumberOrSeed(t *testing.T) {
	other := mustLoad(t, files{})
	if diff := cmp.Diff(Builtin().Stage(77), other.Stage(77)) + cmp.Diff(Builtin().Weekly(5), other.Weekly(5)); diff != "" {
		t.Error(diff)
	}
	if week := other.Weekly(5); week.Number != 0 || cmp.Equal(week, other.Weekly(6)) {
		t.Errorf("the weekly stage has number %d, or is the same the next week", week.Number)
	}
}

func TestPressureNeverFallsWithDepth(t *testing.T) {
	for depth := 1; depth < MaxStage; depth += 1 + depth/50 {
		if here, next := pressureAt(depth), pressureAt(depth+1); next.Health < here.Health || next.Volley < here.Volley {
			t.Fatalf("after depth %d it goes from %+v to %+v", depth, here, next)
		}
	}
}

func TestStagesAreGeneratedWhateverAHostDoesToTheMobs(t *testing.T) {
	for _, numbers := range []string{"ac = 0\nhealth = 1\ndamage = [1, 1]", "ac = 1000\nhealth = 99999\ndamage = [5000, 5000]"} {
		text := ""
		for _, m := range Builtin().mobs {
			text += fmt.Sprintf("[%s]\nname = 'Blob'\nfigure = 'slime'\ntype = 'melee'\nverb = 'bumps'\n%s\n", m.id, numbers)
		}
		lib := mustLoad(t, files{mobsFile: text})
		for n := 13; n < 33; n++ {
			if _, _, err := game.NewRaid(lib.Setup(lib.Stage(n)), game.NewDice(1)); err != nil {
				t.Fatal(err)
			}
		}
	}
}
