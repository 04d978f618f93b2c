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
	tolerance           = 0.06

	fewestRounds, mostRounds = 5, 7 // in the median win
	thoughtPays              = 0.35 // the least lead over a party that only attacks
)

// How the search goes.
const (
	maxRolls                 = 40
	roughSteps, roughBattles = 7, 24
	fineSteps, fineBattles   = 4, 80
	crowdSteps, crowdBattles = 4, 16

	healthStep = 1.12
	steepness  = 9   // the fall in the log odds of a win, for each unit of log volley or health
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

// fitSlot tries the slot's boards in turn, until one can be brought to the target.
func fitSlot(ctx context.Context, library *content.Library, slot content.Slot) (content.Fit, error) {
	for roll := range maxRolls {
		f := fitter{library: library, party: mixed, recipe: slot.Formula(), target: targetWins(slot), seed: uint64(slot.Number) << 32}
		f.recipe.Roll = roll
		fits := f.rough(ctx) && f.rewardsThought(ctx) && f.fine(ctx)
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
	seed    uint64
	err     error // the first, after which nothing more is played
}

// rough sets the length by health and the danger by volley, from a few battles at a time.
func (f *fitter) rough(ctx context.Context) bool {
	const near = 0.13
	for range roughSteps {
		report := f.play(ctx, sim.Tactical, roughBattles)
		switch {
		case f.tooLong(report.MedianRounds):
			f.recipe.Health = scale(f.recipe.Health, 1/healthStep)
		case report.WinRate > 0 && report.MedianRounds < fewestRounds:
			f.recipe.Health = scale(f.recipe.Health, healthStep)
		case math.Abs(report.WinRate-f.target) < near:
			formula := f.recipe.Formula()
			return plausible(f.recipe.Health, formula.Health) && plausible(f.recipe.Volley, formula.Volley)
		default:
			f.recipe.Volley = f.steer(f.recipe.Volley, report.WinRate, roughBattles, 1)
		}
	}
	return false
}

func (f *fitter) rewardsThought(ctx context.Context) bool {
	return f.play(ctx, sim.AttackOnly, roughBattles).WinRate <= f.target-thoughtPays
}

// fine steers by ever smaller steps, which averages out the luck of the battles.
// It goes on for longer while the latest of them miss the target.
func (f *fitter) fine(ctx context.Context) bool {
	recent := f.target
	for step := 1; step <= 2*fineSteps; step++ {
		report := f.play(ctx, sim.Tactical, fineBattles)
		f.recipe.Volley = f.steer(f.recipe.Volley, report.WinRate, fineBattles, 1/float64(min(step, fineSteps)))
		recent = (recent + report.WinRate) / 2
		if step >= fineSteps && math.Abs(recent-f.target) <= tolerance {
			return !f.tooLong(report.MedianRounds - 1) // the rough steps left a round to spare
		}
	}
	return false
}

// crowd sets the extras' health for a party of eight, on dice that owe nothing to the steps before.
func (f *fitter) crowd(ctx context.Context) {
	f.party, f.seed = slices.Repeat(mixed, 2), uint64(f.recipe.Number)<<16
	for step := range crowdSteps {
		report := f.play(ctx, sim.Tactical, crowdBattles)
		f.recipe.Extras = f.steer(f.recipe.Extras, report.WinRate, crowdBattles, 1/float64(max(1, step)))
	}
}

// tooLong allows a shrine its last round, as holding out until then is a way to win.
func (f *fitter) tooLong(rounds int) bool {
	stage, _ := f.library.Generate(f.recipe)
	return rounds > mostRounds && stage.Goal != game.Protect
}

// steer moves a number by a share of what should bring a measured win rate to the target.
func (f *fitter) steer(n int, wins float64, battles int, share float64) int {
	margin := 0.5 / float64(battles) // keeps the odds finite
	miss := logOdds(min(max(wins, margin), 1-margin)) - logOdds(f.target)
	return scale(n, math.Exp(share*miss/steepness))
}

func (f *fitter) play(ctx context.Context, policy sim.Policy, battles int) (report sim.Report) {
	if f.err == nil {
		f.seed++
		stage, _ := f.library.Generate(f.recipe)
		trial := sim.Trial{Party: f.party, Policy: policy, Battles: battles, Seed: f.seed}
		report, f.err = trial.Run(ctx, f.library, stage)
	}
	return report
}

func logOdds(p float64) float64 { return math.Log(p / (1 - p)) }

func scale(n int, by float64) int { return int(math.Round(float64(n) * by)) }

func plausible(got, formula int) bool {
	return got <= scale(formula, maxStretch) && got >= scale(formula, 1/maxStretch)
}
