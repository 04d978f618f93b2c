package content

import "troubadour/game"

// This file holds every number that tunes companions and generated stages.

// levelDepths is the depth by which a hero has usually reached each level from 2.
var levelDepths = [game.MaxLevel - 1]int{4, 7, 11, 15, 20, 26, 33, 41, 50}

func levelAt(depth int) int {
	level := 1
	for _, needed := range levelDepths {
		if depth >= needed {
			level++
		}
	}
	return level
}

const (
	companionSeed = 148 // gives companions gear near the mean, as Heroic measures a party by them
	weeklyDepth   = 6
	weeklyPool    = 40 // stages: two of each goal in each theme
)

// Pressure is what a generated stage puts against a party of four, whichever
// mobs it draws: their health and damage are scaled to add up to it.
type Pressure struct {
	Health int `json:"health"` // of all the mobs together, counting what their armour saves them
	Volley int `json:"volley"` // the damage past armour that a careful party takes in an average round
}

// curve gives the pressure at some depths. Between them it rises evenly.
var curve = []struct {
	depth int
	Pressure
}{
	{1, Pressure{2300, 400}},
	{6, Pressure{2800, 690}},
	{13, Pressure{3750, 700}},
	{19, Pressure{4250, 760}},
	{20, Pressure{4900, 960}}, // level 6, and half as much health again
	{30, Pressure{5950, 1080}},
	{60, Pressure{7500, 1280}},
	{200, Pressure{8550, 1420}},
	{1000, Pressure{9350, 1460}},
	{MaxStage, Pressure{9350, 1590}},
}

// mission is how a goal shapes a generated stage.
type mission struct {
	goal    game.Goal
	percent Pressure // of the curve's
	rounds  int
	opening int // mobs on the board in round 1
	waves   int // that follow
}

var missions = []mission{
	{goal: game.DefeatAll, percent: Pressure{182, 70}, rounds: 10, opening: 7, waves: 1},
	{goal: game.SlayMarked, percent: Pressure{215, 72}, rounds: 9, opening: 6, waves: 2},
	{goal: game.Protect, percent: Pressure{185, 80}, rounds: 8, opening: 6, waves: 2},
	{goal: game.Destroy, percent: Pressure{150, 150}, rounds: 9, opening: 7, waves: 1},
}

const (
	waveSize = 3
	waveGap  = 2 // rounds

	// The usual hero, by whom armour on both sides is valued.
	usualAC   = 80
	usualBlow = 400

	openingPercent = 15 // of the mobs' health, lost before any of them can strike
	wavePresence   = 30 // what a later wave counts for, in percent

	extrasPercent  = 48  // of the curve's health, for each hero past the fourth
	leaderPercent  = 45  // of all the other mobs' health, so that rushing the marked one fails
	totemPercent   = 26  // of the curve's health, for each of two
	shrinePercent  = 900 // of the curve's volley
	shrineLure     = 250
	fountainHealth = 900
	hardestBlow    = 95  // percent of a hero's health, so that nobody falls to one blow
	omenPercent    = 65  // of the volley, for the percentages of each omen
	kegPercent     = 80  // of the usual health of the first mobs
	stormyDepth    = 200 // by which every stage has an omen more; the chance of it rises evenly
)

// reachPresence is how often, in percent, a party fails to stay out of each type's reach.
var reachPresence = map[game.Reach]int{game.Melee: 45, game.Ranged: 100, game.Magic: 60}

func pressureAt(depth int) Pressure {
	next := 1
	for next < len(curve)-1 && curve[next].depth < depth {
		next++
	}
	from, to := curve[next-1], curve[next]
	between := func(a, b int) int { return a + int(int64(b-a)*int64(depth-from.depth)/int64(to.depth-from.depth)) }
	return Pressure{between(from.Health, to.Health), between(from.Volley, to.Volley)}
}
