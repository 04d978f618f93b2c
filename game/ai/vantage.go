package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// This file divides an option's cells into vantages: cells from which it does much the same.

// maxVantages bounds the previews of one option.
const maxVantages = 4

// group is the cells that have a key in common.
type group struct{ key, cells grid.Set }

func groupBy(cells grid.Set, key func(grid.Cell) grid.Set) []group {
	groups := make([]group, 0, 8)
	for c := range cells.All() {
		k := key(c)
		i := slices.IndexFunc(groups, func(g group) bool { return g.key == k })
		if i < 0 {
			i, groups = len(groups), append(groups, group{key: k})
		}
		groups[i].cells = groups[i].cells.With(c)
	}
	return groups
}

// vantages appends at least one. The ability is nil for an order that uses none.
func (t *tactician) vantages(list []grid.Set, option *game.Option, a *game.Ability) []grid.Set {
	board, centre := t.Board(), t.centreOf(option.Order)
	var groups []group
	switch {
	case option.Order.Verb == game.Cast:
		spell, _ := t.ClassOf(t.hero).Spell(option.Order.Spell)
		return append(list, t.overlooking(option.Cells, centre, spell.Radius))
	case a == nil || a.Aim == game.AtAlly:
		return append(list, option.Cells)
	case a.Aim == game.AtSelf:
		groups = groupBy(option.Cells, func(c grid.Cell) grid.Set {
			return t.targets.Intersect(board.Sight(c)).Intersect(board.Around(c, a.Radius))
		})
	case a.Line:
		groups = groupBy(option.Cells, func(c grid.Cell) grid.Set {
			if board.Sight(c).Intersect(t.targets).Len() < 2 {
				return grid.SetOf(centre)
			}
			return board.Ray(c, centre).Intersect(t.targets).Intersect(board.Sight(c))
		})
	case a.Radius > 0 && a.Reach == game.Magic:
		return append(list, t.overlooking(option.Cells, centre, a.Radius))
	case a.Radius == 0 && (a.Has(game.PushEffect) || a.Has(game.PullEffect)):
		groups = t.byLanding(option.Cells, centre, a)
	default:
		return append(list, option.Cells)
	}
	slices.SortStableFunc(groups, func(a, b group) int {
		if more := b.key.Len() - a.key.Len(); more != 0 {
			return more
		}
		return t.cheapest(a.cells).cost - t.cheapest(b.cells).cost
	})
	for _, g := range groups[:min(len(groups), maxVantages)] {
		list = append(list, g.cells)
	}
	return list
}

func (t *tactician) centreOf(o game.Order) grid.Cell {
	if target, found := t.Piece(o.Target); found {
		return target.Cell
	}
	return o.At
}

// overlooking keeps the cells that see the most of a blast's targets, unless all of those lie under an omen.
func (t *tactician) overlooking(cells grid.Set, centre grid.Cell, radius int) grid.Set {
	if radius == 0 {
		return cells
	}
	board := t.Board()
	for c := range t.caught(centre, radius).All() {
		if seeing := cells.Intersect(board.Sight(c)); !seeing.Minus(t.omens).Empty() {
			cells = seeing
		}
	}
	return cells
}

func (t *tactician) caught(centre grid.Cell, radius int) (cells grid.Set) {
	for c := range t.targets.Intersect(t.Board().Sight(centre)).All() {
		if grid.Distance(c, centre) <= radius {
			cells = cells.With(c)
		}
	}
	return cells
}

// byLanding groups cells by what lies in the way of a piece that is pushed or pulled from them.
// The more there is to a landing, the more cells its key has.
func (t *tactician) byLanding(cells grid.Set, target grid.Cell, a *game.Ability) []group {
	move := a.Effects[slices.IndexFunc(a.Effects, func(e game.AbilityEffect) bool {
		return e.Kind == game.PushEffect || e.Kind == game.PullEffect
	})]
	if move.Kind == game.PullEffect {
		if near := cells.Intersect(t.Board().Around(target, move.Cells+1)); !near.Minus(t.omens).Empty() {
			cells = near
		}
	}
	var keys [3][3]grid.Set
	for _, h := range grid.Headings() {
		keys[h.Col+1][h.Row+1] = t.landing(target, h, move.Cells)
	}
	return groupBy(cells, func(c grid.Cell) grid.Set {
		h := grid.Toward(c, target)
		if move.Kind == game.PullEffect {
			h = grid.Toward(target, c)
		}
		return keys[h.Col+1][h.Row+1]
	})
}

func (t *tactician) landing(from grid.Cell, h grid.Heading, steps int) grid.Set {
	board, at := t.Board(), from
	var key grid.Set
	for range steps {
		next := at.Step(h)
		if !board.Touching(at).Has(next) {
			key = key.With(from)
			break
		}
		if board.At(next) == grid.Water || t.targets.Has(next) {
			key = key.With(from).With(next)
			break
		}
		at = next
	}
	if t.omens.Has(at) != t.omens.Has(from) || t.bursts.Has(at) || t.kegs.Has(from) && !board.Touching(at).Intersect(t.targets).Without(from).Empty() {
		key = key.With(at).With(from)
	}
	return key
}

// redundant marks the cells for a wall that are not worth a preview. Of those that catch the same
// enemies it keeps the one nearest the party, which is likeliest to be in the mobs' way too.
func (t *tactician) redundant(options []game.Option, a *game.Ability) (cells grid.Set) {
	var party grid.Set
	for i := range options {
		if o := &options[i].Order; o.Ability == a.ID {
			cells = cells.With(o.At)
		}
	}
	for piece := range t.Pieces() {
		if piece.Ref.Kind == game.HeroRef && piece.Ref != t.seat.Ref() || isWard(t.State, t.Fixture(piece.Ref)) {
			party = party.With(piece.Cell)
		}
	}
	for _, g := range groupBy(cells, func(c grid.Cell) grid.Set { return t.caught(c, max(1, a.Radius)) }) {
		if !g.key.Empty() {
			cells = cells.Without(g.cells.Least(func(c grid.Cell) int { return grid.Distance(c, party.Nearest(c).First()) }).First())
		}
	}
	return cells
}
