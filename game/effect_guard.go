package game

// GuardEffect adds exactly Amount to the hero's armour until the round ends, and
// has them strike back at melee blows. If there is a Target, they take that ally's blows.
const GuardEffect EffectKind = "guard"

// Guard is a raised guard. It lasts until the round ends.
type Guard struct {
	Rank int  `json:"rank"` // 1 for the round's earliest
	Ward Seat `json:"ward,omitempty"`
}

// Guarding reports whether the hero's guard is up.
func (f *Fighter) Guarding() bool { return f.Guard.Rank > 0 }

// guarding raises the actor's guard, over the target if there is one.
type guarding struct{}

func (guarding) forecast(s *State, actor, ward Piece) Effect {
	return Effect{Kind: GuardEffect, Target: ward.Ref, Health: ward.Health, Amount: exactly(s.DefenceOf(actor.Ref).Guard)}
}

func (guarding) apply(t *turn, actor, ward Ref) {
	t.Hero(actor.Seat()).Guard = Guard{Rank: len(t.seatsWhere((*Fighter).Guarding)) + 1, Ward: ward.Seat()}
	t.emit(Event{Kind: Guarded, Actor: actor, Target: ward, Amount: t.DefenceOf(actor).Guard})
}

// shieldOf is the earliest guard who can take a blow for its target, or 0.
func (s *State) shieldOf(attacker, target Ref, reach Reach) (earliest Seat) {
	if reach == Magic {
		return 0
	}
	enemy, beside := s.piece(attacker).body, s.Board().Touching(s.piece(target).Cell)
	for seat, f := range s.Seats() {
		able := f.Guard.Ward == target.Seat() && beside.Has(f.Cell) && mayHarm(enemy, &f.Character) == allowed
		if able && (earliest == 0 || f.Guard.Rank < s.Hero(earliest).Guard.Rank) {
			earliest = seat
		}
	}
	return earliest
}

// strikesBack reports whether the target of a blow that has landed answers it.
func (s *State) strikesBack(attacker, target Ref, reach Reach) bool {
	f := s.Hero(target.Seat())
	return f != nil && f.Guarding() && f.Alive() && reach == Melee && s.Board().Touching(f.Cell).Has(s.piece(attacker).Cell)
}

// CounterStrike is how a guard strikes back: in melee, and bare-handed if they hold a bow.
func (s *State) CounterStrike(f *Fighter) Strike {
	outfit := f.Outfit
	if outfit.Reach != Melee {
		outfit.Reach, outfit.Damage = Melee, bareHands
	}
	return WeaponStrike(s.StatsOf(f), outfit)
}
