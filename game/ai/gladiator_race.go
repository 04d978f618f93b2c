package ai

import "troubadour/game"

// This file sees a duel as a race. Whoever would lose it by sure blows has reason to gamble.

const (
	raceStake = 1500 // the worth of winning, in points of health
	blindLuck = certain / 4
	// inSight is the chance that a spell finds its target still in a clear line.
	inSight = 600
)

// race is the chooser's run at one rival's health.
type race struct {
	health      int // the rival's, with what they could heal and less what mana could add to the blows
	sure, lucky int // a plain blow, and a right guess
	sureWorth   int
	// lasts is the chance that the chooser is there to strike in each round from this one.
	lasts []int
	known map[[2]int]int
}

func (g *gladiator) newRace(r rival, lucky int) *race {
	foe := g.Hero(r.Source.Seat())
	sure, bonus := g.pace(g.hero, r.defence)
	suffered, foeBonus := g.pace(foe, g.DefenceOf(g.seat.Ref()))
	c := &race{
		health: max(min(foe.Health, sure), g.stamina(foe)-bonus), sure: sure, lucky: lucky, known: map[[2]int]int{},
		sureWorth: injury(game.Range{Min: sure, Max: sure}, foe.Health, foe.MaxHealth()),
	}
	// A rival who gambles may be much quicker than their mean, or much slower.
	doubt := 25
	if gamble := g.gamble(g.hero); gamble > suffered {
		suffered, doubt = gamble, 80
	}
	stamina := max(suffered, g.stamina(g.hero)-foeBonus)
	for round := range g.Setup.Stage.Rounds - g.Round + 1 {
		spent := 100 * (2*round + 1) * suffered / (2 * max(1, stamina))
		chance := min(certain, max(0, certain*(100+doubt-spent)/(2*doubt)))
		c.lasts = append(c.lasts, chance*3/4+certain/(4+round)) // sooner is always better
	}
	return c
}

// pace is what a hero can deal each round for nothing, and how much their mana could add in all.
func (g *gladiator) pace(f *game.Fighter, defence game.Defence) (each, bonus int) {
	each = game.WeaponStrike(g.StatsOf(f), f.Outfit).MeanAgainst(defence, false)
	spells := g.ClassOf(f).SpellsAt(f.Level)
	for _, spell := range spells {
		if spell.Mana == 0 {
			each = max(each, mean(spell.Damage)*inSight/certain)
		}
	}
	for _, spell := range spells {
		if spell.Mana > 0 {
			bonus = max(bonus, f.Mana/spell.Mana*(mean(spell.Damage)-each))
		}
	}
	return each, bonus
}

// gambleWorth is that of a plain blow, and of how much likelier a guess makes the win.
func (c *race) gambleWorth(chance int) int {
	return c.sureWorth + raceStake*(c.afterGuess(c.health, 0, chance)-c.after(c.health-c.sure, 0))/certain
}

func (c *race) afterGuess(health, round, chance int) int {
	return (chance*c.after(health-c.lucky, round) + (certain-chance)*c.after(health, round)) / certain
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
		chance = max(c.after(health-c.sure, round+1), c.afterGuess(health, round+1, blindLuck))
		c.known[key] = chance
	}
	return chance
}
