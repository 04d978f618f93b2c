package sim

import (
	"fmt"
	"slices"
	"testing"

	"troubadour/game"
	"troubadour/game/content"
)

// endless plays each stage from first to last, with a party of the given depth, or the stage's own for 0.
func endless(t *testing.T, trial Trial, first, last, depth int) (reports []Report) {
	t.Helper()
	for n := first; n <= last; n++ {
		stage := content.Builtin().Stage(n)
		if depth > 0 {
			stage.Depth = depth
		}
		trial.Seed = uint64(n)
		reports = append(reports, measureOn(t, trial, stage))
	}
	return reports
}

const firstGenerated = content.CampaignLength + 1

// inBands logs a figure for each quarter of the reports, and gives its mean over all.
func inBands(t *testing.T, what string, reports []Report, figure func(Report) float64) float64 {
	t.Helper()
	var means []float64
	for band := range slices.Chunk(reports, len(reports)/4) {
		means = append(means, average(band, figure))
	}
	t.Logf("%s, by quarters: %.3f", what, means)
	return average(reports, figure)
}

// A few battles cannot tell one stage's win rate, but they can tell that it was not fitted.
func TestFittedStagesAreEvenAndGetHarder(t *testing.T) {
	long(t)
	const band = 70
	n := battles(2, 30)
	reports := endless(t, Trial{Battles: n}, firstGenerated, content.LastFitted, 0)
	for i, report := range reports {
		if again := battles(12, 200); report.WinRate < 0.5 {
			roughly(t, fmt.Sprint("wins on stage ", firstGenerated+i), measure(t, Trial{Battles: again}, firstGenerated+i).WinRate, 0.60, 0.97, again)
		}
	}
	inBands(t, "wins", reports, wins)
	early, late := average(reports[:band], wins), average(reports[len(reports)-band:], wins)
	roughly(t, "wins on the first", early, 0.76, 0.90, n*band)
	roughly(t, "wins on the deepest", late, 0.66, early-0.03, n*band)
	roughly(t, "three stars", inBands(t, "three stars", reports, threeStars), 0, 0.25, n*len(reports))
	within(t, "rounds", average(slices.DeleteFunc(reports, func(r Report) bool { return r.WinRate == 0 }), rounds), 5, 7.5)
}

func TestFittedStagesSuitACrowdAndRewardThought(t *testing.T) {
	long(t)
	for _, c := range []struct {
		what         string
		trial        Trial
		stages, full int // in a quick run, and the battles on each in a sweep
		figure       func(Report) float64
		least, most  float64
	}{
		{"wins by six", Trial{Party: six}, 32, 1, wins, 0.62, 0.90},
		{"wins by eight", Trial{Party: slices.Repeat(mixed, 2)}, 32, 2, wins, 0.62, 0.90},
		{"attack-only wins", Trial{Policy: AttackOnly}, 80, 2, wins, 0, 0.36},
		{"three stars by planner", Trial{Policy: Planner}, 20, 1, threeStars, 0.50, 1},
	} {
		t.Run(c.what, func(t *testing.T) {
			c.trial.Battles = battles(1, c.full)
			reports := endless(t, c.trial, firstGenerated, content.CampaignLength+battles(c.stages, content.LastFitted-content.CampaignLength), 0)
			roughly(t, c.what, inBands(t, c.what, reports, c.figure), c.least, c.most, len(reports)*c.trial.Battles)
		})
	}
}

func TestTheSamePartyDoesWorseOnDeeperStages(t *testing.T) {
	long(t)
	const depth, band = 30, 20
	before := 1.0
	for _, first := range []int{13, 33, 193} {
		got := average(endless(t, Trial{Battles: battles(2, 5)}, first, first+band-1, depth), wins)
		within(t, fmt.Sprint("wins from stage ", first), got, 0, before-0.02)
		before = got - 0.1
	}
}

func TestStagesPastTheFittedOnesCanBeWon(t *testing.T) {
	long(t)
	for _, first := range []int{content.LastFitted + 1, 1000, 100_000} {
		n := battles(1, 4)
		roughly(t, fmt.Sprint("wins from stage ", first), average(endless(t, Trial{Battles: n}, first, first+19, 0), wins), 0.45, 0.88, 20*n)
	}
	// The last hundred are the hardest form of every board that comes round again.
	for n := content.MaxStage - 99; n <= content.MaxStage; n++ {
		if measure(t, Trial{Battles: 1}, n).WinRate == 0 && measure(t, Trial{Battles: 10}, n).WinRate == 0 && measure(t, Trial{Battles: 100}, n).WinRate == 0 {
			t.Errorf("stage %d was never won", n)
		}
	}
}

func TestTheWeeklyStageTestsVeteransAndIsOpenToANewcomer(t *testing.T) {
	long(t)
	const weeks = 40
	n := battles(2, 10)
	library := content.Builtin()
	var veterans, newcomers float64
	for week := range uint64(weeks) {
		stage, dice := library.Weekly(week), game.NewDice(week)
		veterans += measureOn(t, Trial{Battles: n, Seed: week}, stage).WinRate / weeks
		for i := range n {
			hero := library.Veteran(1, mixed[(int(week)+i)%len(mixed)], 1)
			hero.ID = 1
			r, err := fight(library.Setup(stage), []game.Hero{hero}, Tactical, &dice)
			if err != nil {
				t.Fatal(err)
			}
			if r.won {
				newcomers += 1 / float64(weeks*n)
			}
		}
	}
	roughly(t, "wins by a party of its depth", veterans, 0.65, 0.85, weeks*n)
	roughly(t, "wins by a new hero with companions", newcomers, 0.35, 0.80, weeks*n)
}
