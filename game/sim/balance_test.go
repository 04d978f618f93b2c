package sim

import (
	"fmt"
	"slices"
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
)

// firstHardStage is where the campaign stops forgiving careless play.
const firstHardStage = 5

func long(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("plays thousands of battles")
	}
}

func within(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	if t.Logf("%s: %.3f", what, got); got < least || got > most {
		t.Errorf("%s is %.3f, want %.2f to %.2f", what, got, least, most)
	}
}

// campaign runs a trial on every stage from the given one to the campaign's last.
func campaign(t *testing.T, trial Trial, from int) (reports []Report) {
	t.Helper()
	for stage := from; stage <= content.CampaignLength; stage++ {
		reports = append(reports, measure(t, trial, stage))
	}
	return reports
}

func average(reports []Report, figure func(Report) float64) (mean float64) {
	for _, report := range reports {
		mean += figure(report) / float64(len(reports))
	}
	return mean
}

func wins(r Report) float64 { return r.WinRate }

func rounds(r Report) float64 { return float64(r.MedianRounds) }

func attacksOn(class game.ClassID) func(Report) float64 {
	return func(r Report) float64 { return r.AttackShare[class] }
}

func TestCampaignBalance(t *testing.T) {
	long(t)
	tactical := campaign(t, Trial{Battles: 250}, 1)
	hard := average(tactical[firstHardStage-1:], wins)

	t.Run("stages are hard but fair, and short", func(t *testing.T) {
		for i, report := range tactical {
			least, most := 0.95, 1.0
			if i+1 >= firstHardStage {
				least, most = 0.60, 0.97
			}
			within(t, fmt.Sprint("wins on stage ", i+1), report.WinRate, least, most)
			within(t, fmt.Sprint("rounds on stage ", i+1), float64(report.MedianRounds), 4, 8)
			within(t, fmt.Sprint("attacks on the immune on stage ", i+1), float64(report.AttacksOnImmune), 0, 0)
		}
	})
	t.Run("thought pays", func(t *testing.T) {
		within(t, "attack-only wins", average(campaign(t, Trial{Policy: AttackOnly, Battles: 60}, firstHardStage), wins), 0, hard-0.30)
		within(t, "random wins", average(campaign(t, Trial{Policy: Random, Battles: 60}, firstHardStage), wins), 0, 0.10)
	})
	t.Run("mobs spread their attacks, unless they choose by AC", func(t *testing.T) {
		for _, class := range mixed {
			within(t, "attacks on the "+string(class), average(tactical, attacksOn(class)), 0.15, 0.35)
		}
		byAC := campaign(t, Trial{Targeting: game.LowestAC, Battles: 30}, 1)
		within(t, "attacks on the mage by lowest AC", average(byAC, attacksOn("mage")), 0.60, 1)
	})
	t.Run("a mixed party is best, and no class is hopeless", func(t *testing.T) {
		usual := average(tactical, wins)
		for _, class := range mixed {
			alike := campaign(t, Trial{Party: slices.Repeat([]game.ClassID{class}, game.PartySize), Battles: 35}, 1)
			within(t, "wins by four of the "+string(class), average(alike, wins), usual-0.35, usual+0.03)
		}
	})
	t.Run("a knight has reason to guard", func(t *testing.T) {
		within(t, "guards", average(tactical, func(r Report) float64 { return r.ActionShare["knight"][game.Defend] }), 0.05, 0.25)
	})
	t.Run("no stage bars a larger party", func(t *testing.T) {
		for size := game.PartySize + 1; size <= game.MaxRaiders; size++ {
			for _, stage := range []int{9, 10} { // the two that extras make hardest
				report := measure(t, Trial{Party: slices.Repeat(mixed, 2)[:size], Battles: 60}, stage)
				within(t, fmt.Sprintf("wins by %d on stage %d", size, stage), report.WinRate, 0.50, 0.97)
			}
		}
	})
	t.Run("companions are as good as players", func(t *testing.T) {
		alone := campaign(t, Trial{Party: []game.ClassID{"knight"}, Battles: 50}, firstHardStage)
		within(t, "wins by one player", average(alone, wins), hard-0.12, hard+0.12)
	})
}

// Simulated heroes and companions take their level from a table, which this holds to real play.
func TestVeteransHaveTheLevelThatWinningEachStageOnceGives(t *testing.T) {
	long(t)
	const parties = 10
	library, dice := content.Builtin(), game.NewDice(1)
	progress := slices.Repeat([]game.Progress{game.NewProgress()}, parties*game.PartySize)
	for n := 1; n <= content.CampaignLength; n++ {
		earned := 0.0
		for _, p := range progress {
			earned += float64(p.Level) / float64(len(progress))
		}
		within(t, fmt.Sprint("level at stage ", n), float64(library.Veteran(1, "knight", n).Level), earned-0.75, earned+0.75)
		for party := range slices.Chunk(progress, game.PartySize) {
			win(t, library.Setup(library.Stage(n)), party, &dice)
		}
	}
}

// win plays a stage until the party wins it, and keeps the progress of that battle alone.
func win(t *testing.T, setup *game.Setup, party []game.Progress, dice *game.Dice) {
	t.Helper()
	heroes := slices.Clone(setup.Companions)
	for i := range heroes {
		heroes[i].Progress = party[i]
	}
	for range 100 {
		s, _, err := game.NewRaid(setup, game.NewDice(dice.Uint64()), heroes...)
		if err == nil {
			s, _, _, err = ai.Attend(s)
		}
		if err != nil {
			t.Fatal(err)
		}
		if s.Outcome.Result == game.Won {
			for i := range party {
				party[i] = s.Heroes[i].Progress
			}
			return
		}
	}
	t.Fatalf("%s was never won", setup.Stage.Name)
}

func TestCampaignIsVaried(t *testing.T) {
	library := content.Builtin()
	goals, themes, figures, thirds := map[game.Goal]bool{}, map[game.Theme]bool{}, map[game.Figure]bool{}, map[int]bool{}
	for _, stage := range library.Raids() {
		goals[stage.Goal], themes[stage.Theme] = true, true
		for _, kind := range stage.Kinds {
			figures[kind.Figure] = true
			if kind.Type != game.Magic && kind.Damage.Max <= game.OutfitOf(library.Class("knight").Kit).AC {
				thirds[(stage.Number-1)*3/content.CampaignLength] = true
			}
		}
		if len(stage.Extras) == 0 {
			t.Errorf("%s brings nothing more against a large party", stage.Name)
		}
	}
	if len(goals) < 4 || len(themes) < len(game.Themes()) || len(figures) < 24 || len(thirds) < 3 {
		t.Errorf("%d goals, %d themes, %d kinds of mob, and %d thirds with one that cannot hurt a Knight", len(goals), len(themes), len(figures), len(thirds))
	}
}
