package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// ambition is what a plan wants besides a win: the other two stars, or a puzzle's task.
// A nil ambition wants nothing more.
type ambition struct {
	feat game.FeatProgress // with no Kind if there is none to go for
	task game.Task         // a puzzle's
	goal func(*game.State) int
	// patient is set while the party can afford to put off a win for the feat.
	patient bool
	blow    int // a hero's usual damage
	water   grid.Set
}

func ambitionOf(s *game.State, goal func(*game.State) int) *ambition {
	t := taskOf(s, 0)
	a := &ambition{goal: goal, blow: t.blow, water: s.Board().Of(grid.Water)}
	if s.Setup.Puzzle != nil {
		if a.task = s.Setup.Puzzle.Task; a.task.Kind == game.DoFeat {
			a.feat = s.Feat()
		}
		return a
	}
	if feat := s.Feat(); !feat.Lost {
		a.feat = feat
	}
	health, whole := 0, 0
	for _, f := range s.Seats() {
		health, whole = health+f.Health, whole+f.MaxHealth()
	}
	spare := s.Setup.Stage.Rounds - s.Round - t.horizon*4/3/100
	a.patient = a.needs(s) > 0 && s.Deeds.Fallen == 0 && 100*health >= patienceHealth*whole && spare >= 1
	return a
}

// deadline is the round to win by.
func (a *ambition) deadline(s *game.State) int {
	if a != nil && a.feat.Kind == game.ByRound && s.Deeds.Fallen == 0 {
		return min(a.feat.Count, s.Setup.Stage.Rounds)
	}
	return s.Setup.Stage.Rounds
}

// reprice makes the enemies worth what a puzzle's task asks.
func (a *ambition) reprice(g *gauge, s *game.State) {
	if a == nil || s.Setup.Puzzle == nil {
		return
	}
	g.task.pieces, g.mana = 0, 0
	for _, values := range [][]killValue{g.mobs, g.fixtures} {
		for i := range values {
			values[i].progress, values[i].finale = progressWorth, 0
		}
	}
	switch a.task.Kind {
	case game.SlayCount:
		for i := range g.mobs {
			g.mobs[i].removal, g.mobs[i].finale = starWorth/2, starWorth/2
		}
	case game.SlayTarget:
		if k := g.valueOf(a.task.Target); k != nil {
			k.progress = hurryWorth
		}
	case game.Endure:
		for i := range g.mobs {
			g.mobs[i].progress, g.mobs[i].removal = progressWorth/5, g.mobs[i].removal*(s.Setup.Stage.Rounds-s.Round)/4
		}
	case game.DoFeat:
	}
}

func (a *ambition) fallCost() int {
	if a == nil {
		return 0
	}
	return starWorth
}

// shrineWeight is the worth of a shrine's health against a hero's, in percent.
func (a *ambition) shrineWeight() int {
	if a != nil && a.feat.Kind == game.ShrineKept {
		return keptShrineWeight
	}
	return 100
}

// victory is the worth of winning in a position.
func (a *ambition) victory(s *game.State) int {
	switch {
	case a == nil:
	case s.Feat().Met:
		return victoryWorth + starWorth
	case a.patient:
		return -starWorth
	}
	return victoryWorth
}

// worth is what the ambition adds to a position at the end of a round.
func (a *ambition) worth(s *game.State, result game.Result) int {
	if a == nil {
		return 0
	}
	worth := -starWorth * s.Deeds.Fallen
	if a.goal != nil {
		worth += a.goal(s)
	}
	switch a.feat.Kind {
	case "", game.ByRound:
	case game.ShrineKept:
		if s.Feat().Met {
			worth += starWorth
		}
	case game.KegKills, game.Dunks, game.OmenKills, game.CrashKills, game.OrderKills:
		if worth += a.earned(s.Feat().Have); result == "" {
			worth += a.hope(s)
		}
	}
	return worth
}

// atOnce reports whether the feat's count must be reached in one go.
func (a *ambition) atOnce() bool {
	return a.feat.Kind == game.KegKills || a.feat.Kind == game.OrderKills
}

// earned is the worth of having come so far with a deed.
func (a *ambition) earned(have int) int {
	switch {
	case have >= a.feat.Count:
		return deedWorth + hopeWorth + a.feat.Count*ripeWorth
	case a.atOnce():
		return 0
	}
	return have * (deedWorth/a.feat.Count + ripeWorth)
}

// needs is how many mobs the deed still takes, or 0 if it is done or cannot be.
func (a *ambition) needs(s *game.State) int {
	feat := s.Feat()
	need := feat.Count - feat.Have
	switch {
	case a.feat.Kind == "" || feat.Kind == game.ByRound || feat.Kind == game.ShrineKept || feat.Met || feat.Lost:
		return 0
	case a.atOnce():
		need = feat.Count
	case feat.Kind == game.Dunks:
		need = 1
	}
	left := s.MobsLeft()
	for _, wave := range s.WavesToCome() {
		left += len(wave.Mobs)
	}
	if left < need {
		return 0
	}
	return need
}

// hope is the worth of a deed that can still be done, and of the mobs that are ripest for it.
func (a *ambition) hope(s *game.State) int {
	need := a.needs(s)
	if need == 0 {
		return 0
	}
	ripe := make([]int, 0, 16)
	for i := range s.Mobs {
		ripe = append(ripe, a.ripeness(s, s.Mobs[i].Health, s.Mobs[i].Cell))
	}
	slices.Sort(ripe)
	hope := hopeWorth
	for _, percent := range ripe[max(0, len(ripe)-need):] {
		hope += ripeWorth * percent / 100
	}
	if !a.patient && s.Setup.Puzzle == nil {
		return hope / 4
	}
	return hope
}

// ripeness is how near a mob is to serving for the deed, in percent.
func (a *ambition) ripeness(s *game.State, health int, c grid.Cell) (percent int) {
	if health <= 0 {
		return 0
	}
	// weak is 100 for a mob that so much damage would fell, and falls off for one with more health.
	weak := func(damage int) int { return 100 * damage * damage / max(1, damage*damage, health*health) }
	switch a.feat.Kind {
	case game.KegKills:
		for i := range s.Fixtures {
			if x := &s.Fixtures[i]; x.Kind == game.Keg && x.Alive() {
				percent = max(percent, weak(x.Damage)*max(40, 120-20*max(1, grid.Distance(c, x.Cell)))/100)
			}
		}
	case game.OmenKills:
		for _, omen := range s.Setup.Stage.Omens {
			percent = max(percent, weak(omen.Damage*(100+s.Growth.Damage)/100)*2/3)
		}
	case game.CrashKills:
		if percent = weak(a.blow/2+usualCrash) * 2 / 3; health <= a.blow/2 { // the blow that comes with a push would kill it first
			percent /= 2
		}
	case game.Dunks:
		if !a.water.Empty() && health > a.blow/2 {
			percent = max(50, 120-10*max(2, grid.Distance(c, a.water.Nearest(c).First())))
		}
	case game.OrderKills:
		percent = weak(a.blow*2/3) * 2 / 3
		for i := range s.Mobs {
			if m := &s.Mobs[i]; m.Alive() && m.Cell != c && grid.Distance(m.Cell, c) <= 2 {
				return percent * 3 / 2
			}
		}
	case game.ByRound, game.ShrineKept:
	}
	return percent
}

// bounty guesses what an order does for the deed.
func (a *ambition) bounty(s *game.State, k *sketch) (worth int) {
	if a == nil || a.feat.Met || len(k.touched) == 0 {
		return 0
	}
	have := s.Feat().Have
	then := have
	switch a.feat.Kind {
	case "", game.ByRound, game.ShrineKept:
		return 0
	case game.KegKills:
		then = max(have, k.deeds.KegKills)
	case game.OrderKills:
		then = max(have, k.deeds.Kills)
	case game.Dunks:
		then += k.deeds.Dunks
	case game.OmenKills:
		then += k.deeds.OmenKills
	case game.CrashKills:
		then += k.deeds.CrashKills
	}
	if then != have && (!a.atOnce() || then >= a.feat.Count) || have >= a.feat.Count {
		return a.earned(then) - a.earned(have)
	}
	for i := range k.touched {
		switch x := &k.touched[i]; {
		case x.menace != nil:
			worth += ripeWorth * (a.ripeness(s, x.Health-mean(x.damage), x.to) - a.ripeness(s, x.Health, x.Cell)) / 200
		case a.feat.Kind == game.KegKills && s.Fixture(x.Ref).Kind == game.Keg && x.fatality > 0:
			worth -= hopeWorth
		}
	}
	return worth
}
