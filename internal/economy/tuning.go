package economy

// This file holds every number that tunes coins.

// What is paid. A first win pays a common item's budget, less winBelowBudget.
const (
	winBelowBudget = 6
	heroicPercent  = 150
	repeatPercent  = 65
	easyPercent    = 10
	easyBelow      = 75 // a stage is easy if its first win pays under this percentage of the hero's deepest
	starPercent    = 25

	// PuzzleCoins is paid once a day, for solving the puzzle.
	PuzzleCoins = 15
)

// A hero from before there were coins has StartingCoins for each stage cleared, up to StartingStages.
const (
	StartingCoins  = 20
	StartingStages = 50
)

// Salvage, in percent of an item's budget, and of what an object has left to heal or deal.
const (
	gearSalvagePercent   = 20
	objectSalvagePercent = 1
)

// Tempering. Each step adds the same share of a budget, as AC costs five times a plus.
const (
	temperPlus     = 5
	temperAC       = 1
	depthPerTemper = 8
	mostTempers    = 4
	// The first step costs this percentage of a first win at the item's depth, and each later one temperRise more.
	temperPercent = 285
	temperRise    = 60
)

// The shop's weapon has one charge, which is weaker than a hero's own blow: it is bought for its reach, and
// to pass armour. One as strong as a drop, in each hand of four, more than doubles the wins on Heroic.
const (
	stoneNoun          = "Runestone"
	stoneDamage        = 95
	stoneDamageByPoint = 2  // of a common item's budget
	stoneSpread        = 10 // from day to day, either way
)

// A ware's price is a percentage of what it heals or deals past a floor.
const (
	potionFloor, potionPercent = 270, 35
	stoneFloor, stonePercent   = 90, 125
)

// potionOdds of every objectOdds objects among a win's choices are potions.
const potionOdds, objectOdds = 4, 5

// shelves are the depths of the day's stock.
var shelves = []int{1, 6, 13, 30}

// The market.
const (
	FeePercent = 10
	MaxPrice   = 100_000
)
