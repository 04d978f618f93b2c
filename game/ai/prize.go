package ai

import "troubadour/game"

// prize is what there is to gain by hurting a mob or a totem.
type prize struct {
	health   int
	removal  int // for all of its health
	progress int // for each 100 points of damage
	finale   int // for the fatal blow alone
}

// gain pays for the share of its remaining health that a blow takes, which is
// what makes the party finish one enemy before it starts on the next.
func (p *prize) gain(damage game.Range) int {
	dealt := (min(damage.Min, p.health) + min(damage.Max, p.health) + 1) / 2
	return p.removal*dealt/p.health + p.progress*dealt/100 + p.finale*fatality(damage, p.health)/certain
}

// foe is a living mob.
type foe struct {
	game.Threat
	prize
	mob     *game.Mob
	armour  int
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
func taskOf(s *game.State, volley int) task {
	perRound, fighters := 1, 0
	for _, f := range s.Seats() {
		if f.Alive() && f.Standing != game.StandIdle {
			perRound, fighters = perRound+firepower(s, f).Mean(0), fighters+1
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

	roundsLeft := s.Setup.Stage.Rounds - s.Round + 1
	t.horizon, t.progress = 100*t.health/perRound, progressWorth+tempoWorth*volley/perRound
	if s.Setup.Stage.Goal == game.Protect {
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

// prizeFor values an enemy that does the given damage each round.
func (t task) prizeFor(health, damage int, goal bool) prize {
	p := prize{health: health, removal: damage * min(max(100, t.horizon), maxHorizon) * killWorth / 10_000}
	if !goal {
		return p
	}
	p.progress, p.finale = t.progress, t.progress*max(0, t.blow-health)/100
	if t.pieces == 1 {
		p.finale += victoryWorth
	}
	return p
}

// bite is the damage that a mob does in a usual round to heroes in this armour.
func bite(strike game.Strike, armour int) int {
	if strike.Reach == game.Magic {
		armour = 0
	}
	if strike.Reach == game.Ranged {
		return strike.Mean(armour)
	}
	return strike.Mean(armour) * dodgeable / 100
}

func (r *raider) foeOf(threat game.Threat, armour int) foe {
	m := r.Mob(threat.Source)
	f := foe{Threat: threat, mob: m, armour: r.Armour(threat.Source, game.Melee, false)}
	f.prize = r.task.prizeFor(m.Health, bite(threat.Strike, armour), isGoal(r.State, m.Marked))
	for _, x := range r.Fixtures {
		if x.Kind == game.Shrine && x.Alive() && r.Setup.Stage.Goal == game.Protect && threat.Open.Union(threat.Hidden).Has(x.Cell) {
			cost := injury(threat.Strike.Total(), x.Health, x.MaxHealth)
			f.shrines = f.shrines.with(max(1, r.Setup.Stage.Lure), cost+victoryWorth*fatality(threat.Strike.Total(), x.Health)/certain)
		}
	}
	return f
}
