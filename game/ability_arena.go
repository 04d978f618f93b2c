package game

import "slices"

// This file says what abilities and healing mean where heroes fight each other with sealed orders.

// timing is when an effect is played in a sealed round.
type timing int

const (
	never timing = iota // it has no meaning there
	withGuards
	afterGuards // the arena's spell, which so finds everyone where they chose to be
	inTurn
)

// sealedTiming is each effect's part in an arena. A stun comes early, so that it costs
// a rival their action whoever is first. Nothing stops a hero moving, and a hero has no quarry.
func sealedTiming(kind EffectKind) timing {
	switch kind {
	case GuardEffect, WardEffect, WallEffect, StunEffect:
		return withGuards
	case DamageEffect, HealingEffect, PushEffect, PullEffect, ExposeEffect:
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
		if s.IsGuess(f.Sealed.Ability) {
			return afterGuards
		}
		a, err := s.abilityOf(f, f.Sealed.Ability)
		if err == nil && slices.ContainsFunc(a.Effects, func(e AbilityEffect) bool { return sealedTiming(e.Kind) == withGuards }) {
			return withGuards
		}
		return inTurn
	case JoinFaction, LeaveFactions:
	}
	return never
}

// healsOnce reports whether a hero has one heal or drink for the whole battle.
func (s *State) healsOnce() bool { return s.Setup.Tactical() && s.Traits().Sides }

func (p *plan) heals() bool {
	return p.order.Verb == Heal || p.ability != nil && p.ability.Has(HealingEffect) ||
		slices.ContainsFunc(p.effects, func(e effect) bool { _, drinks := e.(healing); return drinks })
}

// chargesFromAnywhere is true of a sealed melee attack on a rival. To offer only the cells beside them would give the attacker's place away.
func (s *State) chargesFromAnywhere(p *plan) bool {
	return s.Setup.Guess != nil && p.order.Verb == Attack && p.target.Ref.Kind == HeroRef
}
