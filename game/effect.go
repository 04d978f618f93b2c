package game

import (
	"slices"

	"troubadour/game/grid"
)

// EffectKind is one of the things that an order can do. Each is declared in a
// file of its own, effect_*.go, with the fields of Effect that it sets.
type EffectKind string

// Effect is the forecast of one effect on one target. What is applied lies within it.
type Effect struct {
	Kind    EffectKind
	Target  Ref
	Amount  Range
	Health  int // the target's, now
	Faction FactionID

	// Void is why the effect would do nothing to this target, if it would not.
	Void             Code
	Source           Source // of damage that is no blow
	From, To         grid.Cell
	Path             grid.Set
	Stop             Stop
	Obstacle, Quarry Ref
	Sting            int
	// IfThere marks a blow that lands only if Target turns out to be in the quarter aimed at.
	IfThere bool
}

// effect is one thing that a hero or a mob does. It has been checked, and is
// taken for each target in turn, or once with none if its order has no target.
type effect interface {
	// forecast rolls no dice and changes nothing. The actor's Cell is where they would stand.
	forecast(s *State, actor, target Piece) Effect
	// apply changes the state and tells of it in events.
	apply(t *turn, actor, target Ref)
}

// forecast lists what the plan would do if carried out from a cell. The room may be nil.
func (s *State) forecast(p *plan, from grid.Cell, r *Room) (effects []Effect) {
	if p.ability != nil && s.IsGuess(p.ability.ID) {
		return s.forecastGuess(p)
	}
	if p.ability != nil {
		return s.rehearse(p, from, r)
	}
	actor := s.piece(p.seat.Ref())
	actor.Cell = from
	s.eachTarget(p, from, func(target Piece) {
		for _, e := range p.effects {
			effects = append(effects, e.forecast(s, actor, target))
		}
	})
	if slices.ContainsFunc(effects, func(e Effect) bool { return s.isKeg(e.Target) }) {
		return s.rehearse(p, from, r)
	}
	return effects
}

// perform carries out a plan from where its hero now stands.
func (t *turn) perform(p *plan) {
	actor, from := p.seat.Ref(), t.Hero(p.seat).Cell
	t.Hero(p.seat).Mana -= p.mana
	if t.healsOnce() && p.heals() {
		t.Hero(p.seat).Mended = true
	}
	if p.ability != nil {
		t.invoke(p)
		return
	}
	if len(p.effects) == 0 {
		t.emit(Event{Kind: Passed, Actor: actor})
	}
	if p.radius > 0 {
		t.emit(Event{Kind: Blasted, Actor: actor, Spell: p.order.Spell, From: from, To: p.target.Cell})
	}
	t.eachTarget(p, from, func(target Piece) {
		for _, e := range p.effects {
			t.take(e, actor, target.Ref)
		}
	})
}

// take applies an effect, unless an earlier one has felled its target.
func (t *turn) take(e effect, actor, target Ref) {
	piece, found := t.Piece(target)
	if found && piece.Health == 0 {
		return
	}
	if t.sight != nil && t.sight.rehearsal {
		t.sight.note(e.forecast(t.State, t.piece(actor), piece))
	}
	e.apply(t, actor, target)
}
