package game

import "troubadour/game/grid"

// plan is an order that has passed every check but where the hero stands.
type plan struct {
	seat  Seat
	hero  *Fighter
	order Order

	mana    int
	target  Piece    // for an area on a bare cell, only the Cell is set
	radius  int      // of the area around the target that is affected too
	ability *Ability // which has its own effects
	effects []effect
	room    [1]effect // for most plans' effects, as the AI makes many plans

	// reach holds the cells, free or not, from which the order works, and
	// needs says what they have in common.
	reach grid.Set
	needs Reach
	// sealing is set for a sealed order that is yet to be played. What may
	// change by then, such as a hero's cell or health, refuses nothing.
	sealing bool
}

// mayAct checks the moment, whatever the order.
func (s *State) mayAct(seat Seat) error {
	if err := s.Setup.CheckRules(); err != nil {
		return err
	}
	f := s.Hero(seat)
	switch {
	case s.Phase == Over:
		return refuse(BattleOver)
	case s.Phase == Lobby:
		return refuse(NotStarted)
	case f == nil:
		return refuse(NoSuchSeat)
	case f.Acted && f.Alive() && !s.Traits().Sealed:
		return refuse(AlreadyActed)
	}
	_, code := asActor(&f.Character)
	return refuse(code)
}

// planOrder checks an order as it is given, and fixes the cell to act from.
func (s *State) planOrder(seat Seat, o Order) (*plan, error) {
	if err := s.mayAct(seat); err != nil {
		return nil, err
	}
	p, err := s.plan(seat, o, s.Traits().Sealed)
	if err != nil {
		return nil, err
	}
	return p, s.fixCell(p)
}

func (s *State) plan(seat Seat, o Order, sealing bool) (*plan, error) {
	p := new(plan)
	return p, s.planIn(p, seat, o, sealing)
}

func (s *State) planIn(p *plan, seat Seat, o Order, sealing bool) error {
	*p = plan{seat: seat, hero: s.Hero(seat), order: o.trimmed(), reach: s.Board().Cells(), sealing: sealing}
	p.effects = p.room[:0]
	err := s.planVerb(p)
	if p.hero.Mended && p.heals() {
		return refuse(HealedOnce)
	}
	return err
}

func (p *plan) add(e effect) { p.effects = append(p.effects, e) }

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

func (s *State) aimAtEnemy(p *plan, reach Reach) error {
	if err := s.aim(p, Ref{}); err != nil {
		return err
	}
	if code := mayHarm(&p.hero.Character, p.target.body); code != allowed {
		return refuseOn(code, p.target.Ref)
	}
	if s.isWard(p.target.Ref) {
		return refuseOn(HarmsWard, p.target.Ref)
	}
	s.require(p, reach)
	return nil
}
