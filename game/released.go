package game

// This file keeps what was released and has since been replaced.

// Forecast is the damage that one target would take.
//
// Deprecated: use an [Effect] of kind [DamageEffect].
type Forecast struct {
	Target Ref
	Damage Range
	Health int // the target's, now
}

// withReleasedFields fills in Hits and Healing.
func (p Preview) withReleasedFields() Preview {
	for _, e := range p.Effects {
		if e.Kind == DamageEffect {
			p.Hits = append(p.Hits, Forecast{Target: e.Target, Damage: e.Amount, Health: e.Health})
		}
		if e.Kind == HealingEffect {
			p.Healing += e.Amount.Min
		}
	}
	return p
}

// Armour is what the target subtracts from a blow of the given reach. Hidden
// is whether the target has no clear line to the attacker.
//
// Deprecated: use [Strike.Against] with [State.DefenceOf].
func (s *State) Armour(target Ref, reach Reach, hidden bool) int {
	return s.DefenceOf(target).against(reach, hidden)
}
