package game

import "slices"

// This file says what abilities mean where heroes fight each other with sealed orders.

// timing is when an effect is played in a sealed round.
type timing int

const (
	never timing = iota // it has no meaning there
	withGuards
	inTurn
)

// sealedTiming is each effect's part in an arena. A stun costs a rival an action
// that is yet to be played. Nothing stops a hero moving, and a hero has no quarry.
func sealedTiming(kind EffectKind) timing {
	switch kind {
	case GuardEffect, WardEffect, WallEffect:
		return withGuards
	case DamageEffect, HealingEffect, PushEffect, PullEffect, StunEffect, ExposeEffect:
		return inTurn
	case RootEffect, TauntEffect, JoinEffect, LeaveEffect:
	}
	return never
}

// means reports whether the effect does anything in this mode. One that does not is left out of its ability.
func (s *State) means(kind EffectKind) bool { return !s.Traits().Sealed || sealedTiming(kind) != never }

// offers is false for an ability that this mode would cut down to a weak attack or a plain guard.
func (s *State) offers(a *Ability) bool {
	return !slices.ContainsFunc(a.Effects, func(e AbilityEffect) bool { return !s.means(e.Kind) }) ||
		slices.ContainsFunc(a.Effects, func(e AbilityEffect) bool {
			return s.means(e.Kind) && e.Kind != DamageEffect && e.Kind != GuardEffect
		})
}

// timingOf is when the hero's sealed order is played.
func (s *State) timingOf(f *Fighter) timing {
	switch f.Sealed.Verb {
	case Defend:
		return withGuards
	case Attack, Cast, Heal, Use, Pass:
		return inTurn
	case Invoke:
		a, err := s.ClassOf(f).ability(f.Sealed.Ability, f.Level, f.Talents)
		if err == nil && slices.ContainsFunc(a.Effects, func(e AbilityEffect) bool { return sealedTiming(e.Kind) == withGuards }) {
			return withGuards
		}
		return inTurn
	case JoinFaction, LeaveFactions:
	}
	return never
}
