package ai

import (
	"troubadour/game"
	"troubadour/game/grid"
)

// This file is how a gladiator hides from the arena's spell, and aims it. Both are drawn by the hero's secret whim.

// The weights of a quarter in those draws.
const (
	plainOdds = 10
	hillOdds  = 8  // more, if it has a hill that could decide the battle
	habitOdds = 12 // more, for each round past the first that a rival has stayed in it
)

// waryRounds is in one of how many rounds a gladiator may defend. One who often did would be answered with the spell.
const waryRounds = 3

// hunch is a gladiator's part in this round's guessing.
type hunch struct {
	home grid.Set // where to stand
	aim  grid.Cell
	wary bool // a defence is worth thinking of
	// worth is that of a guess at each quarter's centre.
	worth map[grid.Cell]int
}

func (g *gladiator) newHunch() hunch {
	dice, quarters := game.NewDice(uint64(g.hero.Whim)), g.Quarters()
	h := hunch{worth: map[grid.Cell]int{}, home: quarters[dice.Weighted(g.odds(quarters, g.hero, 0))].Cells}
	h.wary = dice.Below(waryRounds) == 0
	chances := make([][]int, len(quarters)) // of each rival being in each
	for _, r := range g.rivals {
		f := g.Hero(r.Source.Seat())
		odds, total := g.odds(quarters, f, max(0, f.Stayed-1)), 0
		for _, weight := range odds {
			total += weight
		}
		for i, weight := range odds {
			chances[i] = append(chances[i], certain*weight/total)
		}
	}
	leaning, blows := make([]int, len(quarters)), g.guessBlows(quarters[0])
	var duel *race
	if len(blows) == 1 {
		duel = g.newRace(g.rivals[0], blows[0].Amount.Max, h.home)
	}
	for i, q := range quarters {
		if h.worth[q.Centre] = g.guessWorth(blows, chances[i]); duel != nil {
			h.worth[q.Centre] = duel.gambleWorth(chances[i][0])
		}
		for _, chance := range chances[i] {
			leaning[i] += chance * chance
		}
	}
	h.aim = quarters[dice.Weighted(leaning)].Centre
	return h
}

// odds weighs the quarters as places for a hero to be.
func (g *gladiator) odds(quarters []game.Quarter, f *game.Fighter, habit int) []int {
	odds := make([]int, len(quarters))
	for i, q := range quarters {
		odds[i] = plainOdds
		if g.hill == decidingHillWorth && !q.Cells.Intersect(g.Board().Of(grid.Hill)).Empty() {
			odds[i] += hillOdds
		}
		if q.Cells.Has(f.Cell) {
			odds[i] += habitOdds * habit
		}
	}
	return odds
}

// of keeps the quarter that was drawn ahead of the others.
func (h hunch) of(centre grid.Cell) int {
	if centre == h.aim {
		return h.worth[centre]
	}
	return min(h.worth[centre], h.worth[h.aim]) - 1
}

// guessBlows has a blow for each rival, in their order.
func (g *gladiator) guessBlows(q game.Quarter) []game.Effect {
	preview, _ := g.Preview(g.seat, game.Order{Verb: game.Invoke, Ability: g.Setup.Guess.ID, At: q.Centre})
	return preview.Effects
}

// guessWorth is what a guess can expect in a crowd, where the blow is shared and another's may have come first.
func (g *gladiator) guessWorth(blows []game.Effect, chances []int) (worth int) {
	for i, hit := range blows {
		worth += injury(hit.Amount, hit.Health, g.Hero(hit.Target.Seat()).MaxHealth()) * chances[i] / certain
	}
	return worth * 3 / (2 + len(blows))
}

// gamble is what a blind guess at a hero takes on average.
func (g *gladiator) gamble(at *game.Fighter) int { return g.guessOn(at) * blindLuck / certain }

// guessOn is what a right guess takes from a hero who is alone.
func (g *gladiator) guessOn(at *game.Fighter) int {
	if g.Setup.Guess == nil {
		return 0
	}
	return at.MaxHealth() * g.Setup.Guess.Effects[0].Percent / 100
}

// defenceWorth is what a defence returns, and the time that it buys: to stop a whole blow is worth a blow of one's own.
func (g *gladiator) defenceWorth(against func(rival) (saved, returned int)) (worth int) {
	if !g.hunch.wary {
		return 0
	}
	for _, r := range g.rivals {
		own := g.plainBlow(g.hero, r.defence, usualSight).mean()
		saved, returned := against(r)
		chance := r.chance
		if r.OpenDamage < g.gamble(g.hero) {
			chance /= 3
		}
		worth += (returned + max(own, g.gamble(g.Hero(r.Source.Seat())))*saved/max(1, r.OpenDamage)) * chance / certain
	}
	return worth
}

// parry is what a guard does about a rival's blow.
func (g *gladiator) parry(r rival) (saved, returned int) {
	defence := g.DefenceOf(g.seat.Ref())
	if defence.Guarding = true; r.Strike.Reach == game.Melee {
		returned = g.CounterStrike(g.hero).MeanAgainst(r.defence, false)
	}
	return r.OpenDamage - r.Strike.MeanAgainst(defence, false), returned
}
