package content_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/content"
)

func TestEveryRaidCanBegin(t *testing.T) {
	lib := content.Builtin()
	for _, stage := range append(lib.Raids(), lib.Tutorial(), lib.Weekly(1), lib.Stage(content.MaxStage)) {
		state, _, err := game.NewRaid(lib.Setup(stage), game.NewDice(1))
		if err != nil || state.MobsLeft() == 0 {
			t.Errorf("%s begins with error %v, or no mobs", stage.ID, err)
		}
	}
}
