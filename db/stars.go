package db

import (
	"database/sql/driver"
	"slices"

	"troubadour/game"
)

// rankedStages is the length of the campaign, whose stars alone count toward a hero's total.
const rankedStages = 12

// Venue is a stage at a difficulty. One of its first three fields is set.
type Venue struct {
	Number int          `json:"stage,omitempty"`
	Named  game.StageID `json:"named_stage,omitempty"`
	Week   Week         `json:"week,omitempty"`
	Heroic bool         `json:"heroic,omitempty"`
}

// Best is every star that a hero has won at a venue, in however many battles.
type Best struct {
	Venue
	game.Stars
}

// StarsAt is the hero's best. A cleared stage has its first star, whatever rules it was won by.
func (h *Hero) StarsAt(venue Venue) game.Stars {
	stars := game.Stars{Won: !venue.Heroic && slices.Contains(h.Cleared, venue.Number)}
	if i := slices.IndexFunc(h.Stars, func(b Best) bool { return b.Venue == venue }); i >= 0 {
		return stars.Union(h.Stars[i].Stars)
	}
	return stars
}

// StarTotal counts the hero's stars in the campaign, on both difficulties.
func (h *Hero) StarTotal() (total int) {
	for number := 1; number <= rankedStages; number++ {
		total += h.StarsAt(Venue{Number: number}).Count() + h.StarsAt(Venue{Number: number, Heroic: true}).Count()
	}
	return total
}

// starTotal is a column that is only sorted by. It is worked out with each write, so it cannot drift.
type starTotal struct{ hero *Hero }

func (s starTotal) Value() (driver.Value, error) { return int64(s.hero.StarTotal()), nil }

func (starTotal) Scan(any) error { return nil }

// HeroesAfter lists heroes in order, retired ones too, from the one after the given id.
func (r *Reader) HeroesAfter(id game.HeroID, limit int) []Hero {
	return heroes.list(r, `AND id > $2 ORDER BY id LIMIT $3`, id, limit)
}
