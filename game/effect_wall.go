package game

import "troubadour/game/grid"

// WallEffect puts cover on the free cell To until the round ends.
const WallEffect EffectKind = "wall"

type walling struct{ cell grid.Cell }

func (w walling) forecast(*State, Piece, Piece) Effect { return Effect{Kind: WallEffect, To: w.cell} }

// apply raises nothing under a piece that the same ability has just moved there.
func (w walling) apply(t *turn, actor, _ Ref) {
	if t.At(w.cell).IsZero() {
		t.Walls = t.Walls.With(w.cell)
		if t.sight == nil || !t.sight.rehearsal { // which seldom asks for the board again
			t.survey()
		}
		t.emit(Event{Kind: Walled, Actor: actor, To: w.cell})
	}
}

// wouldSeal reports whether a wall on the cell would cut off any floor. Units can move; objects cannot.
func (s *State) wouldSeal(c grid.Cell) bool {
	var objects grid.Set
	for i := range s.Fixtures {
		if x := &s.Fixtures[i]; x.Alive() {
			objects = objects.With(x.Cell)
		}
	}
	return s.Board().Splits(c, objects)
}
