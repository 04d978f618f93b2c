// Package march makes the skirmishes of a war: a small board for each region and day, and two stand-ins to fight it.
package march

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"slices"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/war"
)

// Site is where and when a march is fought. A site has one board, whoever comes.
type Site struct {
	Secret  uint64 // kept from the players, so that nobody can study tomorrow's boards
	Day     int
	Region  war.RegionID
	Name    string
	Terrain game.Theme
}

// At is a region's site on the day that the season's next dusk ends.
func At(secret uint64, s war.Season, id war.RegionID) Site {
	return Site{secret ^ s.Seed, s.Day, id, s.Regions[id].Name, s.Regions[id].Terrain}
}

// pool lists, for each terrain, the seeds of the boards that are fit to march on: both of their pairs can win
// three stars, neither does so by playing each order for itself, and such play leaves them within a star
// of each other. TestRefillThePool writes it.
var pool = func() (seeds map[game.Theme][]uint64) {
	if err := json.Unmarshal(poolJSON, &seeds); err != nil {
		panic(err) // it is embedded, and every test reads it
	}
	return seeds
}()

//go:embed pool.json
var poolJSON []byte

// seed deals the terrain's boards in an order that the secret decides, so that a region's never repeats in a season.
func (s Site) seed() uint64 {
	const regionsApart = war.Days + 1
	deck, dice := slices.Clone(pool[s.Terrain]), game.NewDice(s.Secret)
	for i := range deck {
		j := dice.Below(i + 1)
		deck[i], deck[j] = deck[j], deck[i]
	}
	return deck[(int(s.Region)*regionsApart+s.Day)%len(deck)]
}

// StageID is that of every march's stage.
const StageID game.StageID = "march"

// Setup is a march by a player of a class, which one of its two stand-ins has. Begin it with no heroes.
// A class that the library lacks is played as its first.
func Setup(lib *content.Library, site Site, class game.ClassID) *game.Setup {
	setup := setupOf(lib, site.Terrain, site.seed(), class)
	setup.Stage.Name = site.Name
	return setup
}

func setupOf(lib *content.Library, terrain game.Theme, seed uint64, class game.ClassID) *game.Setup {
	dice := game.NewDice(seed*uint64(len(weathers)) + uint64(slices.Index(game.Themes(), terrain)))
	pairing := pick(&dice, pairings)
	setup := lib.Setup(draw(terrain, scenes[seed%uint64(len(scenes))], &dice))
	setup.NoDice, setup.Commanded, setup.Companions = true, true, nil
	if lib.Class(class) == nil {
		class = setup.Classes[0].ID
	}
	// Both classes of a pair get the very same battle. A host's own class takes the place of the first.
	place := max(0, slices.Index(pairing[:], class))
	pairing[place] = class
	for _, id := range pairing[place/2*2:][:2] {
		setup.StandIns = append(setup.StandIns, standIn(lib, id))
	}
	return setup
}

// pairings split the classes into two pairs of like strength.
var pairings = [][4]game.ClassID{
	{"knight", "cleric", "ranger", "mage"},
	{"knight", "ranger", "mage", "cleric"},
}

// builds give each class a way to move mobs, which most feats need, and a level at which it pulls its weight in a pair.
var builds = map[game.ClassID]struct {
	level   int
	talents []game.TalentID
}{
	"knight": {5, []game.TalentID{"chain-hook", "sundering-bash"}},
	"ranger": {4, []game.TalentID{"driving-shot", "sitting-duck"}},
	"mage":   {3, []game.TalentID{"shockwave", "vortex"}},
	"cleric": {4, []game.TalentID{"rebuke", "sanctuary"}},
}

// usualLevel is that of a host's own class.
const usualLevel = 4

func standIn(lib *content.Library, id game.ClassID) game.Hero {
	build := builds[id]
	return game.Hero{Class: id, Progress: game.Progress{Level: cmp.Or(build.level, usualLevel)}, Outfit: game.OutfitOf(lib.Class(id).Kit), Talents: build.talents}
}
