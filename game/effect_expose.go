package game

// ExposeEffect makes other heroes' blows on Target gain exactly Amount percent
// until the round ends. An ability gives it as Percent.
const ExposeEffect EffectKind = "expose"

type exposing struct{ percent int }

func (x exposing) void(s *State, _, target Piece) Code {
	if s.StatusOf(target.Ref).Exposed >= x.percent {
		return AlreadySo
	}
	return allowed
}

func (x exposing) forecast(s *State, actor, target Piece) Effect {
	return Effect{Kind: ExposeEffect, Target: target.Ref, Health: target.Health, Amount: exactly(x.percent), Void: x.void(s, actor, target)}
}

func (x exposing) apply(t *turn, actor, target Ref) {
	if piece := t.piece(target); x.void(t.State, Piece{}, piece) == allowed {
		st := t.status(target)
		st.Exposed, st.ExposedBy = x.percent, actor.Seat()
		t.emit(Event{Kind: Exposed, Actor: actor, Target: target, To: piece.Cell, Amount: x.percent})
	}
}

// opening is the percentage that the attacker's blow gains on the target.
func (s *State) opening(attacker, target Ref) int {
	if st := s.status(target); st != nil && attacker.Kind == HeroRef && st.ExposedBy != attacker.Seat() {
		return st.Exposed
	}
	return 0
}
