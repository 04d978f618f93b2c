package sim

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
)

// firstHardStage is where the campaign stops forgiving careless play.
const firstHardStage = 5

const hardStages = content.CampaignLength - firstHardStage + 1

var sweep = flag.Bool("sweep", false, "play enough battles to hold the balance to its exact bounds, which takes many minutes")

func battles(quick, full int) int {
	if *sweep {
		return full
	}
	return quick
}

func long(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("plays hundreds of battles")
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

func threeStars(r Report) float64 { return r.ThreeStarRate }

// roughly is within for a share of so many battles. A quick run allows for its luck, and a sweep for none.
func roughly(t *testing.T, what string, got, least, most float64, played int) {
	t.Helper()
	slack := func(p float64) float64 {
		if *sweep {
			return 0
		}
		return 3 * math.Sqrt(max(0.01, p*(1-p))/float64(played))
	}
	within(t, what, got, least-slack(least), most+slack(most))
}

func TestCampaignBalance(t *testing.T) {
	long(t)
	n, few := battles(20, 200), battles(6, 100)
	tactical := campaign(t, Trial{Battles: n}, 1)
	hard := average(tactical[firstHardStage-1:], wins)

	t.Run("stages are hard but fair, and short", func(t *testing.T) {
		for i, report := range tactical {
			least, most := 0.95, 1.0
			if i+1 >= firstHardStage {
				least, most = 0.60, 0.97
			}
			roughly(t, fmt.Sprint("wins on stage ", i+1), report.WinRate, least, most, n)
			within(t, fmt.Sprint("rounds on stage ", i+1), float64(report.MedianRounds), float64(battles(3, 4)), float64(battles(9, 8)))
			within(t, fmt.Sprint("attacks on the immune on stage ", i+1), float64(report.AttacksOnImmune), 0, 0)
		}
		roughly(t, "wins on the hard stages", hard, 0.70, 0.90, n*hardStages)
	})
	t.Run("thought pays", func(t *testing.T) {
		within(t, "attack-only wins", average(campaign(t, Trial{Policy: AttackOnly, Battles: few}, firstHardStage), wins), 0, hard-0.30)
		within(t, "random wins", average(campaign(t, Trial{Policy: Random, Battles: few}, firstHardStage), wins), 0, 0.10)
	})
	t.Run("three stars take a plan", func(t *testing.T) {
		roughly(t, "three stars by tactical", average(tactical[firstHardStage-1:], threeStars), 0, 0.25, n*hardStages)
		planned := battles(2, 100)
		roughly(t, "three stars by planner", average(campaign(t, Trial{Policy: Planner, Battles: planned}, firstHardStage), threeStars), 0.70, 1, planned*hardStages)
	})
	t.Run("mobs spread their attacks, unless they choose by AC", func(t *testing.T) {
		for _, class := range mixed {
			most := 0.35
			if class == "knight" { // who calls blows on purpose
				most = 0.45
			}
			roughly(t, "attacks on the "+string(class), average(tactical, attacksOn(class)), 0.15, most, n*len(tactical))
		}
		byAC := campaign(t, Trial{Targeting: game.LowestAC, Battles: few}, 1)
		within(t, "attacks on the mage by lowest AC", average(byAC, attacksOn("mage")), 0.50, 1)
	})
	t.Run("a mixed party is best, and no class is hopeless", func(t *testing.T) {
		usual := average(tactical, wins)
		for _, class := range mixed {
			alike := campaign(t, Trial{Party: slices.Repeat([]game.ClassID{class}, game.PartySize), Battles: few}, 1)
			roughly(t, "wins by four of the "+string(class), average(alike, wins), usual-0.35, usual+0.03, few*len(alike))
		}
	})
	t.Run("a knight has reason to guard", func(t *testing.T) {
		roughly(t, "guards", average(tactical, func(r Report) float64 { return r.ActionShare["knight"][game.Defend] }), 0.05, 0.25, n*len(tactical))
	})
	t.Run("no stage bars a larger party", func(t *testing.T) {
		for size := game.PartySize + 1; size <= game.MaxRaiders; size++ {
			for _, stage := range []int{9, 10} { // the two that extras make hardest
				report := measure(t, Trial{Party: slices.Repeat(mixed, 2)[:size], Battles: 2 * few}, stage)
				roughly(t, fmt.Sprintf("wins by %d on stage %d", size, stage), report.WinRate, 0.50, 0.97, 2*few)
			}
		}
	})
	t.Run("companions are as good as players", func(t *testing.T) {
		alone := campaign(t, Trial{Party: []game.ClassID{"knight"}, Battles: few}, firstHardStage)
		roughly(t, "wins by one player", average(alone, wins), hard-0.12, hard+0.12, few*hardStages)
	})
}

func TestHeroicBalance(t *testing.T) {
	long(t)
	n, few := battles(8, 200), battles(3, 100)
	planned := campaign(t, Trial{Policy: Planner, Difficulty: game.Heroic, Battles: few}, firstHardStage)

	t.Run("it takes a plan, whatever the gear", func(t *testing.T) {
		roughly(t, "wins by tactical", average(campaign(t, Trial{Difficulty: game.Heroic, Battles: n}, firstHardStage), wins), 0, 0.25, n*hardStages)
		roughly(t, "wins by tactical at depth 30", average(campaign(t, Trial{Difficulty: game.Heroic, Depth: 30, Battles: n}, firstHardStage), wins), 0, 0.40, n*hardStages)
		roughly(t, "wins by planner", average(planned, wins), 0.70, 1, few*hardStages)
		for i := 0; *sweep && i < len(planned); i++ {
			within(t, fmt.Sprint("wins by planner on stage ", firstHardStage+i), planned[i].WinRate, 0.40, 1)
		}
	})
	t.Run("the first stages are gentler", func(t *testing.T) {
		var first []Report
		for stage := 1; stage < firstHardStage; stage++ {
			first = append(first, measure(t, Trial{Difficulty: game.Heroic, Battles: 3 * n}, stage))
		}
		roughly(t, "wins by tactical", average(first, wins), 0.30, 0.65, 3*n*len(first))
	})
	t.Run("a plan takes every ability", func(t *testing.T) {
		const turns = 5 // of one hero in a battle, at least
		for _, class := range content.Builtin().Classes() {
			for _, a := range class.Abilities {
				share := average(planned, func(r Report) float64 { return r.AbilityShare[class.ID][a.ID] })
				roughly(t, "turns spent on "+string(a.ID), share, 0.05, 0.35, turns*few*hardStages)
			}
		}
		bare := campaign(t, Trial{Policy: Planner, Difficulty: game.Heroic, NoAbilities: true, Battles: few}, firstHardStage)
		roughly(t, "the lead that abilities give", average(planned, wins)-average(bare, wins), 0.25, 1, few*hardStages/2)
	})
	t.Run("bosses stay frightening", func(t *testing.T) {
		bossed := slices.DeleteFunc(slices.Clone(planned), func(r Report) bool { return r.BossAttackShare == nil })
		roughly(t, "turns on which bosses attack", average(bossed, func(r Report) float64 { return *r.BossAttackShare }), 0.50, 1, 3*few*max(1, len(bossed)))
	})
}

func TestNeitherTalentOfAPairIsFarAhead(t *testing.T) {
	if !*sweep {
		t.Skip("a few battles cannot tell two talents apart; give -sweep")
	}
	rate := func(depth int, picks ...game.TalentID) (mean float64) {
		for _, stage := range []int{10, 12} {
			mean += measure(t, Trial{Policy: Planner, Difficulty: game.Heroic, Depth: depth, Talents: picks, Battles: 200}, stage).WinRate / 2
		}
		return mean
	}
	const lastTalents = 20 // the depth at which heroes have level 6
	depths := map[int]int{6: lastTalents}
	first := map[int]float64{0: rate(0), lastTalents: rate(lastTalents)}
	for _, class := range content.Builtin().Classes() {
		for pair := range slices.Chunk(class.Talents, 2) {
			depth := depths[pair[0].Level]
			within(t, fmt.Sprintf("the lead of %s over %s", pair[0].ID, pair[1].ID), first[depth]-rate(depth, pair[1].ID), -0.12, 0.12)
		}
	}
}

// Simulated heroes and companions take their level from a table, which this holds to real play.
func TestVeteransHaveTheLevelThatWinningEachStageOnceGives(t *testing.T) {
	long(t)
	const parties = 20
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
