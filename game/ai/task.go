package ai

import "troubadour/game"

// killValue is what there is to gain by hurting a mob or a totem.
type killValue struct {
	health   int
	removal  int // for all of its health
	progress int // for each 100 points of damage
	finale   int // for the fatal blow alone
}

// gain pays for the share of its remaining health that a blow takes, which is
// what makes the party finish one enemy before it starts on the next.
func (k *killValue) gain(damage game.Range) int {
	dealt := (min(damage.Min, k.health) + min(damage.Max, k.health) + 1) / 2
	return k.removal*dealt/k.health + k.progress*dealt/100 + k.finale*fatality(damage, k.health)/certain
}

// enemy is a living mob.
type enemy struct {
	game.Threat
	killValue
	mob     *game.Mob
	defence game.Defence
	shrines draw // those in its reach
}

// task is what stands between the party and the goal.
type task struct {
	health, pieces int
	// blow is the damage of a hero's usual turn. No piece takes less than one.
	blow int
	// horizon is how long it would take, in percent of a round.
	horizon int
	// progress is the worth of 100 points of damage toward it.
	progress int
}

// taskOf is the task against mobs who do the given damage each round.
func taskOf(s *game.State, mobDamage int) task { return taskBy(s, mobDamage, s.Setup.Stage.Rounds) }

// taskBy is the task of winning by a round.
func taskBy(s *game.State, mobDamage, deadline int) task {
	perRound, fighters := 1, 0
	for _, f := range s.Seats() {
		if f.Alive() && f.Standing != game.StandIdle {
			perRound, fighters = perRound+freeStrike(s, f).Mean(0), fighters+1
		}
	}
	t := task{blow: perRound / max(1, fighters)}
	count := func(health int, goal bool) {
		if health > 0 && goal {
			t.health, t.pieces = t.health+max(health, t.blow), t.pieces+1
		}
	}
	for _, m := range s.Mobs {
		count(m.Health, isGoal(s, m.Marked))
	}
	for _, wave := range s.WavesToCome() {
		for _, spawn := range wave.Mobs {
			count(spawn.Health, isGoal(s, spawn.Marked))
		}
	}
	for _, x := range s.Fixtures {
		count(x.Health, x.Kind == game.Totem && s.Setup.Stage.Goal == game.Destroy)
	}

	roundsLeft := deadline - s.Round + 1
	t.horizon, t.progress = 100*t.health/perRound, progressWorth+tempoWorth*mobDamage/perRound
	if s.Setup.Stage.Goal == game.Protect && deadline == s.Setup.Stage.Rounds {
		t.horizon = min(t.horizon, 100*roundsLeft)
		return t
	}
	// A third more than the bare sum, for armour, overkill and turns spent healing.
	needed := min(100, t.horizon*4/3/roundsLeft)
	t.progress += hurryWorth * needed * needed * needed * needed / 100_000_000
	return t
}

// isGoal reports whether a mob must die for the raid to be won.
func isGoal(s *game.State, marked bool) bool {
	goal := s.Setup.Stage.Goal
	return goal == game.DefeatAll || goal == game.Protect || goal == game.SlayMarked && marked
}

// killValueOf values an enemy that does the given damage each round.
func (t task) killValueOf(health, damage int, goal bool) killValue {
	k := killValue{health: health, removal: damage * min(max(100, t.horizon), maxHorizon) * killWorth / 10_000}
	if !goal {
		return k
	}
	k.progress, k.finale = t.progress, t.progress*max(0, t.blow-health)/100
	if t.pieces == 1 {
		k.finale += victoryWorth
	}
	return k
}

// usualDamage is the damage that a mob does in a usual round to heroes with this defence.
func usualDamage(strike game.Strike, defence game.Defence) int {
	damage := strike.MeanAgainst(defence, false)
	if strike.Reach == game.Ranged {
		return damage
	}
	return damage * dodgeable / 100
}

func (r *raider) enemyOf(threat game.Threat, party game.Defence) enemy {
	m := r.Mob(threat.Source)
	e := enemy{Threat: threat, mob: m, defence: r.DefenceOf(threat.Source)}
	e.killValue = r.task.killValueOf(m.Health, usualDamage(threat.Strike, party), isGoal(r.State, m.Marked))
	for i, x := range r.Fixtures {
		if x.Kind == game.Shrine && x.Alive() && r.Setup.Stage.Goal == game.Protect && threat.Open.Union(threat.Hidden).Has(x.Cell) {
			damage := threat.Strike.Against(r.DefenceOf(game.FixtureAt(i)), false)
			cost := injury(damage, x.Health, x.MaxHealth)
			e.shrines = e.shrines.with(max(1, r.Setup.Stage.Lure), cost+victoryWorth*fatality(damage, x.Health)/certain)
		}
	}
	return e
}
