package game

// WardEffect absorbs exactly Amount of any damage to Target until the round ends,
// and each enemy who strikes them meanwhile takes Sting. An ability gives the
// first as Amount and a Percent of INT, and the second as Sting and a share of its Spell.
const WardEffect EffectKind = "ward"

type warding struct{ absorbs, sting int }

func (s *State) wardOf(f *Fighter, spec AbilityEffect) warding {
	return warding{absorbs: s.potency(f, spec), sting: spec.Sting + percent(s.freeSpell(f).Mean(0), spec.Spell)}
}

func (w warding) void(s *State, _, target Piece) Code {
	if st := s.StatusOf(target.Ref); st.Ward >= w.absorbs && st.Sting >= w.sting {
		return AlreadySo
	}
	return allowed
}

func (w warding) forecast(s *State, actor, target Piece) Effect {
	return Effect{Kind: WardEffect, Target: target.Ref, Health: target.Health, Amount: exactly(w.absorbs), Sting: w.sting, Void: w.void(s, actor, target)}
}

// apply keeps the better of two wards: they do not add up.
func (w warding) apply(t *turn, actor, target Ref) {
	if piece := t.piece(target); w.void(t.State, Piece{}, piece) == allowed {
		st := t.status(target)
		st.Ward, st.Sting, st.WardedBy = max(st.Ward, w.absorbs), max(st.Sting, w.sting), actor.Seat()
		t.emit(Event{Kind: Warded, Actor: actor, Target: target, To: piece.Cell, Amount: st.Ward})
	}
}

// absorb wears the target's ward, and gives how much of the damage it took.
func (t *turn) absorb(target Ref, damage int) int { return drain(&t.status(target).Ward, damage) }

// sting answers a blow on a warded target. It spares the allies of whoever cast the ward.
func (t *turn) sting(attacker, target Ref) {
	st := t.status(target)
	if st.Sting == 0 {
		return
	}
	if rival := t.Hero(attacker.Seat()); rival == nil || attacker.Seat() != st.WardedBy && !rival.AlliedWith(t.Hero(st.WardedBy).Progress) {
		t.harm(FromWard, target, attacker, st.Sting)
	}
}
