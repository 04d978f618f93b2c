package game

// The effects that hold Target for this round. Nothing is held two rounds
// running, and the stun of a boss is forecast, and applied, as a root.
const (
	StunEffect EffectKind = "stun" // it has no turn
	RootEffect EffectKind = "root" // it cannot walk
)

type hold struct{ kind EffectKind }

func (h hold) on(s *State, target Ref) EffectKind {
	if m := s.Mob(target); m != nil && m.Boss {
		return RootEffect
	}
	return h.kind
}

func (h hold) void(s *State, _, target Piece) Code {
	switch st := s.StatusOf(target.Ref); {
	case target.Ref.Kind == FixtureRef:
		return Lifeless
	case st.Wary:
		return HeldLastRound
	case st.Stunned, st.Rooted && h.on(s, target.Ref) == RootEffect:
		return AlreadySo
	}
	return allowed
}

func (h hold) forecast(s *State, actor, target Piece) Effect {
	return Effect{Kind: h.on(s, target.Ref), Target: target.Ref, Health: target.Health, Void: h.void(s, actor, target)}
}

func (h hold) apply(t *turn, actor, target Ref) {
	piece := t.piece(target)
	e := Event{Kind: Rooted, Actor: actor, Target: target, To: piece.Cell}
	switch code := h.void(t.State, Piece{}, piece); {
	case code == HeldLastRound:
		e.Kind = Resisted
	case code != allowed:
		return
	case h.on(t.State, target) == StunEffect:
		e.Kind, t.status(target).Stunned = Stunned, true
	default:
		t.status(target).Rooted = true
	}
	t.emit(e)
}
