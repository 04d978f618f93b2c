// Package march makes the skirmishes of a war.
package march

import (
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
	return Site{secret, s.Day, id, s.Regions[id].Name, s.Regions[id].Terrain}
}

// StageID is that of every march's stage.
const StageID game.StageID = "march"

// Setup is a march by a player of a class. Begin it with no heroes.
func Setup(lib *content.Library, site Site, class game.ClassID) *game.Setup {
	stage := lib.Stage(1)
	stage.ID, stage.Number, stage.Name, stage.Theme, stage.Rounds = StageID, 0, site.Name, site.Terrain, 4
	if lib.Class(class) == nil {
		class = lib.Classes()[0].ID
	}
	setup := lib.Setup(stage)
	setup.StandIns = []game.Hero{lib.Veteran(1, class, 5), lib.Veteran(1, "ranger", 5)}
	setup.NoDice, setup.Commanded, setup.Companions = true, true, nil
	return setup
}
