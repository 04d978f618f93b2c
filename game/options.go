package game

import "troubadour/game/grid"

// Option is an order that a hero can give, and every cell that it works from.
type Option struct {
	Order Order // without From
	Cells grid.Set

	state *State
	plan  *plan
}

// From previews the option from one of its cells.
func (o Option) From(c grid.Cell) Preview { return o.state.preview(o.plan, c) }

// Options lists the hero's legal orders as the board stands, or nothing if they
// cannot act. Of an area spell's centres it lists each enemy, and each other
// cell that catches a different group of them. Of the cells for a wall it lists
// those beside a piece.
func (s *State) Options(seat Seat) (options []Option) {
	if s.mayAct(seat) != nil {
		return nil
	}
	const usual = 32
	moves, candidates := s.Moves(seat), s.candidates(make([]Order, 0, usual), seat)
	options = make([]Option, 0, len(candidates))
	plans := make([]plan, len(candidates))
	for _, o := range candidates {
		p := &plans[len(options)]
		if s.planIn(p, seat, o, false) != nil {
			continue
		}
		if cells := p.reach.Intersect(moves); !cells.Empty() {
			if s.chargesFromAnywhere(p) {
				cells = moves
			}
			options = append(options, Option{Order: p.order, Cells: cells, state: s, plan: p})
		}
	}
	return options
}

// candidates appends the orders that may be legal.
func (s *State) candidates(orders []Order, seat Seat) []Order {
	var enemies, allies []Ref
	var fountains []Order
	for piece := range s.Pieces() {
		switch {
		case s.isTarget(seat, piece.Ref):
			enemies = append(enemies, piece.Ref)
		case piece.Ref.Kind == HeroRef:
			allies = append(allies, piece.Ref)
		default:
			fountains = append(fountains, Order{Verb: Use, Object: piece.Ref})
		}
	}
	each := func(o Order, targets []Ref) {
		for _, o.Target = range targets {
			orders = append(orders, o)
		}
	}

	f := s.Hero(seat)
	spells := s.ClassOf(f).SpellsAt(f.Level)
	each(Order{Verb: Attack}, enemies)
	for _, spell := range spells {
		if spell.Mana > f.Mana {
			continue
		}
		each(Order{Verb: Cast, Spell: spell.ID}, enemies)
		for _, centre := range s.otherCentres(seat, spell.Radius) {
			orders = append(orders, Order{Verb: Cast, Spell: spell.ID, At: centre})
		}
	}
	orders = s.abilityOrders(orders, seat, enemies, allies)
	each(Order{Verb: Heal}, allies)
	each(Order{Verb: Defend}, allies)
	for _, object := range f.Objects {
		if use := (Order{Verb: Use, Object: object.ID.Ref()}); object.Heals() {
			orders = append(orders, use)
		} else {
			each(use, enemies)
		}
	}
	return append(append(orders, fountains...), Order{Verb: Pass})
}

// otherCentres lists cells where a blast catches several enemies, and not the
// same ones as on an enemy's own cell or an earlier centre.
func (s *State) otherCentres(seat Seat, radius int) (centres []grid.Cell) {
	if radius == 0 {
		return nil
	}
	enemies := s.targetCells(seat)
	seen := map[grid.Set]bool{}
	for c := range enemies.All() {
		seen[s.area(c, radius).Intersect(enemies)] = true
	}
	for c := range s.Board().Cells().Minus(enemies).All() {
		if caught := s.area(c, radius).Intersect(enemies); caught.Len() > 1 && !seen[caught] {
			seen[caught] = true
			centres = append(centres, c)
		}
	}
	return centres
}
