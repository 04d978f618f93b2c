package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/grid"
)

func TestTheBoardFollowsWallsAndStagesThatAreSetByHand(t *testing.T) {
	library := content.Builtin()
	s, _, err := game.NewRaid(library.Setup(library.Stage(1)), game.NewDice(1))
	if err != nil {
		t.Fatal(err)
	}
	floor := s.Board().Floor().Cells()
	a, b := floor[10], floor[20]
	for i, walls := range []grid.Set{grid.SetOf(a), grid.SetOf(a, b), grid.SetOf(b), grid.SetOf(b), {}} {
		if s.Walls = walls; i == 3 {
			s.Setup = library.Setup(library.Stage(2))
		}
		want, copied := s.Setup.Stage.Board.Covered(walls), s.SeenBy(0)
		if *s.Board() != *want || *copied.Board() != *want {
			t.Errorf("with walls on %v the board is\n%v\nand a copy's\n%v", walls, s.Board(), copied.Board())
		}
		s = copied
	}
}
