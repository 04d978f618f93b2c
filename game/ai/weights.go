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
