package stages

import (
	"slices"

	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

// Last is the number of the campaign's last stage.
const Last = content.CampaignLength

// MostStars is how many the campaign has: three for each stage, on two difficulties.
const MostStars = 3 * 2 * Last

// VenueOf is where a raid's stars are kept.
func VenueOf(b db.Battle, stage *game.Stage) db.Venue {
	switch {
	case b.Week != 0:
		return db.Venue{Week: b.Week}
	case stage.Number == 0:
		return db.Venue{Named: stage.ID}
	}
	return db.Venue{Number: stage.Number, Heroic: b.Difficulty == game.Heroic}
}

// AddStars adds a win's stars to a hero's best, and gives those that are new. It stores nothing.
func AddStars(hero *db.Hero, venue db.Venue, won game.Stars) (fresh game.Stars) {
	had := hero.StarsAt(venue)
	// Last week's are kept, as a raid can outlast its week.
	hero.Stars = slices.DeleteFunc(slices.Clone(hero.Stars), func(b db.Best) bool { return b.Venue == venue || b.Week != 0 && b.Week < venue.Week-1 })
	hero.Stars = append(hero.Stars, db.Best{Venue: venue, Stars: had.Union(won)})
	return game.Stars{Won: won.Won && !had.Won, NoneFell: won.NoneFell && !had.NoneFell, Feat: won.Feat && !had.Feat}
}

// Finished reports whether a hero has cleared the campaign's last stage.
func Finished(hero db.Hero) bool { return slices.Contains(hero.Cleared, Last) }
