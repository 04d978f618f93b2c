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
	weeklyPool      = 40 // stages: two of each goal in each theme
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
	{1, Pressure{2300, 230}},
	{6, Pressure{2600, 420}},
	{13, Pressure{3600, 450}},
	{19, Pressure{4100, 510}},
	{20, Pressure{4200, 690}}, // level 6, and half as much health again
	{30, Pressure{5100, 790}},
	{60, Pressure{6400, 960}},
	{200, Pressure{7300, 1070}},
	{1000, Pressure{8000, 1100}},
	{MaxStage, Pressure{8000, 1200}},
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
	{goal: game.DefeatAll, percent: Pressure{115, 97}, rounds: 10, opening: 6, waves: 1},
	{goal: game.SlayMarked, percent: Pressure{122, 92}, rounds: 9, opening: 6, waves: 1},
	{goal: game.Protect, percent: Pressure{130, 100}, rounds: 8, opening: 5, waves: 2},
	{goal: game.Destroy, percent: Pressure{84, 120}, rounds: 9, opening: 6, waves: 1},
}

const (
	waveSize = 2
	waveGap  = 2 // rounds

	// The usual hero, by whom armour on both sides is valued.
	usualAC   = 80
	usualBlow = 400

	openingPercent = 15 // of the mobs' health, lost before any of them can strike
	wavePresence   = 30 // what a later wave counts for, in percent

	extrasPercent  = 20   // of the curve's health, for each hero past the fourth
	leaderPercent  = 150  // of all the other mobs' health, so that rushing the marked one fails
	totemPercent   = 35   // of the curve's health, for each of two
	shrinePercent  = 1100 // of the curve's volley
	shrineLure     = 250
	fountainHealth = 900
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
