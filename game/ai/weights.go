package ai

// This file holds every number that tunes the policy. They were chosen for the
// win rate that they give, so measure a change with troubadour simulate.

// What things are worth, in points of health.
const (
	lifeWorth    = 300  // being alive at all
	victoryWorth = 5000 // the blow that decides a raid
	chargeWorth  = 150  // one use of a magical weapon, which is gone for good
	passCost     = 20   // breaks a tie against doing nothing

	// A round on a hill is worth little in a fight that will end in a death, and
	// more than a blow in one that will reach the round limit.
	hillWorth         = 15
	decidingHillWorth = 200
)

// What a point of damage toward a raid's goal is worth, in percent.
const (
	progressWorth = 50
	tempoWorth    = 70  // more, times the mobs' damage over the party's: a shorter fight hurts less
	hurryWorth    = 600 // more, at most, as the rounds run out
)

// Other weights in a raid, in percent.
const (
	maxHorizon = 400 // of a round: how far ahead a raider looks
	killWorth  = 90  // of the damage that a mob would have done by then
	manaWorth  = 35  // of a point of health, for each round still to fight
	healWorth  = 85
	pileUp     = 20 // the fear of several blows on one hero
	// dodgeable is how often a mob that needs a line or a neighbour gets to attack.
	dodgeable = 70
	// guardTrust is how much of a guard's promise is believed. Mobs spread their
	// blows, so fewer land on the guard than each mob's own draw suggests.
	guardTrust = 55
)

// Chances, out of certain.
const (
	strayChance = 300 // that an ally who is yet to move ends up in a mob's reach
	aggression  = 700 // that a rival in an arena attacks at all
)

// What things are worth where there is a forecast, in points of health.
const (
	fallCost = 300 // of a hero's fall, besides their life: the turns that they would have had
	restCost = 12  // of each round that an ability rests, in a long fight
	idleRisk = 200 // what an ally will risk to stand where they can attack

	starWorth  = 1500
	deedWorth  = 3000 // of the whole of a feat that is a deed
	hopeWorth  = 900  // of such a feat staying within reach
	ripeWorth  = 500  // of each mob that is ready to serve for it
	usualCrash = 70   // the damage of a push that is stopped short
)

// Other weights where there is a forecast, in percent.
const (
	finishShare      = 10  // of the worth of removing an enemy, that only the last blow earns
	removalShare     = 145 // of killWorth
	allyShare        = 15  // of a blow meant for an ally who is yet to move, that comes to a hero in its reach
	dodgeShare       = 50  // of a blow on an ally who is yet to move, that they are expected to avoid
	omenBite         = 30  // of an omen's damage, that it usually costs the party
	fountainWorth    = 15
	keptShrineWeight = 250
	raceShare        = 30 // of the hurry to win at all, that a feat of speed adds
	patienceHealth   = 45 // the party's health, below which it wins as soon as it can
	hopeShare        = 70 // of a hero's best order alone, that they are expected to add to a plan

	// For a first guess alone.
	spread       = 10 // of a round's damage, either way
	shelterShare = 40 // of a blow's cost, that is left when a guard takes it
	tauntShare   = 60 // of a mob's harm to others, that a taunt saves
)

// The chances that a push and a root spoil a melee attack, for a first guess alone.
const (
	pushHush = 250
	rootHush = 750
)

// How much is tried. An order is played out if its guess is within a margin of the
// best, and few enough of its kind have been. Guards and abilities are hard to guess.
const (
	plainMargin, plainTrials   = 150, 2
	subtleMargin, subtleTrials = 800, 2
	otherZones                 = 2

	searchWidth = 6
	reviewWidth = 1    // of the search after each roll
	mostHope    = 3000 // from one hero, as several may be hoping for the same prize
)
