package warsim

import (
	"math"

	"troubadour/game"
	"troubadour/internal/war"
)

// A player's habits.
const (
	turnout = 60 // the percentage of days on which they come, and spend every march
	raiding = 15 // the percentage of those on which a raid brings one more
	saves   = 3
)

// camp is a host during a season. Its players know the map, what past dusks showed, and their own banner's marches.
type camp struct {
	Host
	banner     war.Banner
	dice       game.Dice
	saved      []int // by player
	multiplier int   // at the last dusk
	fronts     []front
	turns      []int // a player for each of today's marches
}

// march adds the banner's marches of a day.
func (c *camp) march(s *war.Season, marches []war.March) []war.March {
	c.callUp(s.Day)
	if len(c.turns) == 0 {
		return marches
	}
	c.survey(s)
	for i, turn := range c.turns {
		player := c.Players[turn]
		mean := int(math.Round(100 * player.Skill))
		f, stars := c.sabotage(player.Conduct), mean/100
		if player.Conduct == Honest {
			f, stars = c.choose(max(100, mean), len(c.turns)-i), c.roll(mean)
			if stars > 0 {
				f.force += stars * war.Share(f.marches) * c.multiplier / 100
				f.marches++
			}
		}
		marches = append(marches, war.March{Banner: c.banner, Region: f.region, Stars: stars})
	}
	return marches
}

// callUp lists the day's marches, the spies' last.
func (c *camp) callUp(day int) {
	c.turns = c.turns[:0]
	for i, player := range c.Players {
		c.saved[i] = min(saves, c.saved[i]+1)
		if player.Conduct != Honest || day < c.Late || c.dice.Below(100) >= turnout {
			continue
		}
		if c.dice.Below(100) < raiding {
			c.saved[i]++
		}
		for ; c.saved[i] > 0; c.saved[i]-- {
			c.turns = append(c.turns, i)
		}
	}
	for i, player := range c.Players {
		if player.Conduct != Honest {
			c.turns = append(c.turns, i)
		}
	}
}

// roll wins each star with the same chance, for a mean that is given in hundredths.
func (c *camp) roll(mean int) (stars int) {
	for range war.MaxStars {
		if c.dice.Below(100*war.MaxStars) < mean {
			stars++
		}
	}
	return stars
}

// sabotage is where a spy goes, or nil for an honest player.
func (c *camp) sabotage(conduct Conduct) (worst *front) {
	if conduct == Honest {
		return nil
	}
	waste := func(f *front) int {
		switch {
		case conduct == Tagalong:
			return f.marches
		case f.own == (conduct == Founder):
			return math.MinInt
		case conduct == Founder:
			return f.sure - 1000*f.marches
		}
		return f.force - f.safe
	}
	for i := range c.fronts {
		if f := &c.fronts[i]; worst == nil || waste(f) > waste(worst) {
			worst = f
		}
	}
	return worst
}
