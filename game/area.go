package game

import "troubadour/game/grid"

// aimAtArea centres an area on the order's target, or on its cell.
func (s *State) aimAtArea(p *plan, reach Reach, radius int) error {
	p.radius = radius
	switch centre := p.order.At; {
	case !p.order.Target.IsZero() || centre.IsZero():
		if err := s.aimAtEnemy(p, reach); err != nil {
			return err
		}
	case !s.Board().Cells().Has(centre):
		return &Refusal{Code: OffBoard, Cell: centre}
	case s.Board().At(centre) == grid.Cover:
		return &Refusal{Code: NotFloor, Cell: centre}
	default:
		p.target = Piece{Cell: centre}
		s.require(p, reach)
	}
	if p.sealing {
		return nil
	}
	caught := s.targetCells(p.seat).Intersect(s.area(p.target.Cell, p.radius))
	if caught.Empty() && p.target.Ref.IsZero() {
		return &Refusal{Code: EmptyArea, Cell: p.target.Cell}
	}
	if p.target.Ref.IsZero() && reach == Magic {
		p.reach = p.reach.Intersect(s.Board().SightOfAny(caught))
	}
	return nil
}

// area holds the cells of a blast that have a clear line to its centre.
func (s *State) area(centre grid.Cell, radius int) grid.Set {
	return s.Board().Around(centre, radius).Intersect(s.Board().Sight(centre))
}

// eachTarget visits what the plan affects when carried out from a cell. An
// area's targets are all chosen first, so a visit may move or fell any of them.
func (s *State) eachTarget(p *plan, from grid.Cell, visit func(Piece)) {
	if p.radius == 0 {
		visit(p.target)
		return
	}
	blast, caught := s.area(p.target.Cell, p.radius).Intersect(s.Board().Sight(from)), make([]Piece, 0, 8)
	for piece := range s.Pieces() {
		if blast.Has(piece.Cell) && (piece.Ref == p.target.Ref || s.isTarget(p.seat, piece.Ref)) {
			caught = append(caught, piece)
		}
	}
	for _, piece := range caught {
		visit(piece)
	}
}

// IsEnemy reports whether the target is one that the hero is there to fight: a
// mob, a totem or a hero who is no ally.
func (s *State) IsEnemy(seat Seat, target Ref) bool {
	if fixture := s.Fixture(target); fixture != nil && fixture.Kind != Totem {
		return false
	}
	piece, found := s.Piece(target)
	return found && mayHarm(&s.Hero(seat).Character, piece.body) == allowed
}

// isTarget reports whether the hero's areas catch the piece: an enemy or a keg.
func (s *State) isTarget(seat Seat, r Ref) bool { return s.IsEnemy(seat, r) || s.isKeg(r) }

// isFriend reports whether the piece is the hero, an ally, or what they must protect.
func (s *State) isFriend(seat Seat, r Ref) bool {
	f := s.Hero(r.Seat())
	return r.Seat() == seat || f != nil && f.AlliedWith(s.Hero(seat).Progress) || s.isWard(r)
}

func (s *State) targetCells(seat Seat) (cells grid.Set) {
	for piece := range s.Pieces() {
		if s.isTarget(seat, piece.Ref) {
			cells = cells.With(piece.Cell)
		}
	}
	return cells
}

// isWard reports whether the heroes must protect the target.
func (s *State) isWard(target Ref) bool {
	fixture := s.Fixture(target)
	return fixture != nil && fixture.Kind == Shrine && s.Setup.Stage.Goal == Protect
}
