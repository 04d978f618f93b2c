package game

import "troubadour/game/grid"

// order plays a hero's turn at once in a raid, and seals it in an arena.
func (t *turn) order(a Action) error {
	p, err := t.planOrder(a.Seat, a.Order)
	if err != nil {
		return err
	}
	f := p.hero
	excused := a.Auto && f.Lapsed
	switch {
	case f.IsCompanion() || f.Acted || excused:
	case a.Auto:
		f.Missed++
	default:
		f.Ordered++
	}
	if !a.Auto {
		t.showUp(a.Seat)
	}
	f.Acted = true
	if !excused {
		f.Unsettled, f.ManaShare = false, Share{}
	}
	if t.Mode() == Arena {
		f.Sealed, f.Placed = p.order, f.Placed && p.order.From == f.Sealed.From
		return nil
	}
	t.auto = a.Auto
	t.walk(a.Seat, p.order.From)
	t.perform(p)
	t.auto = false
	if f.Unsettled && p.mana > 0 {
		f.ManaShare = t.manaShare(f)
	}
	return nil
}

// move changes where a hero will act from. It is no turn, and tells of nothing.
func (t *turn) move(seat Seat, to grid.Cell) error {
	if err := t.mayAct(seat); err != nil {
		return err
	}
	f := t.Hero(seat)
	if f.Acted && !to.IsZero() {
		// The order that is already sealed must work from the new cell.
		moved := f.Sealed
		moved.From = to
		err := t.order(Action{Seat: seat, Order: moved})
		f.Placed = true
		return err
	}
	if err := t.mayStand(seat, to, t.Board().Cells()); err != nil {
		return err
	}
	t.showUp(seat)
	if t.Mode() == Raid {
		f.Cell = to
	} else {
		f.Sealed.From, f.Placed = to, true
	}
	return nil
}

// walk makes the round's move final.
func (t *turn) walk(seat Seat, to grid.Cell) {
	f := t.Hero(seat)
	if f.Cell = to; to != f.Origin {
		t.emit(Event{Kind: Moved, Actor: seat.Ref(), From: f.Origin, To: to})
	}
}

// perform carries out a plan from where its hero now stands.
func (t *turn) perform(p *plan) {
	p.hero.Mana -= p.mana
	switch {
	case p.strike.Reach != "":
		t.performHarm(p)
	case p.amount > 0:
		t.performHealing(p)
	case p.order.Verb == Defend:
		t.raiseGuard(p.seat, p.target.Ref.Seat())
	default:
		t.emit(Event{Kind: Passed, Actor: p.seat.Ref()})
	}
}

func (t *turn) performHarm(p *plan) {
	h := hit{attacker: p.seat.Ref(), strike: p.strike, spell: p.order.Spell, weapon: p.object}
	if p.radius > 0 {
		t.emit(Event{Kind: Blasted, Actor: h.attacker, Spell: h.spell, From: p.hero.Cell, To: p.target.Cell})
	}
	for _, victim := range t.victims(p, p.hero.Cell) {
		h.target = victim.Ref
		t.attack(h)
	}
}

func (t *turn) performHealing(p *plan) {
	e := Event{Kind: Healed, Actor: p.seat.Ref(), Target: p.seat.Ref(), From: p.hero.Cell}
	if p.object == nil {
		e.Target = p.target.Ref
		e.Amount, _ = heal(&p.hero.Character, p.target.body, p.amount)
	} else {
		e.Amount, _ = draw(&p.hero.Character, p.object, p.amount)
		e.Object = *p.object
	}
	fountain := t.Fixture(p.order.Object)
	if fountain != nil {
		e.From = fountain.Cell
	}
	patient := t.piece(e.Target)
	e.To, e.Health = patient.Cell, patient.Health
	t.emit(e)
	if fountain != nil && !fountain.Alive() {
		t.emit(Event{Kind: Fell, Target: p.order.Object, To: fountain.Cell})
	}
}

func (t *turn) raiseGuard(seat, ward Seat) {
	f := t.Hero(seat)
	f.Guard = Guard{Rank: len(t.seatsWhere((*Fighter).Guarding)) + 1, Ward: ward}
	e := Event{Kind: Guarded, Actor: seat.Ref(), Amount: t.StatsOf(f).DEF}
	if ward != 0 {
		e.Target = ward.Ref()
	}
	t.emit(e)
}
