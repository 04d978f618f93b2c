package main

import (
	"context"
	"fmt"
	"math"
	"slices"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/sim"
)

// What a stage is fitted to, for a tactical party of one of each class.
const (
	firstWins, lastWins = 0.85, 0.71 // along the endless stages
	weeklyWins          = 0.75

	fewestRounds, mostRounds = 5, 7 // in the median win
	thoughtPays              = 0.35 // the least lead over a party that only attacks
)

// How the search goes.
const (
	maxRolls                 = 40
	roughSteps, roughBattles = 7, 8
	fineSteps, fineBattles   = 4, 14
	crowdSteps, crowdBattles = 2, 3
	recklessBattles          = 6

	healthStep = 1.15
	maxStretch = 1.8 // a board that needs more than this times the formula, or less by as much, is a freak
)

var mixed = []game.ClassID{"knight", "ranger", "mage", "cleric"}

func targetWins(slot content.Slot) float64 {
	if slot.Series == content.Weekly {
		return weeklyWins
	}
	const first = content.CampaignLength + 1
	return firstWins + (lastWins-firstWins)*float64(slot.Number-first)/(content.LastFitted-first)
}

// fitSlot tries the slot's boards in turn, until one can be brought to the target. Care multiplies the battles that settle a number.
func fitSlot(ctx context.Context, library *content.Library, slot content.Slot, care int) (content.Fit, error) {
	for roll := range maxRolls {
		f := fitter{library: library, care: care, party: mixed, recipe: slot.Formula(), target: targetWins(slot), seed: uint64(slot.Number) << 32}
		f.recipe.Roll = roll
		fits := f.rough(ctx) && f.rewardsThought(ctx) && f.fine(ctx) && f.chooseFeat(ctx)
		if fits || f.err != nil {
			f.crowd(ctx)
			_, played := library.Generate(f.recipe)
			return content.Fit{Recipe: f.recipe, Played: played}, f.err
		}
	}
	return content.Fit{}, fmt.Errorf("none of %d boards suits %s stage %d; bring the curve in tuning.go nearer to the heroes' strength", maxRolls, slot.Series, slot.Number)
}

// fitter corrects the pressure on one board.
type fitter struct {
	library *content.Library
	recipe  content.Recipe
	party   []game.ClassID
	target  float64
	care    int
	seed    uint64
	err     error // the first, after which nothing more is played

	volleys dial    // since the health was last changed
	rounds  int     // in the median win, once it is fitted
	feats   float64 // the share of the fine battles that earned the board's own feat
}

// rough sets the length by health and the danger by volley, from a few battles at a time.
func (f *fitter) rough(ctx context.Context) bool {
	f.volleys = newDial(f.recipe.Volley, volleySteepness, volleySpread)
	for range roughSteps {
		report := f.play(ctx, sim.Tactical, roughBattles)
		f.volleys.note(f.recipe.Volley, report.WinRate, roughBattles)
		f.recipe.Volley = f.volleys.setting(f.target)
		switch {
		case report.WinRate < 0.5: // too few wins to tell their length
		case f.tooLong(report.MedianRounds):
			f.stretch(1 / healthStep)
		case report.MedianRounds <= fewestRounds && f.recipe.Volley > f.recipe.Formula().Volley, report.MedianRounds < fewestRounds:
			f.stretch(healthStep)
		case report.WinRate < 1 || len(f.volleys.samples) > 2:
			return f.plausible()
		}
	}
	return false
}

// stretch changes the health, and the volley so as to keep the danger.
func (f *fitter) stretch(by float64) {
	f.recipe.Health, f.recipe.Volley = scale(f.recipe.Health, by), scale(f.recipe.Volley, 1/by)
	f.volleys = newDial(f.recipe.Volley, volleySteepness, volleySpread)
}

func (f *fitter) rewardsThought(ctx context.Context) bool {
	return f.play(ctx, sim.AttackOnly, recklessBattles).WinRate <= f.target-thoughtPays
}

// fine sets the volley by all the battles so far. It goes on for longer while the later of them miss the target.
func (f *fitter) fine(ctx context.Context) bool {
	const tolerance = 0.11
	var rounds []int
	recent := f.target
	for step := 1; step <= 2*fineSteps; step++ {
		report := f.play(ctx, sim.Tactical, f.care*fineBattles)
		f.volleys.note(f.recipe.Volley, report.WinRate, f.care*fineBattles)
		f.recipe.Volley = f.volleys.setting(f.target)
		recent, rounds = (3*recent+report.WinRate)/4, append(rounds, report.MedianRounds)
		if !f.plausible() {
			return false
		}
		f.feats += (report.FeatRate - f.feats) / float64(step)
		if step >= fineSteps && math.Abs(recent-f.target) <= tolerance {
			slices.Sort(rounds)
			f.rounds = rounds[len(rounds)/2]
			return f.rounds >= fewestRounds && !f.tooLong(f.rounds-1) // the rough steps left a round to spare
		}
	}
	return false
}

// crowd sets the extras' health for a party of eight, on dice that owe nothing to the steps before.
func (f *fitter) crowd(ctx context.Context) {
	formula := f.recipe.Formula()
	f.party, f.seed = slices.Repeat(mixed, 2), uint64(f.recipe.Number)<<16
	f.recipe.Extras = formula.Extras * f.recipe.Health / formula.Health
	extras := newDial(f.recipe.Extras, extrasSteepness, extrasSpread)
	// It goes on once more if every battle has ended the same way.
	for step, wins := 0, 0.0; step < crowdSteps || step == crowdSteps && (wins == 0 || wins == float64(step)); step++ {
		report := f.play(ctx, sim.Tactical, f.care*crowdBattles)
		extras.note(f.recipe.Extras, report.WinRate, f.care*crowdBattles)
		f.recipe.Extras, wins = extras.setting(f.target), wins+report.WinRate
	}
}

// tooLong allows a shrine its last round, as holding out until then is a way to win.
func (f *fitter) tooLong(rounds int) bool {
	return rounds > mostRounds && f.stage().Goal != game.Protect
}

func (f *fitter) plausible() bool {
	near := func(got, formula int) bool {
		return got <= scale(formula, maxStretch) && got >= scale(formula, 1/maxStretch)
	}
	formula := f.recipe.Formula()
	return near(f.recipe.Health, formula.Health) && near(f.recipe.Volley, formula.Volley)
}

func (f *fitter) stage() game.Stage {
	stage, _ := f.library.Generate(f.recipe)
	return stage
}

func (f *fitter) play(ctx context.Context, policy sim.Policy, battles int) (report sim.Report) {
	if f.err == nil {
		f.seed++
		trial := sim.Trial{Party: f.party, Policy: policy, Battles: battles, Seed: f.seed}
		report, f.err = trial.Run(ctx, f.library, f.stage())
	}
	return report
}

func scale(n int, by float64) int { return int(math.Round(float64(n) * by)) }
