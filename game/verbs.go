package game

import (
	"math"
	"slices"

	"troubadour/game/grid"
)

// This file says what each verb is made of: its checks, its cost and its effects.

func (s *State) planVerb(p *plan) error {
	switch p.order.Verb {
	case Attack:
		return s.planDamage(p, damage{strike: s.weaponStrike(p.hero)})
	case Cast:
		return s.planCast(p)
	case Heal:
		return s.planHeal(p)
	case Defend:
		return s.planGuard(p)
	case Use:
		return s.planUse(p)
	case Invoke:
		return s.planAbility(p)
	case Pass:
		return nil
	case JoinFaction:
		return s.planJoin(p)
	case LeaveFactions:
		return s.planLeave(p)
	}
	return refuse(NoSuchAction)
}

func (s *State) planDamage(p *plan, d damage) error {
	if err := s.aimAtEnemy(p, d.strike.Reach); err != nil {
		return err
	}
	p.add(d)
	return nil
}

func (s *State) planCast(p *plan) error {
	spell, known := s.ClassOf(p.hero).Spell(p.order.Spell)
	switch {
	case !known:
		return refuse(UnknownSpell)
	case spell.Level > p.hero.Level:
		return &Refusal{Code: SpellTooHigh, Need: spell.Level, Have: p.hero.Level}
	}
	if err := p.spend(spell.Mana); err != nil {
		return err
	}
	p.add(damage{strike: spell.strike(), spell: spell.ID})
	if spell.Radius > 0 {
		return s.aimAtArea(p, Magic, spell.Radius)
	}
	return s.aimAtEnemy(p, Magic)
}

func (s *State) planHeal(p *plan) error {
	if err := s.aim(p, p.seat.Ref()); err != nil {
		return err
	}
	if code := mayHeal(&p.hero.Character, p.target.body); code != allowed {
		return refuseOn(code, p.target.Ref)
	}
	if err := p.spend(HealMana); err != nil {
		return err
	}
	if p.target.Ref != p.seat.Ref() {
		s.require(p, Magic)
	}
	p.add(healing{most: HealAmount(s.StatsOf(p.hero))})
	return s.mustBeHurt(p, p.target.Ref.Seat())
}

// mustBeHurt refuses to spend a turn on a hero who has nothing to gain. They
// may be hurt by the time a sealed order is played, unless it is the round's first.
func (s *State) mustBeHurt(p *plan, patient Seat) error {
	if s.Hero(patient).Missing() == 0 && (!p.sealing || p.seat == s.First) {
		return refuseOn(FullHealth, patient.Ref())
	}
	return nil
}

func (s *State) planGuard(p *plan) error {
	if err := s.aim(p, p.seat.Ref()); err != nil {
		return err
	}
	switch ward := s.Hero(p.target.Ref.Seat()); {
	case ward == p.hero:
		p.order.Target, p.target = Ref{}, Piece{}
	case ward == nil || !ward.AlliedWith(p.hero.Progress):
		return refuseOn(GuardsNonAlly, p.target.Ref)
	case !ward.Alive():
		return refuseOn(TargetDown, p.target.Ref)
	default:
		s.require(p, Melee)
	}
	p.add(guarding{})
	return nil
}

func (s *State) planUse(p *plan) error {
	o := &p.order
	var object *Object
	if fixture := s.Fixture(o.Object); fixture != nil {
		object, p.target = &fixture.Object, s.piece(o.Object)
		s.require(p, Melee)
	} else if o.Object.Kind == CarriedRef {
		object = p.hero.Carried(ObjectID(o.Object.N))
	}
	switch {
	case object == nil:
		return refuse(NoSuchObject)
	case object.Kind != MagicalWeapon:
		return s.planDrink(p, object)
	case o.Amount != 0:
		return refuse(GivesNoHealth)
	}
	if code := mayWield(&p.hero.Character, object); code != allowed {
		return refuse(code)
	}
	return s.planDamage(p, damage{strike: plainStrike(Magic, exactly(object.Damage)), weapon: object})
}

func (s *State) planDrink(p *plan, source *Object) error {
	o := &p.order
	if code := mayDraw(&p.hero.Character, source, o.Amount); code != allowed {
		return refuse(code)
	}
	if !o.At.IsZero() && o.At != p.hero.Cell || !o.Target.IsZero() && o.Target != p.seat.Ref() {
		return refuse(DealsNoDamage)
	}
	o.Target, o.At = Ref{}, grid.Cell{}
	wanted := o.Amount
	if wanted == 0 {
		wanted = math.MaxInt
	}
	p.add(healing{most: min(wanted, source.Health), source: source})
	return s.mustBeHurt(p, p.seat)
}

func (s *State) planJoin(p *plan) error {
	if !s.Traits().Sides || len(p.order.Factions) != 1 {
		return refuse(NoSuchAction)
	}
	faction := p.order.Factions[0]
	if p.hero.In(faction) {
		return refuse(AlreadyMember)
	}
	if objectors := s.Objectors(p.seat, faction); len(objectors) > 0 {
		return &Refusal{Code: NeedsConsent, Seats: objectors}
	}
	p.add(joining{faction})
	return nil
}

func (s *State) planLeave(p *plan) error {
	factions := p.order.Factions
	if !s.Traits().Sides || len(factions) == 0 {
		return refuse(NoSuchAction)
	}
	for i, faction := range factions {
		if p.hero.In(faction) && !slices.Contains(factions[:i], faction) {
			p.add(leaving{faction})
		}
	}
	if len(p.effects) == 0 {
		return refuse(NotMember)
	}
	return nil
}
