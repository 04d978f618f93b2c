package content

import (
	"strings"

	"troubadour/game"
)

var moods = map[game.Theme][]string{
	game.Meadow:  {"Bramble", "Foxglove", "Whispering", "Overgrown", "Larkless", "Thistle", "Misty", "Poacher's"},
	game.Crypt:   {"Sunless", "Mourning", "Candlelit", "Nameless", "Cobwebbed", "Bone", "Silent", "Sexton's"},
	game.Desert:  {"Scorched", "Mirage", "Amber", "Thirsting", "Buried", "Salt", "Shimmering", "Vulture's"},
	game.Snow:    {"Frozen", "Howling", "Rime", "Pale", "Midwinter", "Glassy", "Snowblind", "Trapper's"},
	game.Volcano: {"Cinder", "Smoking", "Obsidian", "Molten", "Ashen", "Brimstone", "Trembling", "Drake's"},
}

var epithets = []string{"Echoes", "Crows", "Sorrow", "Kings", "Embers", "Thorns", "No Return", "Lost Songs"}

// stageName is "The Misty Ford", or now and then "Misty Ford of Crows".
func stageName(dice *game.Dice, theme game.Theme, land landscape) string {
	name := pick(dice, moods[theme]) + " " + pick(dice, land.nouns)
	if grand := name + " of " + pick(dice, epithets); dice.Below(3) == 0 && len(grand) <= maxStageName {
		return grand
	}
	return "The " + name
}

// intros say LEADER for the name of the band's first mob.
var intros = map[game.Goal][]string{
	game.DefeatAll: {
		"The LEADER saw you first, and has called for help. Leave none standing.",
		"An ambush, and more of them on the way. Defeat them all.",
		"No traveller has passed here since the LEADER came. Clear the road.",
	},
	game.SlayMarked: {
		"The LEADER holds this band together. Slay it and the rest will run.",
		"There is a price on the head of the LEADER, and none on its guards.",
		"Every ballad from these parts ends with the LEADER. Write a new ending.",
	},
	game.Protect: {
		"They are coming for the shrine from every side. Keep it standing.",
		"The last lamp for miles burns in this shrine. Hold until dawn.",
		"Pilgrims are hiding in the shrine, and the LEADER has their scent.",
	},
	game.Destroy: {
		"Two totems are calling monsters from miles around. Break both.",
		"The LEADER guards two humming totems. Topple them before the song ends.",
		"Nothing will grow here while the two totems stand. Bring them down.",
	},
}

func intro(dice *game.Dice, goal game.Goal, leader string) string {
	return strings.ReplaceAll(pick(dice, intros[goal]), "LEADER", leader)
}

// skies give the omens of each theme their element and the first word of their names, and shapeWords the second.
var (
	skies = map[game.Theme]struct {
		word    string
		element game.Element
	}{
		game.Meadow: {"Thunder", game.Storm}, game.Crypt: {"Grave", game.Arcane}, game.Desert: {"Sun", game.Holy},
		game.Snow: {"Frost", game.Frost}, game.Volcano: {"Ember", game.Fire},
	}
	shapeWords = map[game.Shape]string{
		game.LineShape: "Lance", game.RingShape: "Ring", game.SquareShape: "Hammer",
		game.ConeShape: "Breath", game.HeroesShape: "Brand", game.SafestShape: "Rain",
	}
)

// warning tells of a stage's first omen, and of how to end it.
func warning(omen game.Omen, band []bandMob) string {
	switch {
	case omen.Tie == leaderTag:
		return "Learn the beat of the leader's " + omen.Name + "."
	case omen.Focus == game.OnShrine:
		return "One " + band[casterPlace].Name + " aims the " + omen.Name + " at the shrine for as long as it lives."
	case omen.Tie == casterTag:
		return "The " + omen.Name + " ends with the " + band[casterPlace].Name + " that calls it."
	case omen.Tie != "":
		return "The totems cast omens in turn, and the " + omen.Name + " comes first."
	case omen.Shape == game.HeroesShape:
		return "The " + omen.Name + " falls where you stood, so keep moving."
	}
	return "The " + omen.Name + " falls where you would feel safest."
}
