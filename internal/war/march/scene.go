package march

import (
	"troubadour/game"
)

// scene is a kind of skirmish, built around its feat.
type scene struct {
	intro     string
	feat      game.Feat
	goal      game.Goal
	mobs      int
	health    int // of all the mobs together
	keg, omen int // their damage
}

var scenes = []scene{
	{"They have camped beside their own powder.", game.Feat{Kind: game.KegKills, Count: 2}, game.DefeatAll, 5, 2200, 450, 200},
	{"They hold the bank, and none of them can swim.", game.Feat{Kind: game.Dunks, Count: 1}, game.DefeatAll, 5, 2050, 300, 200},
	{"The weather here strikes friend and foe alike.", game.Feat{Kind: game.OmenKills, Count: 2}, game.DefeatAll, 5, 2200, 300, 250},
	{"They stand close enough to knock heads.", game.Feat{Kind: game.CrashKills, Count: 2}, game.DefeatAll, 5, 2050, 300, 200},
	{"They bunch together, and may fall together.", game.Feat{Kind: game.OrderKills, Count: 2}, game.DefeatAll, 5, 2150, 300, 200},
	{"Slay their captain, and the rest will run.", game.Feat{Kind: game.ByRound, Count: 3}, game.SlayMarked, 4, 2900, 300, 200},
	{"A shrine still sings here. Keep them off it.", game.Feat{Kind: game.ShrineKept, Count: 75}, game.Protect, 5, 2600, 300, 200},
}

// weathers are the omens of each terrain.
var weathers = map[game.Theme][]game.Omen{
	game.Meadow: {
		{Name: "Summer Lightning", Element: game.Storm, Shape: game.HeroesShape, Size: 1},
		{Name: "Gale", Element: game.Storm, Shape: game.LineShape, Focus: game.OnHeroes},
	},
	game.Crypt: {
		{Name: "Death Knell", Element: game.Arcane, Shape: game.RingShape, Size: 1, Focus: game.OnHeroes},
		{Name: "Grave Chill", Element: game.Frost, Shape: game.SquareShape, Size: 1, Focus: game.OnSafest},
	},
	game.Desert: {
		{Name: "Sunstroke", Element: game.Holy, Shape: game.SquareShape, Size: 1, Focus: game.OnHeroes},
		{Name: "Sandstorm", Element: game.Storm, Shape: game.LineShape, Focus: game.OnHeroes},
	},
	game.Snow: {
		{Name: "Avalanche", Element: game.Frost, Shape: game.LineShape, Focus: game.OnHeroes},
		{Name: "Hail", Element: game.Frost, Shape: game.HeroesShape, Size: 1},
	},
	game.Volcano: {
		{Name: "Eruption", Element: game.Fire, Shape: game.SquareShape, Size: 1, Focus: game.OnHeroes},
		{Name: "Ring of Fire", Element: game.Fire, Shape: game.RingShape, Size: 2, Focus: game.OnHeroes},
	},
}
