package game

// TauntEffect makes Quarry the quarry of Target, if that mob can hurt them. It
// is the hero, or the ally at whom the ability was aimed.
const TauntEffect EffectKind = "taunt"

type taunting struct{ lure Ref }

func tauntOf(p *plan) taunting {
	if p.ability.Aim == AtAlly {
		return taunting{p.target.Ref}
	}
	return taunting{p.seat.Ref()}
}

func (x taunting) void(s *State, _, target Piece) Code {
	switch m := s.Mob(target.Ref); {
	case m == nil:
		return Lifeless
	case s.KindOf(m).Strike().MeanAgainst(s.DefenceOf(x.lure), false) == 0:
		return CannotHurt
	}
	return allowed
}

func (x taunting) forecast(s *State, actor, target Piece) Effect {
	return Effect{Kind: TauntEffect, Target: target.Ref, Health: target.Health, Quarry: x.lure, Void: x.void(s, actor, target)}
}

func (x taunting) apply(t *turn, _, target Ref) {
	if x.void(t.State, Piece{}, t.piece(target)) == allowed {
		m := t.Mob(target)
		m.Quarry, m.Status.Taunted = x.lure, true
		t.emit(Event{Kind: Taunted, Actor: x.lure, Target: target, To: m.Cell})
	}
}
