package ai

import "troubadour/game"

var (
	// A dead mob is worth its damage over the rest of the fight, in percent,
	// counting at most maxHorizon percent of a round.
	killWorth  = 90
	maxHorizon = 400
	// progressWorth is what a point of damage toward the goal is worth, in
	// percent, with time to spare. It grows up to hurryWorth more as time runs out.
	progressWorth = 50
	tempoWorth    = 80
	hurryWorth    = 600
	// victoryWorth is for the blow that ends the raid.
	victoryWorth = 5000
)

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
	// horizon is how long it would take, in percent of a round.
	horizon int
	// progress is the worth of 100 points of damage toward it.
	progress int
}

// taskOf is the task against mobs who do the given damage each round.
func taskOf(s *game.State, volley int) task {
	var t task
	count := func(health int, marked bool) {
		if health > 0 && isGoal(s, marked) {
			t.health, t.pieces = t.health+health, t.pieces+1
		}
	}
	for _, m := range s.Mobs {
		count(m.Health, m.Marked)
	}
	for _, wave := range s.WavesToCome() {
		for _, spawn := range wave.Mobs {
			count(spawn.Health, spawn.Marked)
		}
	}
	for _, x := range s.Fixtures {
		if x.Kind == game.Totem && s.Setup.Stage.Goal == game.Destroy {
			t.health, t.pieces = t.health+x.Health, t.pieces+min(1, x.Health)
		}
	}

	perRound := 1
	for _, f := range s.Seats() {
		if f.Alive() && f.Standing != game.StandIdle {
			perRound += firepower(s, f).Mean(0)
		}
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
	p.progress = t.progress
	if t.pieces == 1 {
		p.finale = victoryWorth
	}
	return p
}

// bite is the damage that a mob does in a usual round to heroes in this armour.
func bite(strike game.Strike, armour int) int {
	if strike.Reach == game.Magic {
		armour = 0
	}
	return strike.Mean(armour) * reachWorth[strike.Reach] / 100
}

func (r *raider) foeOf(threat game.Threat, armour int) foe {
	m := r.Mob(threat.Source)
	f := foe{Threat: threat, mob: m, armour: r.Armour(threat.Source, game.Melee, false)}
	f.prize = r.task.prizeFor(m.Health, bite(threat.Strike, armour), isGoal(r.State, m.Marked))
	for _, x := range r.Fixtures {
		if x.Kind == game.Shrine && x.Alive() && r.Setup.Stage.Goal == game.Protect && threat.Open.Union(threat.Hidden).Has(x.Cell) {
			cost := injury(threat.Strike.Total(), x.Health, x.MaxHealth) * shrineWorth / 100
			f.shrines = f.shrines.with(max(1, r.Setup.Stage.Lure), cost+victoryWorth*fatality(threat.Strike.Total(), x.Health)/certain)
		}
	}
	return f
}

// reachWorth is how often a mob of each type gets to attack, in percent.
var reachWorth = map[game.Reach]int{game.Melee: 70, game.Ranged: 100, game.Magic: 70}
