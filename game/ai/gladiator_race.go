package ai

import (
	"troubadour/game"
	"troubadour/game/grid"
)

// This file sees a duel as a race. Whoever would lose it by plain blows has reason to gamble.

// raceStake is the worth of winning, in points of health.
const raceStake = 1500

// Chances, out of certain.
const (
	blindLuck  = certain / 4 // that a guess is right
	usualSight = 850         // that a spell finds its target still in a clear line
)

// wager is a blow, and the chance that it lands.
type wager struct{ damage, chance int }

func (w wager) mean() int { return w.damage * w.chance / certain }

// race is the chooser's run at one rival's health.
type race struct {
	health       int // the rival's, with what they could heal
	plain, guess wager
	plainWorth   int
	// lasts is the chance that the chooser is there to strike in each round from this one.
	lasts []int
	known map[[2]int]int
}

func (g *gladiator) newRace(r rival, guess int, home grid.Set) *race {
	foe, sight := g.Hero(r.Source.Seat()), 0
	for c := range home.Intersect(g.Moves(g.seat)).All() {
		sight = max(sight, g.spellSight(c))
	}
	c := &race{health: g.stamina(foe), plain: g.plainBlow(g.hero, r.defence, sight), guess: wager{guess, blindLuck}, known: map[[2]int]int{}}
	if foe.Health <= max(guess, c.plain.damage) { // they may not get to heal
		c.health = foe.Health
	}
	c.plainWorth = injury(game.Range{Min: c.plain.damage, Max: c.plain.damage}, foe.Health, foe.MaxHealth()) * c.plain.chance / certain
	// A rival who gambles may be much quicker than their mean, or much slower.
	suffered, doubt := g.plainBlow(foe, g.DefenceOf(g.seat.Ref()), usualSight).mean(), 25
	if gamble := g.gamble(g.hero); gamble > suffered {
		suffered, doubt = gamble, 80
	}
	stamina := max(1, suffered, g.stamina(g.hero))
	for round := range g.Setup.Stage.Rounds - g.Round + 1 {
		spent := 100 * (2*round + 1) * suffered / (2 * stamina)
		chance := min(certain, max(0, certain*(100+doubt-spent)/(2*doubt)))
		c.lasts = append(c.lasts, chance*3/4+certain/(4+round)) // sooner is always better
	}
	return c
}

// plainBlow is the best that a hero can do now without guessing, if spells land with the given chance.
func (g *gladiator) plainBlow(f *game.Fighter, defence game.Defence, sight int) wager {
	best := wager{game.WeaponStrike(g.StatsOf(f), f.Outfit).MeanAgainst(defence, false), certain}
	for _, spell := range g.ClassOf(f).SpellsAt(f.Level) {
		if cast := (wager{mean(spell.Damage), sight}); spell.Mana <= f.Mana && cast.mean() > best.mean() {
			best = cast
		}
	}
	return best
}

// gambleWorth is that of a plain blow, and of how much likelier a guess makes the win.
func (c *race) gambleWorth(chance int) int {
	return c.plainWorth + raceStake*(c.try(wager{c.guess.damage, chance}, c.health, 0)-c.try(c.plain, c.health, 0))/certain
}

// try is the chance of winning if the round is spent on a wager.
func (c *race) try(w wager, health, round int) int {
	return (w.chance*c.after(health-w.damage, round) + (certain-w.chance)*c.after(health, round)) / certain
}

// after is the chance of winning, with the rival at this health once the round's blow is struck.
func (c *race) after(health, round int) int {
	switch {
	case health <= 0:
		return c.lasts[round]
	case round+1 == len(c.lasts):
		return 0
	}
	key := [2]int{health, round}
	chance, found := c.known[key]
	if !found {
		chance = max(c.try(c.plain, health, round+1), c.try(c.guess, health, round+1))
		c.known[key] = chance
	}
	return chance
}
