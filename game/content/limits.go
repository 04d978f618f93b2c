package content

import "fmt"

// Limits on content, which keep Discord's menus and messages and the board
// picture within their own.
const (
	maxFileSize = 256 << 10
	maxEntries  = 200 // of item types, spells, abilities or mobs, and stages in one folder
	maxClasses  = 10
	maxSpells   = 12 // in one class

	maxID        = 32
	maxName      = 20 // of a class, spell, mob or object
	maxStageName = 32
	maxVerb      = 24
	maxAbout     = 100
	maxProse     = 300 // an intro or a lesson

	maxStat    = 1000
	maxDamage  = 5000
	maxHealth  = 99999
	maxRadius  = 2
	minPercent = 10
	maxPercent = 1000

	maxAbilities     = 4 // that a class starts with
	maxEffects       = 4
	maxAbilityRadius = 3
	maxRest          = 9
	maxShove         = 5
	maxShare         = 300 // percent
	usualCrash       = 80

	maxOmens = 4 // and as many more on Heroic
	maxKegs  = 6
	usualKeg = 250 // damage

	minSide     = 5
	maxRounds   = 30
	maxFixtures = 6 // besides kegs
	// maxMobs counts every wave, as a party may kill nothing before the last one comes.
	maxMobs    = 20
	maxExtras  = 2
	maxKinds   = maxMobs // of one stage's own
	maxLessons = 60
)

var tooManyStages = fmt.Sprintf("the folder has more than %d stages; remove some", maxEntries)
