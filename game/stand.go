package game

import "troubadour/game/grid"

// suggestions is how many other cells a refusal offers.
const suggestions = 2

// mayStand checks a cell that a hero wants to move to. What it suggests instead is among useful.
func (s *State) mayStand(seat Seat, c grid.Cell, useful grid.Set) error {
	moves := s.Moves(seat)
	switch {
	case moves.Has(c):
		return nil
	case !s.Board().Cells().Has(c):
		return &Refusal{Code: OffBoard, Cell: c}
	}
	r := &Refusal{Code: NotFloor, Cell: c, Instead: firstFew(moves.Intersect(useful).Nearest(c).Cells())}
	if r.Target = s.At(c); !r.Target.IsZero() {
		r.Code = CellTaken
	}
	return r
}

// Standpoint is where the hero will act from unless told otherwise. It differs
// from their cell only where orders are sealed, as a move is then secret.
func (s *State) Standpoint(seat Seat) grid.Cell {
	f := s.Hero(seat)
	if !f.Sealed.From.IsZero() {
		return f.Sealed.From
	}
	return f.Cell
}

// targetMayMove reports whether the target's cell is not yet known.
func (p *plan) targetMayMove() bool { return p.sealing && p.target.Ref.Kind == HeroRef }

// fixCell checks the plan's cell, or chooses one if the order names none.
func (s *State) fixCell(p *plan) error {
	cells := p.reach.Intersect(s.Moves(p.seat))
	from := &p.order.From
	if from.IsZero() {
		*from = s.Standpoint(p.seat)
		switch {
		case cells.Has(*from), p.targetMayMove() && (p.hero.Placed || cells.Empty()):
		case cells.Empty():
			return &Refusal{Code: NoCellWillDo, Target: p.target.Ref, Cell: p.target.Cell}
		default:
			*from = s.Safest(p.seat, cells)[0]
		}
		return nil
	}
	if err := s.mayStand(p.seat, *from, p.reach); err != nil || cells.Has(*from) || p.targetMayMove() {
		return err
	}
	r := s.outOfPlace(p, *from)
	r.Instead = firstFew(s.Safest(p.seat, cells))
	return r
}

// outOfPlace says why the plan does not work from a cell.
func (s *State) outOfPlace(p *plan, from grid.Cell) *Refusal {
	r := &Refusal{Code: LineBlocked, Target: p.target.Ref, Cell: from, Blocker: s.Board().Blocker(from, p.target.Cell)}
	switch {
	case p.ability != nil && p.ability.Aim == AtSelf:
		r.Code, r.Target, r.Blocker = EmptyArea, Ref{}, grid.Cell{}
	case p.ability != nil && p.ability.Aim == AtFloor && from == p.target.Cell:
		r.Code, r.Target = NeedsFreeCell, p.seat.Ref()
	case p.needs == Melee && grid.Distance(from, p.target.Cell) > 1:
		r.Code, r.Blocker = OutOfReach, grid.Cell{}
	case r.Blocker.IsZero():
		r.Code, r.Cell = EmptyArea, p.target.Cell
	}
	return r
}

func firstFew(cells []grid.Cell) []grid.Cell { return cells[:min(len(cells), suggestions)] }
