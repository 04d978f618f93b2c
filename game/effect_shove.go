package game

import (
	"slices"

	"troubadour/game/grid"
)

// The effects that move Target along Path, From one cell To another. If it is
// stopped short, Stop says by what, and Obstacle is the piece in its way.
// An ability gives the Cells to move, and the Amount of a crash.
const (
	PushEffect EffectKind = "push" // away from the centre of an area, or from the hero
	PullEffect EffectKind = "pull" // toward the centre of an area, or toward the hero
)

// Stop is what ends a push or a pull early.
type Stop string

// The stops. A crash hurts the target, and an enemy or keg that it meets.
const (
	ByEdge  Stop = "edge"  // a crash
	ByCover Stop = "cover" // a crash
	ByEnemy Stop = "enemy" // a crash
	ByWater Stop = "water" // a stun
	ByOther Stop = "other" // an ally or a harmless object: nobody is hurt
)

type shove struct {
	kind          EffectKind
	cells, impact int
	centre        grid.Cell
}

func shoveOf(p *plan, spec AbilityEffect, from grid.Cell) shove {
	if p.radius > 0 {
		from = p.centre(from)
	}
	return shove{kind: spec.Kind, cells: spec.Cells, impact: spec.Amount, centre: from}
}

// frontFirst sorts targets so that none meets one that is about to move out of its way.
func (v shove) frontFirst(s *State, targets []Ref) {
	slices.SortStableFunc(targets, func(a, b Ref) int {
		if v.kind == PushEffect {
			a, b = b, a
		}
		return grid.Distance(v.centre, s.piece(a).Cell) - grid.Distance(v.centre, s.piece(b).Cell)
	})
}

func (v shove) void(s *State, _, target Piece) Code {
	if x := s.Fixture(target.Ref); x != nil && x.Kind != Keg {
		return Immovable
	}
	return allowed
}

func (v shove) forecast(s *State, actor, target Piece) Effect {
	e := Effect{Kind: v.kind, Target: target.Ref, Health: target.Health, From: target.Cell, To: target.Cell, Void: v.void(s, actor, target)}
	heading := grid.Toward(v.centre, target.Cell)
	if target.Cell == v.centre {
		heading = grid.Toward(actor.Cell, target.Cell)
	}
	for step := 0; step < v.cells && e.Void == allowed; step++ {
		if v.kind == PullEffect {
			heading = grid.Toward(e.To, v.centre)
		}
		next := e.To.Step(heading)
		if next == e.To {
			break
		}
		if e.Stop, e.Obstacle = s.stopAt(actor.Ref.Seat(), e.To, next); e.Stop != "" {
			break
		}
		e.To, e.Path = next, e.Path.With(next)
	}
	return e
}

func (s *State) stopAt(mover Seat, from, next grid.Cell) (Stop, Ref) {
	switch board, other := s.Board(), s.At(next); {
	case !board.Cells().Has(next):
		return ByEdge, Ref{}
	case !board.Touching(from).Has(next):
		return ByCover, Ref{}
	case board.At(next) == grid.Water:
		return ByWater, Ref{}
	case other.IsZero():
		return "", Ref{}
	case s.isTarget(mover, other):
		return ByEnemy, other
	default:
		return ByOther, other
	}
}

func (v shove) apply(t *turn, actor, target Ref) {
	e := v.forecast(t.State, t.piece(actor), t.piece(target))
	if e.To == e.From && e.Stop == "" {
		return
	}
	t.place(target, e.To)
	t.emit(Event{Kind: Shoved, Actor: actor, Target: target, From: e.From, To: e.To, Cells: e.Path, Stop: e.Stop})
	switch e.Stop {
	case ByEdge, ByCover, ByEnemy:
		t.harm(FromCrash, actor, target, v.impact)
		t.harm(FromCrash, actor, e.Obstacle, v.impact)
	case ByWater:
		if t.Mob(target) != nil {
			t.Deeds.Dunks++
		}
		t.take(hold{StunEffect}, actor, target)
	case ByOther:
	}
}

func (t *turn) place(r Ref, c grid.Cell) {
	if f := t.Hero(r.Seat()); f != nil {
		f.Cell = c
	} else if m := t.Mob(r); m != nil {
		m.Cell = c
	} else {
		t.Fixture(r).Cell = c
	}
}
