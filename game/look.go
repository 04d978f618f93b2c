package game

// Figure is how a class, mob or object is drawn. No rule depends on it, nor on
// a Theme or an Element.
type Figure string

// HeroFigures lists the figures drawn for classes.
func HeroFigures() []Figure { return []Figure{"knight", "ranger", "mage", "cleric"} }

// MobFigures lists the figures drawn for mobs.
func MobFigures() []Figure {
	return []Figure{
		"troubadour", "goblin", "wolf", "ogre", "sentinel", "orc", "rat", "skeleton",
		"spider", "bandit", "troll", "golem", "boar", "slime", "warlord",
		"archer", "crossbowman", "slinger", "harpy", "scorpion", "ballista",
		"hexer", "warlock", "wisp", "shaman", "imp", "wraith", "lich", "dragon",
	}
}

// Theme is the landscape of a stage.
type Theme string

// The themes.
const (
	Meadow  Theme = "meadow"
	Crypt   Theme = "crypt"
	Desert  Theme = "desert"
	Snow    Theme = "snow"
	Volcano Theme = "volcano"
)

// Themes lists every theme.
func Themes() []Theme { return []Theme{Meadow, Crypt, Desert, Snow, Volcano} }

// Element is the look of a spell.
type Element string

// The elements.
const (
	Arcane Element = "arcane"
	Fire   Element = "fire"
	Frost  Element = "frost"
	Holy   Element = "holy"
	Storm  Element = "storm"
)

// Elements lists every element.
func Elements() []Element { return []Element{Arcane, Fire, Frost, Holy, Storm} }
