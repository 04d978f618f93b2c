package game

import "troubadour/game/grid"

// order plays a hero's turn at once, or seals it.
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
	if t.Traits().Sealed {
		f.Sealed, f.Placed = p.order, f.Placed && p.order.From == f.Sealed.From
		return nil
	}
	t.auto = a.Auto
	t.walk(a.Seat, p.order.From)
	kills := t.Deeds.Kills
	t.perform(p)
	t.Deeds.OrderKills = max(t.Deeds.OrderKills, t.Deeds.Kills-kills)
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
	if t.Traits().Sealed {
		f.Sealed.From, f.Placed = to, true
	} else {
		f.Cell = to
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
