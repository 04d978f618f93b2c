package game

import (
	"errors"

	"troubadour/game/grid"
)

// resolveArena plays out a round of sealed orders: all moves, all guards, the
// actions one by one, and last the changes of side.
func (t *turn) resolveArena() {
	sequence := t.Sequence()
	t.moveAll(sequence)
	t.eachSealed(sequence, Defend)
	t.eachSealed(sequence, Attack, Cast, Heal, Use, Pass)
	if !t.HasRivals() {
		return
	}
	t.changeSides(sequence)
	for _, f := range t.Seats() {
		if f.Alive() && !f.Guarding() && t.Board().At(f.Cell) == grid.Hill {
			f.HillRounds++
		}
	}
}

// moveAll gives a contested cell to the earlier seat. The others are placed
// last, so that they displace nobody in turn.
func (t *turn) moveAll(sequence []Seat) {
	for _, seat := range sequence {
		t.Hero(seat).Cell = grid.Cell{}
	}
	var displaced []Seat
	for _, seat := range sequence {
		if to := t.Hero(seat).Sealed.From; t.free().Has(to) {
			t.walk(seat, to)
		} else {
			displaced = append(displaced, seat)
		}
	}
	for _, seat := range displaced {
		t.walk(seat, t.nearestFree(t.Hero(seat).Sealed.From))
	}
}

func (t *turn) eachSealed(sequence []Seat, verbs ...Verb) {
	for _, seat := range sequence {
		for _, verb := range verbs {
			if f := t.Hero(seat); f.Sealed.Verb == verb && f.Alive() && t.HasRivals() {
				t.auto = f.Away
				t.playSealed(seat)
				t.auto = false
			}
		}
	}
}

func (t *turn) playSealed(seat Seat) {
	f := t.Hero(seat)
	p, err := t.plan(seat, f.Sealed, false)
	if err == nil && !p.reach.Has(f.Cell) && !t.charge(p) {
		err = t.outOfPlace(p, f.Cell)
	}
	if err == nil {
		t.perform(p)
		return
	}
	t.fail(seat, err)
	if f.Sealed.Verb == Defend {
		t.raiseGuard(seat, 0)
		return
	}
	t.auto = true
	t.improvise(seat)
}

func (t *turn) fail(seat Seat, why error) {
	e := Event{Kind: Failed, Actor: seat.Ref()}
	errors.As(why, &e.Refusal)
	t.emit(e)
}

// charge takes a melee attacker to the nearest free cell beside the target, if there is one.
func (t *turn) charge(p *plan) bool {
	cells := p.reach.Intersect(t.free())
	if p.order.Verb != Attack || cells.Empty() {
		return false
	}
	to := t.Dice.Pick(cells.Nearest(p.hero.Cell))
	t.emit(Event{Kind: Charged, Actor: p.seat.Ref(), Target: p.target.Ref, From: p.hero.Cell, To: to})
	p.hero.Cell = to
	return true
}

// improvise plays the standing order from where the hero stands: the attack or
// spell that does most, or failing that a guard.
func (t *turn) improvise(seat Seat) {
	f := t.Hero(seat)
	var best *plan
	most := 0
	for _, option := range t.Options(seat) {
		verb := option.Order.Verb
		if f.Standing == StandGuard || verb != Attack && verb != Cast || !option.Cells.Has(f.Cell) {
			continue
		}
		damage := 0
		for _, h := range option.From(f.Cell).Hits {
			damage += min(h.Health, h.Damage.Min) + min(h.Health, h.Damage.Max)
		}
		if damage > most {
			best, most = option.plan, damage
		}
	}
	if best == nil {
		t.raiseGuard(seat, 0)
		return
	}
	t.perform(best)
}
