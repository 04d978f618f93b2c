package ai

import (
	"slices"

	"troubadour/game"
)

// gauge values the positions that can follow from one, in a raid that has a forecast.
type gauge struct {
	task     task
	mobs     []killValue // those of waves to come too, in the order that they are numbered
	fixtures []killValue // zero for all but totems
	mana     int         // the worth of 100 points
	aim      *ambition   // nil for a hero who only wants to win

	// The battle's setup, by which a forecast gives ranges, and the one that rolls middles.
	rolled, middling *game.Setup

	room  game.Room
	hasty bool // a state that is played is needed only until the next is
}

func newGauge(s *game.State, aim *ambition) *gauge {
	g := &gauge{aim: aim, rolled: s.Setup, middling: new(*s.Setup)}
	g.middling.NoDice = true
	var usual game.Defence
	living := s.Living()
	for _, seat := range living {
		usual.Armour += s.DefenceOf(seat.Ref()).Armour / len(living)
	}
	mobs, mobDamage := slices.Clip(s.Mobs), 0
	for i := range mobs {
		if mobs[i].Alive() {
			mobDamage += usualDamage(s.KindOf(&mobs[i]).Strike(), usual)
		}
	}
	for _, wave := range s.WavesToCome() {
		for _, spawn := range wave.Mobs {
			mobs = append(mobs, game.Mob{Kind: spawn.Kind, Health: spawn.Health, Marked: spawn.Marked, Tag: spawn.Tag})
		}
	}
	g.task = taskOf(s, mobDamage)
	g.task.progress += (taskBy(s, mobDamage, aim.deadline(s)).progress - g.task.progress) * raceShare / 100
	g.mana = manaWorth * min(g.task.horizon, maxHorizon) / 100
	g.mobs, g.fixtures = make([]killValue, len(mobs)), make([]killValue, len(s.Fixtures))
	for i := range mobs {
		m := &mobs[i]
		g.mobs[i] = g.price(m.Health, usualDamage(s.KindOf(m).Strike(), usual)+omenDamage(s, m.Tag), isGoal(s, m.Marked))
	}
	for i := range s.Fixtures {
		if x := &s.Fixtures[i]; x.Kind == game.Totem {
			g.fixtures[i] = g.price(x.Health, omenDamage(s, x.Tag), s.Setup.Stage.Goal == game.Destroy)
		}
	}
	aim.reprice(g, s)
	return g
}

// price leaves the victory out, as a forecast shows that by itself.
func (g *gauge) price(health, damage int, goal bool) killValue {
	t := g.task
	t.pieces = 0
	k := t.killValueOf(max(1, health), damage, goal)
	k.removal = k.removal * removalShare / 100
	k.removal, k.finale = k.removal*(100-finishShare)/100, k.finale+k.removal*finishShare/100
	return k
}

// omenDamage is what the omens of one caster cost the party in a usual round.
func omenDamage(s *game.State, tag game.Tag) (damage int) {
	for _, omen := range s.Setup.Stage.Omens {
		if tag != "" && omen.Tie == tag {
			damage += omen.Damage * omenBite / 100 / max(1, omen.Every)
		}
	}
	return damage
}

// valueOf is nil for what is neither a mob nor a totem.
func (g *gauge) valueOf(r game.Ref) *killValue {
	switch {
	case r.Kind == game.MobRef:
		return &g.mobs[r.N-1]
	case r.Kind == game.FixtureRef && g.fixtures[r.N-1].health > 0:
		return &g.fixtures[r.N-1]
	}
	return nil
}

// burden is what an enemy costs the party for as long as it has this much health.
func (k *killValue) burden(health int) int {
	if health <= 0 {
		return 0
	}
	return k.removal*health/k.health + k.progress*health/100 + k.finale
}

// burdenAfter is the burden to expect once a roll of the damage has been taken.
func (k *killValue) burdenAfter(health int, damage game.Range) int {
	if damage.Min >= health {
		return 0
	}
	survived := game.Range{Min: damage.Min, Max: min(damage.Max, health-1)}
	return k.burden(max(1, health-mean(survived))) * (certain - fatality(damage, health)) / certain
}

func isWard(s *game.State, x *game.Fixture) bool {
	return x != nil && x.Kind == game.Shrine && s.Setup.Stage.Goal == game.Protect
}

// worth values a position as it stands.
func (g *gauge) worth(s *game.State) (worth int) {
	for _, f := range s.Seats() {
		if f.Alive() {
			worth += vitality(f.Health, f.MaxHealth()) + fallCost + f.Mana*g.mana/100
		}
	}
	for i := range g.mobs {
		health := g.mobs[i].health
		if i < len(s.Mobs) {
			health = s.Mobs[i].Health
		}
		worth -= g.mobs[i].burden(health)
	}
	for i := range s.Fixtures {
		switch x := &s.Fixtures[i]; {
		case isWard(s, x):
			worth += vitality(x.Health, x.MaxHealth) * g.aim.shrineWeight() / 100
		case x.Kind == game.Totem:
			worth -= g.fixtures[i].burden(x.Health)
		case x.Kind == game.Fountain:
			worth += x.Health * fountainWorth / 100
		}
	}
	return worth
}

// courseWorth values the end of a course. It writes the health to expect into Course.After.
func (g *gauge) courseWorth(c *game.Course) int {
	s := c.After
	for i := range c.Steps {
		for j := range c.Steps[i].Hits {
			hit := &c.Steps[i].Hits[j]
			*healthOf(s, hit.Target) = mean(hit.Health)
		}
	}
	worth := g.worth(s) + g.aim.worth(s, c.Result)
	switch c.Result {
	case game.Won:
		worth += g.aim.victory(s)
	case game.Lost:
		worth -= victoryWorth
	case game.Abandoned, game.Halted:
	}
	for _, doubt := range c.Doubts {
		if doubt.Falls {
			worth += g.stake(s, doubt.Target) * (100 - doubt.Chance) / 100
		} else {
			worth -= g.stake(s, doubt.Target) * doubt.Chance / 100
		}
	}
	return worth
}

// stake is what the party loses with a piece's last point of health.
func (g *gauge) stake(s *game.State, r game.Ref) int {
	switch k := g.valueOf(r); {
	case k != nil:
		return -k.finale
	case r.Kind == game.HeroRef:
		return lifeWorth + fallCost + g.aim.fallCost()
	case isWard(s, s.Fixture(r)):
		return victoryWorth
	}
	return 0
}

// harm is the cost to expect of damage to a hero or a shrine.
func (g *gauge) harm(s *game.State, p game.Piece, damage game.Range) int {
	if damage.Max == 0 || p.Health == 0 {
		return 0
	}
	cost := injury(damage, p.Health, p.MaxHealth)
	if p.Ref.Kind == game.FixtureRef {
		cost = cost * g.aim.shrineWeight() / 100
	}
	return cost + (g.stake(s, p.Ref)-lifeWorth)*fatality(damage, p.Health)/certain
}

func healthOf(s *game.State, r game.Ref) *int {
	if f := s.Hero(r.Seat()); f != nil {
		return &f.Health
	}
	if m := s.Mob(r); m != nil {
		return &m.Health
	}
	return &s.Fixture(r).Health
}

// play takes an action with every roll at its middle.
func (g *gauge) play(s *game.State, a game.Action) (next *game.State, err error) {
	blind := *s
	blind.Setup = g.middling
	if g.hasty {
		next, err = g.room.Next(&blind, a)
	} else {
		next, _, err = game.Apply(&blind, a)
	}
	if err != nil {
		return nil, err
	}
	next.Setup = g.rolled
	return next, nil
}
