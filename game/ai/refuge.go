package ai

import (
	"troubadour/game"
	"troubadour/game/grid"
)

// refuges has, for each seat that is yet to act, the cells that its hero is likely to end on, best first.
// A forecast that left such heroes where they stand would count blows that they will simply walk away from.
type refuges [game.MaxRaiders + 1][3]grid.Cell

// refugesOf takes the safest cells from which each hero but one can still fight.
func refugesOf(s *game.State, threats []game.Threat, except game.Seat) *refuges {
	r, board := &refuges{}, s.Board()
	var enemies, taken grid.Set
	for i := range threats {
		enemies = enemies.With(s.Mob(threats[i].Source).Cell)
	}
	for seat, f := range s.Seats() {
		if seat == except || f.Acted || !f.Alive() || f.Standing == game.StandIdle {
			continue
		}
		moves := s.Moves(seat).Minus(taken)
		cells := moves
		switch freeStrike(s, f).Reach {
		case game.Melee:
			cells = cells.Intersect(board.TouchingAny(enemies))
		case game.Magic:
			cells = cells.Intersect(board.SightOfAny(enemies))
		case game.Ranged:
		}
		var risk grid.Map[int]
		add := func(on grid.Set, damage int) {
			for c := range on.Intersect(moves).All() {
				risk.Put(c, risk.At(c)+damage)
			}
		}
		add(moves.Minus(cells), idleRisk)
		defence := s.DefenceOf(seat.Ref())
		for i := range threats {
			t := &threats[i]
			damage := t.Strike.MeanAgainst(defence, false)
			if t.Strike.Reach == game.Ranged {
				damage -= t.Strike.MeanAgainst(defence, true)
			}
			if s.Mob(t.Source).Quarry != seat.Ref() {
				damage = damage * allyShare / 100
			}
			add(t.Open, damage)
		}
		for _, mark := range s.Marks {
			add(mark.Cells, mark.Damage)
		}
		for i := range r[seat] {
			r[seat][i] = moves.Least(risk.At).Nearest(f.Cell).First()
			moves = moves.Without(r[seat][i])
		}
		taken = taken.With(r[seat][0])
	}
	return r
}

// foresee is the likeliest course once those who are yet to act have moved, but for any whom a guard stands by.
// The absent hero, if one is named, is where only a shot can reach. The state is left as it was.
func (r *refuges) foresee(s *game.State, absent game.Seat, room *game.Room) game.Course {
	var was [game.MaxRaiders + 1]grid.Cell
	var guarded [game.MaxRaiders + 1]bool
	for seat, f := range s.Seats() {
		was[seat], guarded[f.Guard.Ward] = f.Cell, true
	}
	for seat, f := range s.Seats() {
		switch {
		case seat == absent:
			f.Cell = grid.Cell{}
		case !f.Acted && !guarded[seat] && !r[seat][0].IsZero():
			moves := s.Moves(seat)
			for _, c := range r[seat] {
				if moves.Has(c) {
					f.Cell = c
					break
				}
			}
		}
	}
	course := room.Likeliest(s)
	for seat, f := range s.Seats() {
		f.Cell = was[seat]
	}
	return course
}

// dodged is the part of a course's damage that those who are yet to act can be expected to step away from.
// Without it, a hero would take a sure blow to spare an ally one that is only possible.
func dodged(s *game.State, c *game.Course) (damage int) {
	for i := range c.Steps {
		damage += dodgeOf(s, &c.Steps[i])
	}
	return damage
}

func dodgeOf(s *game.State, step *game.Step) int {
	if step.Kind != game.AttackStep || len(step.Hits) == 0 || s.KindOf(s.Mob(step.Actor)).Type == game.Ranged {
		return 0
	}
	if f := s.Hero(step.Hits[0].Target.Seat()); f == nil || f.Acted {
		return 0
	}
	return mean(step.Hits[0].Amount) * dodgeShare / 100
}
