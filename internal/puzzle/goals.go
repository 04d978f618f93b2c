package puzzle

import (
	"math"
	"slices"

	"troubadour/game"
	"troubadour/game/ai"
)

const (
	// dummyHealth is more than a party can take in a round.
	dummyHealth = 9000
	leastHealth = 50
	// slack is the percentage of the answer's damage that is to spare, so that the idea counts and not the sums.
	slack     = 15
	killWorth = 60
)

// rout asks for the mobs' deaths: all, or all but one.
func rout(c *scene) (Puzzle, bool) {
	orders, kills := c.fitCrowd()
	if kills < max(3, len(c.mobs())-1) {
		return Puzzle{}, false
	}
	return c.prove(game.Task{Kind: game.SlayCount, Count: kills}, orders)
}

// deed asks for several deaths by one cause.
func deed(c *scene) (Puzzle, bool) {
	orders, kills := c.fitCrowd()
	s, posed := c.pose(game.Task{Kind: game.SlayCount, Count: kills})
	if !posed || kills < 2 {
		return Puzzle{}, false
	}
	end, ok := won(s.Setup, orders)
	if !ok {
		return Puzzle{}, false
	}
	for _, feat := range []game.Feat{{Kind: game.OmenKills, Count: end.Deeds.OmenKills}, {Kind: game.KegKills, Count: end.Deeds.KegKills}, {Kind: game.OrderKills, Count: end.Deeds.OrderKills}} {
		if feat.Count >= (len(c.mobs())+1)/2 {
			c.Stage.Feat = feat
			return c.prove(game.Task{Kind: game.DoFeat}, orders)
		}
	}
	return Puzzle{}, false
}

// giant asks for the death of a boss, who stands just clear of a hazard.
func giant(c *scene) (Puzzle, bool) {
	c.addHazards()
	c.addMob(true, c.nearHazards())
	c.addMobs(c.level.Mobs / 2)
	for i := range c.mobs()[1:] {
		c.mobs()[1+i].Health = 300 + 50*c.dice.Below(5)
	}
	task := game.Task{Kind: game.SlayTarget, Target: game.MobAt(0)}
	s, posed := c.pose(task)
	if !posed {
		return Puzzle{}, false
	}
	best := solverFor(task, c.level.Abilities).search(s)
	c.mobs()[0].Health = fit(best.damage(0))
	return c.prove(task, best.orders)
}

// unscathed asks for a round without a wound, against more mobs than the party can kill.
func unscathed(c *scene) (Puzzle, bool) {
	c.addHazards()
	c.addMobs(c.level.Mobs)
	for i := range c.mobs() {
		c.mobs()[i].Health = 100 + 50*c.dice.Below(5)
	}
	s, posed := c.pose(game.Task{Kind: game.Endure})
	if !posed || !defeatsCompanions(s) {
		return Puzzle{}, false
	}
	search := ai.Search{Width: 4}
	orders := search.Plan(s).Actions
	if _, ok := won(s.Setup, orders); !ok || len(orders) < c.level.Heroes || abilitiesIn(orders) != c.level.Abilities {
		return Puzzle{}, false
	}
	plain, setup := *s, *s.Setup
	plain.Setup, setup.Classes = &setup, slices.Clone(setup.Classes)
	for i := range setup.Classes {
		setup.Classes[i].Abilities, setup.Classes[i].Talents = nil, nil
	}
	return Puzzle{s.Setup, orders}, search.Plan(&plain).End.Outcome.Result != game.Won
}

// fitCrowd finds orders that hurt many mobs, and gives each the health that they just take.
// A mob that they spare is made too tough to be worth a blow.
func (c *scene) fitCrowd() (orders []game.Action, kills int) {
	c.addHazards()
	c.addMobs(c.level.Mobs)
	s, posed := c.pose(game.Task{Kind: game.SlayCount, Count: 1})
	if !posed {
		return nil, 0
	}
	spread := func(_ int, _ *game.Mob, damage int) int { return int(20 * math.Sqrt(float64(damage))) }
	best := solver{value: spread, abilities: c.level.Abilities}.search(s)
	for i := range c.mobs() {
		if c.mobs()[i].Health = fit(best.damage(i)); c.mobs()[i].Health < leastHealth {
			c.mobs()[i].Health = 300 * c.level.Heroes
		} else {
			kills++
		}
	}
	return best.orders, kills
}

// fit is a round health that the damage takes, with some slack.
func fit(damage int) int { return max(10, damage*(100-slack)/100/10*10) }

// prove keeps a puzzle whose answer takes every hero and the level's abilities, and has a set-up:
// it moves a piece, and fails backward.
func (c *scene) prove(task game.Task, orders []game.Action) (Puzzle, bool) {
	c.dropIdleOmens(task, orders)
	s, posed := c.pose(task)
	if !posed || len(orders) < c.level.Heroes || abilitiesIn(orders) < c.level.Abilities {
		return Puzzle{}, false
	}
	backward := slices.Clone(orders)
	slices.Reverse(backward)
	_, solved := won(s.Setup, orders)
	if _, anyOrder := won(s.Setup, backward); !solved || anyOrder || !movesAPiece(s.Setup, orders) || !defeatsCompanions(s) {
		return Puzzle{}, false
	}
	return Puzzle{s.Setup, orders}, !solverFor(task, c.level.Abilities-1).search(s).wins
}

// dropIdleOmens clears the board of omens that the answer does without.
func (c *scene) dropIdleOmens(task game.Task, orders []game.Action) {
	omens := c.Stage.Omens
	c.Stage.Omens = nil
	if s, posed := c.pose(task); posed {
		if _, solved := won(s.Setup, orders); solved {
			return
		}
	}
	c.Stage.Omens = omens
}

func solverFor(task game.Task, abilities int) solver {
	return solver{abilities: abilities, value: func(i int, m *game.Mob, damage int) int {
		switch {
		case task.Kind == game.SlayTarget && task.Target != game.MobAt(i):
			return 0
		case damage >= m.MaxHealth:
			return m.MaxHealth + killWorth
		}
		return damage
	}}
}
