package game

import "troubadour/game/grid"

// walledBoard saves tracing the lines past a round's walls each time that the board is asked for.
type walledBoard struct {
	bare, board *grid.Board
	walls       grid.Set
}

// Equal tells libraries that compare by this method that no two states differ by it.
func (walledBoard) Equal(walledBoard) bool { return true }

// Board is the board as it stands: the stage's, with this round's walls.
func (s *State) Board() *grid.Board {
	if s.Walls.Empty() {
		return s.Setup.Stage.Board
	}
	return s.walledBoard()
}

func (s *State) walledBoard() *grid.Board {
	bare := s.Setup.Stage.Board
	if w := &s.Walled; w.bare == bare && w.walls.Minus(s.Walls).Empty() {
		return w.board.Covered(s.Walls.Minus(w.walls))
	}
	return bare.Covered(s.Walls)
}

// survey follows a change of walls. Without it the board is as true, but slow.
func (s *State) survey() {
	if s.Walls.Empty() {
		s.Walled = walledBoard{}
		return
	}
	s.Walled = walledBoard{bare: s.Setup.Stage.Board, board: s.walledBoard(), walls: s.Walls}
}
