package game

import "troubadour/game/grid"

// grudgeWeight multiplies the chance that a mob goes for whoever last hurt it.
const grudgeWeight = 2

// quarry is something that a mob can reach and hurt this round.
type quarry struct {
	target Ref
	from   grid.Cell
	weight int
}

// mobsAct gives each mob its turn, until the raid is decided.
func (t *turn) mobsAct() {
	for i := range t.Mobs {
		if t.Mobs[i].Alive() && t.raidOutcome().Result == "" {
			t.hunt(MobAt(i))
		}
	}
}

func (t *turn) hunt(self Ref) {
	m := t.Mob(self)
	strike := t.KindOf(m).Strike()
	walk := t.Board().Walk(grid.SetOf(m.Cell), t.Steps(m), t.occupied())
	quarries, spurned := t.quarries(m, strike, &walk)
	if len(quarries) == 0 {
		m.Idle++
		t.walkMob(self, t.approach(m, strike, &walk))
		return
	}
	chosen := t.choose(quarries)
	m.Idle = 0
	t.walkMob(self, chosen.from)
	t.attack(hit{attacker: self, target: chosen.target, strike: strike, spurned: spurned})
}

// quarries lists what the mob can reach and hurt, each with the nearest cell
// from which it hurts most. It also names a hero in reach who is immune, if any.
func (t *turn) quarries(m *Mob, strike Strike, walk *grid.Walk) (quarries []quarry, spurned Seat) {
	for piece := range t.Pieces() {
		hero := t.Hero(piece.Ref.Seat())
		if hero == nil && !t.isWard(piece.Ref) {
			continue
		}
		cells := strike.Reach.from(t.Board(), piece.Cell).Intersect(walk.Reached)
		if cells.Empty() {
			continue
		}
		armour := func(c grid.Cell) int { return t.armourFrom(c, piece, strike.Reach) }
		q := quarry{target: piece.Ref, from: cells.Least(armour).Least(walk.Steps).Nearest(piece.Cell).First()}
		switch expected := strike.Mean(armour(q.from)); {
		case expected == 0:
			spurned = piece.Ref.Seat()
			continue
		case hero == nil:
			q.weight = max(1, t.Setup.Stage.Lure)
		default:
			q.weight = m.Appetite(piece.Ref.Seat(), expected, hero.Drawn)
		}
		quarries = append(quarries, q)
	}
	return quarries, spurned
}

// Appetite is a hero's weight in the mob's draw, given the damage that it
// expects to do and the attacks already aimed at the hero this round. Spreading
// the draw like this keeps the least armoured hero from taking every blow.
func (m *Mob) Appetite(seat Seat, expected, drawn int) int {
	if m.Grudge == seat {
		expected *= grudgeWeight
	}
	return max(1, expected/(1+drawn))
}

func (t *turn) choose(quarries []quarry) quarry {
	weights := make([]int, len(quarries))
	for i, q := range quarries {
		weights[i] = q.weight
	}
	chosen := quarries[t.Dice.Weighted(weights)]
	if t.Setup.Targeting == LowestAC && chosen.target.Kind == HeroRef {
		for _, q := range quarries {
			if q.target.Kind == HeroRef && t.Armour(q.target, Melee, false) < t.Armour(chosen.target, Melee, false) {
				chosen = q
			}
		}
	}
	return chosen
}

// approach is the cell within its walk that brings the mob nearest to
// attacking a hero whom it can hurt, or the object that they protect.
func (t *turn) approach(m *Mob, strike Strike, walk *grid.Walk) grid.Cell {
	board := t.Board()
	var goals grid.Set
	for piece := range t.Pieces() {
		if t.isWard(piece.Ref) || piece.Ref.Kind == HeroRef && strike.Mean(t.Armour(piece.Ref, strike.Reach, false)) > 0 {
			goals = goals.Union(strike.Reach.from(board, piece.Cell).Intersect(board.Sight(piece.Cell)))
		}
	}
	// Go round the other units if there is a way, and otherwise queue behind them.
	for _, blocked := range []grid.Set{t.occupied().Without(m.Cell), {}} {
		back := board.Walk(goals.Intersect(board.Floor()).Minus(blocked), grid.AnyDistance, blocked)
		if back.Reached.Has(m.Cell) {
			return walk.Reached.Intersect(back.Reached).Least(back.Steps).Nearest(m.Cell).First()
		}
	}
	return m.Cell
}

func (t *turn) walkMob(self Ref, to grid.Cell) {
	if m := t.Mob(self); m.Cell != to {
		t.emit(Event{Kind: Moved, Actor: self, From: m.Cell, To: to})
		m.Cell = to
	}
}
