package sim

import (
	"fmt"
	"testing"

	"troubadour/game"
)

func TestCoinsHelpAPartyButDoNotStandInForAPlan(t *testing.T) {
	long(t)
	n := battles(8, 200)
	for _, difficulty := range []game.Difficulty{game.Normal, game.Heroic} {
		without := campaign(t, Trial{Difficulty: difficulty, Battles: n}, firstHardStage)
		with := campaign(t, Trial{Difficulty: difficulty, Battles: n, Supplied: true}, firstHardStage)
		roughly(t, fmt.Sprint("the lead that coins give on ", difficulty), average(with, wins)-average(without, wins), -0.15, 0.15, n*hardStages/2)
		if difficulty == game.Heroic {
			roughly(t, "wins on heroic with coins", average(with, wins), 0, 0.40, n*hardStages)
		}
		uses := func(r Report) float64 { return r.ActionShare["knight"][game.Use] }
		within(t, "more of the knight's turns spent on objects", average(with, uses)-average(without, uses), 0.05, 1)
	}
}
