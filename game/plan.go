package game

import (
	"math"

	"troubadour/game/grid"
)

// What a heal costs, and what it restores before INT is added.
const (
	HealMana = 40
	HealBase = 200
)

// plan is an order that has passed every check but where the hero stands.
type plan struct {
	seat  Seat
	hero  *Fighter
	order Order

	target Piece  // for an area spell on a bare cell, only the Cell is set
	strike Strike // zero unless the order deals damage
	radius int
	object *Object
	mana   int
	amount int // health on offer

	// reach holds the cells, free or not, from which the order works, and
	// needs says what they have in common.
	reach grid.Set
	needs Reach
	// sealing is set for an arena order that is yet to be played. What may
	// change by then, such as a hero's cell or health, refuses nothing.
	sealing bool
}

// mayAct checks the moment, whatever the order.
func (s *State) mayAct(seat Seat) error {
	f := s.Hero(seat)
	switch {
	case s.Phase == Over:
		return refuse(BattleOver)
	case s.Phase == Lobby:
		return refuse(NotStarted)
	case f == nil:
		return refuse(NoSuchSeat)
	case f.Acted && f.Alive() && s.Mode() == Raid:
		return refuse(AlreadyActed)
	}
	_, code := asActor(&f.Character)
	return refuse(code)
}

// planOrder checks an order as it is given, and settles the cell to act from.
func (s *State) planOrder(seat Seat, o Order) (*plan, error) {
	if err := s.mayAct(seat); err != nil {
		return nil, err
	}
	p, err := s.plan(seat, o, s.Mode() == Arena)
	if err != nil {
		return nil, err
	}
	return p, s.settle(p)
}

func (s *State) plan(seat Seat, o Order, sealing bool) (*plan, error) {
	p := &plan{seat: seat, hero: s.Hero(seat), order: o.trimmed(), reach: s.Board().Cells(), sealing: sealing}
	switch o.Verb {
	case Attack:
		return p, s.planHarm(p, s.weaponStrike(p.hero))
	case Cast:
		return p, s.planCast(p)
	case Heal:
		return p, s.planHeal(p)
	case Defend:
		return p, s.planGuard(p)
	case Use:
		return p, s.planUse(p)
	case Pass:
		return p, nil
	case JoinFaction, LeaveFactions:
		return p, s.mayChangeSides(seat, o)
	}
	return nil, refuse(NoSuchAction)
}

// aim finds the order's target. With none named it takes fallback, if there is one.
func (s *State) aim(p *plan, fallback Ref) error {
	o := &p.order
	switch {
	case !o.Target.IsZero():
	case o.At.IsZero():
		o.Target = fallback
	case !s.Board().Cells().Has(o.At):
		return &Refusal{Code: OffBoard, Cell: o.At}
	default:
		o.Target = s.At(o.At)
	}
	var found bool
	if p.target, found = s.Piece(o.Target); !found {
		return &Refusal{Code: NoTarget, Cell: o.At}
	}
	o.At = grid.Cell{}
	return nil
}

func (s *State) require(p *plan, needs Reach) {
	p.needs, p.reach = needs, needs.from(s.Board(), p.target.Cell)
}

func (p *plan) spend(mana int) error {
	if p.mana = mana; mana > p.hero.Mana {
		return &Refusal{Code: NoMana, Need: mana, Have: p.hero.Mana}
	}
	return nil
}

func (s *State) planHarm(p *plan, strike Strike) error {
	if err := s.aim(p, Ref{}); err != nil {
		return err
	}
	if code := mayHarm(&p.hero.Character, p.target.body); code != allowed {
		return refuseOn(code, p.target.Ref)
	}
	if s.isWard(p.target.Ref) {
		return refuseOn(HarmsWard, p.target.Ref)
	}
	p.strike = strike
	s.require(p, strike.Reach)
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
	if spell.Radius > 0 {
		return s.planArea(p, spell)
	}
	return s.planHarm(p, plainStrike(Magic, spell.Damage))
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
	return s.offer(p, HealBase+s.StatsOf(p.hero).INT, p.target.Ref.Seat())
}

// offer refuses to spend a turn on a hero who has nothing to gain.
// In an arena they may be hurt by then, unless the order is the round's first.
func (s *State) offer(p *plan, health int, patient Seat) error {
	if p.amount = health; s.Hero(patient).Missing() == 0 && (!p.sealing || p.seat == s.First) {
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
	return nil
}

func (s *State) planUse(p *plan) error {
	o := &p.order
	if fixture := s.Fixture(o.Object); fixture != nil {
		p.object, p.target = &fixture.Object, s.piece(o.Object)
		s.require(p, Melee)
	} else if o.Object.Kind == CarriedRef {
		p.object = p.hero.Carried(ObjectID(o.Object.N))
	}
	if p.object == nil {
		return refuse(NoSuchObject)
	}
	if p.object.Kind != MagicalWeapon {
		return s.planDrink(p)
	}
	if o.Amount != 0 {
		return refuse(GivesNoHealth)
	}
	if code := mayWield(&p.hero.Character, p.object); code != allowed {
		return refuse(code)
	}
	return s.planHarm(p, plainStrike(Magic, Range{Min: p.object.Damage, Max: p.object.Damage}))
}

func (s *State) planDrink(p *plan) error {
	o := &p.order
	if code := mayDraw(&p.hero.Character, p.object, o.Amount); code != allowed {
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
	return s.offer(p, min(wanted, p.object.Health), p.seat)
}
