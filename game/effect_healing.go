package game

// HealingEffect gives Target, who has Health, exactly Amount more. An ability
// gives it as Amount and a Percent of INT.
const HealingEffect EffectKind = "healing"

// What a heal costs, and what it restores before INT is added.
const (
	HealMana = 40
	HealBase = 200
)

// HealAmount is the most that a heal restores, for a healer with these stats.
func HealAmount(stats Stats) int { return HealBase + stats.INT }

// healing gives health to the target or, from an object, to the actor.
type healing struct {
	most   int
	source *Object // a potion or a fountain, which loses what is gained
}

func (h healing) patient(actor, target Ref) Seat {
	if h.source != nil {
		return actor.Seat()
	}
	return target.Seat()
}

func (h healing) void(s *State, _, target Piece) Code {
	switch patient := s.Hero(target.Ref.Seat()); {
	case patient == nil:
		return HealsNonHero
	case patient.Missing() == 0:
		return FullHealth
	}
	return allowed
}

func (h healing) forecast(s *State, actor, target Piece) Effect {
	seat := h.patient(actor.Ref, target.Ref)
	patient := s.Hero(seat)
	if patient == nil {
		return Effect{Kind: HealingEffect, Target: target.Ref, Health: target.Health, Void: HealsNonHero}
	}
	return Effect{Kind: HealingEffect, Target: seat.Ref(), Health: patient.Health, Amount: exactly(min(h.most, patient.Missing()))}
}

func (h healing) apply(t *turn, actor, target Ref) {
	seat := h.patient(actor, target)
	healer, patient := t.Hero(actor.Seat()), t.Hero(seat)
	if patient == nil {
		return
	}
	e := Event{Kind: Healed, Actor: actor, Target: seat.Ref(), From: healer.Cell, To: patient.Cell}
	if h.source == nil {
		e.Amount, _ = heal(&healer.Character, &patient.Character, h.most)
	} else {
		e.Amount, _ = draw(&patient.Character, h.source, h.most)
		e.Object = *h.source
	}
	fountain := t.Fixture(target)
	if fountain != nil {
		e.From = fountain.Cell
	}
	e.Health = patient.Health
	t.emit(e)
	if fountain != nil && !fountain.Alive() {
		t.emit(Event{Kind: Fell, Target: target, To: fountain.Cell})
	}
}
