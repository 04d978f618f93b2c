package game

import "slices"

// drawQuarries has each mob that is without one draw among all whom it could hurt, in reach or not.
func (t *turn) drawQuarries() {
	if !t.Setup.Tactical() {
		return
	}
	var room [MaxRaiders + 1]quarry
	for i := range t.Mobs {
		m := &t.Mobs[i]
		if !m.Alive() || !m.Quarry.IsZero() {
			continue
		}
		switch prey := t.preyOf(m, room[:0]); {
		case len(prey) == 0:
		case t.Setup.NoDice:
			m.Quarry = t.heaviest(prey).target
		default:
			m.Quarry = t.choose(prey, &t.Dice).target
		}
	}
}

// preyOf appends all whom the mob could hurt, each with its weight in the draw.
func (s *State) preyOf(m *Mob, prey []quarry) []quarry {
	strike := s.KindOf(m).Strike()
	for piece := range s.Pieces() {
		if piece.Ref.Kind != HeroRef && !s.isWard(piece.Ref) {
			continue
		}
		switch expected := strike.MeanAgainst(s.DefenceOf(piece.Ref), false); {
		case expected == 0:
		case piece.Ref.Kind == HeroRef:
			prey = append(prey, quarry{target: piece.Ref, weight: m.Appetite(piece.Ref.Seat(), expected, len(s.Hunters(piece.Ref)))})
		default:
			prey = append(prey, quarry{target: piece.Ref, weight: max(1, s.Setup.Stage.Lure)})
		}
	}
	return prey
}

// Hunters lists the living mobs whose quarry the target is.
func (s *State) Hunters(target Ref) (mobs []Ref) {
	for i := range s.Mobs {
		if m := &s.Mobs[i]; m.Alive() && m.Quarry == target {
			mobs = append(mobs, MobAt(i))
		}
	}
	return mobs
}

// settle is the mob's quarry if that is among those in reach, and otherwise the heaviest of them.
func (s *State) settle(m *Mob, inReach []quarry) quarry {
	if i := slices.IndexFunc(inReach, func(q quarry) bool { return q.target == m.Quarry }); i >= 0 {
		return inReach[i]
	}
	return s.heaviest(inReach)
}

func (s *State) heaviest(quarries []quarry) quarry {
	return s.byTargeting(slices.MaxFunc(quarries, func(a, b quarry) int { return a.weight - b.weight }), quarries)
}
