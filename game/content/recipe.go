package content

import (
	"fmt"

	"troubadour/game"
)

// Series is a run of generated stages.
type Series string

// The series.
const (
	Endless Series = "endless" // numbered on from the campaign
	Weekly  Series = "weekly"  // the pool that each week draws from, numbered from 0
)

// seriesSeeds are the luck of each series. Changing one changes all its stages.
var seriesSeeds = map[Series]uint64{Endless: 0x7ab0, Weekly: 0x3ee4_0000}

// Slot is a generated stage's place in its series.
type Slot struct {
	Series Series `json:"series"`
	Number int    `json:"number"`
}

// Recipe is all that decides a generated stage, but for the library's mobs.
type Recipe struct {
	Slot
	Roll int `json:"roll"` // picks one of the slot's boards and bands
	Pressure
	Extras int `json:"extras"` // the health that each hero past the fourth brings
	// Feat, if set, replaces the one that the board suggests.
	Feat game.Feat `json:"feat,omitzero"`
}

// Weekly is a generated stage of middling depth, the same for the same seed.
func (l *Library) Weekly(seed uint64) game.Stage {
	return l.fitted(Slot{Series: Weekly, Number: int(seed % weeklyPool)})
}

// Formula is the slot's recipe before any play has corrected it.
func (s Slot) Formula() Recipe {
	force := pressureAt(s.heading().Depth)
	return Recipe{Slot: s, Pressure: force, Extras: percentOf(force.Health, extrasPercent)}
}

// heading is the part of a stage that its slot decides. Themes and goals come in turn.
// Their counts share no factor, so neighbours always differ and every pairing comes up.
func (s Slot) heading() game.Stage {
	themes, m := game.Themes(), s.mission()
	stage := game.Stage{ID: WeeklyID, Depth: weeklyDepth, Theme: themes[s.Number%len(themes)], Mode: game.Raid, Goal: m.goal, Rounds: m.rounds}
	if s.Series == Endless {
		stage.ID, stage.Number, stage.Depth = game.StageID(fmt.Sprintf("stage.%d", s.Number)), s.Number, s.Number
	}
	return stage
}

func (s Slot) mission() mission { return missions[s.Number%len(missions)] }

func (r Recipe) dice() game.Dice { return diceFor(seriesSeeds[r.Series]+uint64(r.Roll), r.Number) }
