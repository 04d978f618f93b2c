package game

import (
	"cmp"

	"troubadour/game/grid"
)

// This file chooses an omen's cells. It rolls no dice, so a stage's pattern can be learnt.

// lay places an omen whose caster, if it has one, stands on a cell.
func (s *State) lay(omen *Omen, caster grid.Cell) Mark {
	board, origin := s.Board(), cmp.Or(omen.At, caster)
	l := layout{allowed: s.markable(omen).Without(caster), mobs: s.cellsOf(MobRef)}
	switch omen.Shape {
	case HeroesShape:
		for c := range s.cellsOf(HeroRef).All() {
			l.best.Cells = l.best.Cells.Union(s.area(c, omen.Size).Intersect(l.allowed))
		}
	case SafestShape:
		l.best.Cells = s.leastThreatened(omen.Size)
	case RingShape, SquareShape:
		centres := board.Cells().Minus(board.Of(grid.Cover))
		if l.wanted = s.focusOf(omen); omen.Focus == OnOrigin {
			centres = grid.SetOf(origin)
		}
		for c := range centres.All() {
			cells := s.area(c, omen.Size)
			if omen.Shape == RingShape {
				cells = cells.Minus(board.Around(c, omen.Size-1))
			}
			l.try(cells, grid.Cell{})
		}
		if omen.Focus == OnOrigin {
			l.best.Origin = origin
		}
	case LineShape, ConeShape:
		l.wanted = s.focusOf(omen)
		if origin.IsZero() {
			l.tryLanes(board, omen.Size)
			break
		}
		for _, heading := range grid.Headings() {
			cells := widen(board, board.Ray(origin, origin.Step(heading)), omen.Size).Intersect(board.Cone(origin, heading, grid.MaxSide))
			if omen.Shape == ConeShape {
				cells = board.Cone(origin, heading, omen.Size)
			}
			l.try(cells.Intersect(board.Sight(origin)), origin)
		}
	}
	return l.best
}

// layout is the search for an omen's best place.
type layout struct {
	allowed, wanted, mobs grid.Set
	best                  Mark
	score                 [3]int
}

// try prefers the most wanted cells, then the fewest mobs, then the most cells.
func (l *layout) try(cells grid.Set, origin grid.Cell) {
	cells = cells.Intersect(l.allowed)
	score := [...]int{cells.Intersect(l.wanted).Len(), -cells.Intersect(l.mobs).Len(), cells.Len()}
	if !cells.Empty() && (l.best.Cells.Empty() || cmp.Or(score[0]-l.score[0], score[1]-l.score[1], score[2]-l.score[2]) > 0) {
		l.best, l.score = Mark{Origin: origin, Cells: cells}, score
	}
}

// tryLanes tries each row and column.
func (l *layout) tryLanes(board *grid.Board, width int) {
	for n := 1; n <= grid.MaxSide; n++ {
		var row, col grid.Set
		for i := 1; i <= grid.MaxSide; i++ {
			row, col = row.With(grid.Cell{Col: i, Row: n}), col.With(grid.Cell{Col: n, Row: i})
		}
		l.try(widen(board, row, width), grid.Cell{})
		l.try(widen(board, col, width), grid.Cell{})
	}
}

func widen(board *grid.Board, cells grid.Set, by int) (wide grid.Set) {
	for c := range cells.All() {
		wide = wide.Union(board.Around(c, by))
	}
	return wide
}

// markable is the floor, less the objects that the omen spares.
func (s *State) markable(omen *Omen) grid.Set {
	cells := s.Board().Floor()
	for i := range s.Fixtures {
		if x := &s.Fixtures[i]; x.Alive() && x.Kind != Keg && (x.Kind != Shrine || omen.Focus != OnShrine) {
			cells = cells.Without(x.Cell)
		}
	}
	return cells
}

// refuges is how many of the least threatened cells an omen is laid over.
const refuges = 12

// focusOf falls back on the heroes once what the omen is after is gone.
func (s *State) focusOf(omen *Omen) (cells grid.Set) {
	if omen.Focus == OnSafest {
		return s.leastThreatened(refuges)
	}
	for i := range s.Fixtures {
		switch x := &s.Fixtures[i]; {
		case !x.Alive():
		case x.Kind == Fountain && omen.Focus == OnFountain:
			cells = cells.Union(s.Board().Touching(x.Cell))
		case x.Kind == Shrine && omen.Focus == OnShrine:
			cells = cells.With(x.Cell)
		}
	}
	return cmp.Or(cells, s.cellsOf(HeroRef))
}

// leastThreatened holds up to n cells that a hero could stand on and no omen has marked. Of equals it takes those nearest a hero.
func (s *State) leastThreatened(n int) (chosen grid.Set) {
	board, heroes := s.Board(), s.cellsOf(HeroRef)
	blocked := s.occupied().Minus(heroes)
	open := board.Floor().Minus(blocked)
	for _, mark := range s.Marks {
		open = open.Minus(mark.Cells)
	}
	var cost grid.Map[int]
	for i := range s.Mobs {
		if m := &s.Mobs[i]; m.Alive() {
			strike := s.KindOf(m).Strike()
			threat := grid.AnyDistance * strike.Mean(0)
			for c := range s.openTo(strike.Reach, board.Walk(grid.SetOf(m.Cell), s.Steps(m), blocked).Reached).All() {
				cost.Put(c, cost.At(c)+threat)
			}
		}
	}
	near := board.Walk(heroes, grid.AnyDistance, grid.Set{})
	for chosen.Len() < n && !open.Empty() {
		for c := range open.Least(func(c grid.Cell) int { return cost.At(c) + near.Steps(c) }).All() {
			if open = open.Without(c); chosen.Len() < n {
				chosen = chosen.With(c)
			}
		}
	}
	return chosen
}

func (s *State) cellsOf(kind RefKind) (cells grid.Set) {
	for piece := range s.Pieces() {
		if piece.Ref.Kind == kind {
			cells = cells.With(piece.Cell)
		}
	}
	return cells
}
