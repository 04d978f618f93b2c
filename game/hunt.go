package game

import "troubadour/game/grid"

// grudgeWeight multiplies the chance that a mob goes for whoever last hurt it.
const grudgeWeight = 2

// quarry is something that a mob can reach and hurt this round.
type quarry struct {
	target Ref
	cells  grid.Set // in the mob's walk, from which it hurts most
	weight int
}

// decision is what a mob does with its turn: it walks, and then attacks if it has a target.
type decision struct {
	to     grid.Cell
	target Ref
	blow   damage
}

// enemyTurn is all that follows the party's orders: the omens, and then the mobs.
func (t *turn) enemyTurn() {
	if t.Setup.Tactical() {
		for _, f := range t.Seats() {
			f.Status.Level = f.Level
		}
	}
	t.omensStrike()
	t.mobsAct()
	for _, f := range t.Seats() {
		f.Status.Level = 0
	}
}

// mobsAct gives each mob its turn, until the battle is decided.
func (t *turn) mobsAct() {
	for i := range t.Mobs {
		switch m := &t.Mobs[i]; {
		case !m.Alive() || !t.undecided():
		case m.Status.Stunned:
			t.sight.begin(Step{Kind: StunnedStep, Actor: MobAt(i), From: m.Cell, To: m.Cell, Quarry: m.Quarry})
			t.emit(Event{Kind: LostTurn, Actor: MobAt(i), To: m.Cell})
		default:
			var d decision
			d, t.Dice = t.decide(MobAt(i), t.Dice)
			t.act(MobAt(i), d)
		}
	}
}

// decide changes nothing. It gives the dice as they are after its draw, under rules that have one.
func (s *State) decide(self Ref, dice Dice) (decision, Dice) {
	m := s.Mob(self)
	strike := s.KindOf(m).Strike()
	walk := s.Board().Walk(grid.SetOf(m.Cell), s.Steps(m), s.occupied())
	var room [MaxRaiders + 1]quarry
	quarries, spurned := s.quarries(m, strike, walk.Reached, room[:0])
	if len(quarries) == 0 {
		return decision{to: s.approach(m, strike, &walk)}, dice
	}
	var chosen quarry
	if s.Setup.Tactical() {
		chosen = s.settle(m, quarries)
	} else {
		chosen = s.choose(quarries, &dice)
	}
	to := chosen.cells.Least(walk.Steps).Nearest(s.piece(chosen.target).Cell).First()
	return decision{to: to, target: chosen.target, blow: damage{strike: strike, spurned: spurned}}, dice
}

func (t *turn) act(self Ref, d decision) {
	m := t.Mob(self)
	step := Step{Kind: AttackStep, Actor: self, From: m.Cell, To: d.to, Quarry: m.Quarry, Target: d.target}
	if d.target.IsZero() {
		step.Kind = WalkStep
	}
	t.sight.begin(step)
	if m.Cell != d.to {
		t.emit(Event{Kind: Moved, Actor: self, From: m.Cell, To: d.to})
		m.Cell = d.to
	}
	if d.target.IsZero() {
		if !m.Status.Rooted {
			m.Idle++
		}
		return
	}
	m.Idle = 0
	d.blow.apply(t, self, d.target)
}

// quarries appends what the mob can hurt from the cells of its walk. It also names a hero in reach who is immune, if any.
func (s *State) quarries(m *Mob, strike Strike, walk grid.Set, quarries []quarry) (_ []quarry, spurned Seat) {
	board := s.Board()
	for piece := range s.Pieces() {
		hero := s.Hero(piece.Ref.Seat())
		if hero == nil && !s.isWard(piece.Ref) {
			continue
		}
		cells := strike.Reach.from(board, piece.Cell).Intersect(walk)
		if cells.Empty() {
			continue
		}
		cells, armour := s.DefenceOf(piece.Ref).weakest(strike.Reach, cells, board.Sight(piece.Cell))
		q := quarry{target: piece.Ref, cells: cells}
		switch expected := strike.Mean(armour); {
		case expected == 0:
			spurned = piece.Ref.Seat()
			continue
		case hero == nil:
			q.weight = max(1, s.Setup.Stage.Lure)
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

func (s *State) choose(quarries []quarry, dice *Dice) quarry {
	weights := make([]int, len(quarries))
	for i, q := range quarries {
		weights[i] = q.weight
	}
	return s.byTargeting(quarries[dice.Weighted(weights)], quarries)
}

func (s *State) byTargeting(chosen quarry, quarries []quarry) quarry {
	if s.Setup.Targeting == LowestAC && chosen.target.Kind == HeroRef {
		armour := func(q quarry) int { return s.DefenceOf(q.target).against(Melee, false) }
		for _, q := range quarries {
			if q.target.Kind == HeroRef && armour(q) < armour(chosen) {
				chosen = q
			}
		}
	}
	return chosen
}

// approach is the cell within its walk that brings the mob nearest to
// attacking a hero whom it can hurt, or the object that they protect.
func (s *State) approach(m *Mob, strike Strike, walk *grid.Walk) grid.Cell {
	if m.Status.Rooted {
		return m.Cell
	}
	board := s.Board()
	var goals grid.Set
	for piece := range s.Pieces() {
		if s.isWard(piece.Ref) || piece.Ref.Kind == HeroRef && strike.MeanAgainst(s.DefenceOf(piece.Ref), false) > 0 {
			goals = goals.Union(strike.Reach.from(board, piece.Cell).Intersect(board.Sight(piece.Cell)))
		}
	}
	// Go round the other units if there is a way, and otherwise queue behind them.
	for _, blocked := range []grid.Set{s.occupied().Without(m.Cell), {}} {
		back := board.Walk(goals.Intersect(board.Floor()).Minus(blocked), grid.AnyDistance, blocked)
		if back.Reached.Has(m.Cell) {
			return walk.Reached.Intersect(back.Reached).Least(back.Steps).Nearest(m.Cell).First()
		}
	}
	return m.Cell
}
