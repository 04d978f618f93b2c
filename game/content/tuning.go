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
	companionSeed   = 1  // the luck of companions' gear
	rememberedDrops = 40 // older ones would have been replaced
	weeklyDepth     = 6
)

// pressure is what a generated stage puts against a party of four, whichever
// mobs it draws: their health and damage are scaled to add up to it.
type pressure struct {
	health int // of all the mobs together, counting what their armour saves them
	volley int // the damage past armour that a careful party takes in an average round
}

// curve gives the pressure at some depths. Between them it rises evenly.
var curve = []struct {
	depth int
	pressure
}{
	{1, pressure{2300, 230}},
	{6, pressure{2800, 350}},
	{13, pressure{3600, 420}},
	{19, pressure{4100, 470}},
	{20, pressure{4200, 630}}, // level 6, and half as much health again
	{30, pressure{5100, 720}},
	{60, pressure{6400, 850}},
	{200, pressure{7300, 900}},
	{1000, pressure{8000, 1050}},
	{MaxStage, pressure{9000, 1300}},
}

// mission is how a goal shapes a generated stage.
type mission struct {
	goal    game.Goal
	percent pressure // of the curve's
	rounds  int
	opening int // mobs on the board in round 1
	waves   int // that follow
}

var missions = []mission{
	{goal: game.DefeatAll, percent: pressure{115, 97}, rounds: 10, opening: 6, waves: 1},
	{goal: game.SlayMarked, percent: pressure{170, 60}, rounds: 9, opening: 6, waves: 1},
	{goal: game.Protect, percent: pressure{130, 100}, rounds: 8, opening: 5, waves: 2},
	{goal: game.Destroy, percent: pressure{100, 88}, rounds: 9, opening: 6, waves: 1},
}

const (
	waveSize = 2
	waveGap  = 2 // rounds

	// The usual hero, by whom armour on both sides is valued.
	usualAC   = 80
	usualBlow = 400

	openingPercent = 15 // of the mobs' health, lost before any of them can strike
	wavePresence   = 30 // what a later wave counts for, in percent

	totemPercent   = 35   // of the curve's health, for each of two
	shrinePercent  = 1100 // of the curve's volley
	shrineLure     = 250
	fountainHealth = 900
)

// reachPresence is how often, in percent, a party fails to stay out of each type's reach.
var reachPresence = map[game.Reach]int{game.Melee: 45, game.Ranged: 100, game.Magic: 60}

func pressureAt(depth int) pressure {
	next := 1
	for next < len(curve)-1 && curve[next].depth < depth {
		next++
	}
	from, to := curve[next-1], curve[next]
	between := func(a, b int) int { return a + int(int64(b-a)*int64(depth-from.depth)/int64(to.depth-from.depth)) }
	return pressure{between(from.health, to.health), between(from.volley, to.volley)}
}
