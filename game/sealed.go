package game

import (
	"errors"
	"slices"

	"troubadour/game/grid"
)

// playSealedActions plays all moves, then all guards, then the arena's spells, then the other actions one by one.
func (t *turn) playSealedActions(sequence []Seat) {
	t.moveAll(sequence)
	t.noteHabits(sequence)
	failed := map[Seat]bool{}
	for _, when := range []timing{withGuards, afterGuards, inTurn} {
		for _, seat := range sequence {
			if f := t.Hero(seat); (t.timingOf(f) == when || failed[seat] && when == inTurn) && f.Alive() && t.undecided() {
				t.auto = f.Away
				t.playSealed(seat, when, failed)
				t.auto = false
			}
		}
	}
}

// changeSides plays the sealed joins and leaves. A join is checked again, as
// someone who has not consented may have joined a moment before.
func (t *turn) changeSides(sequence []Seat) {
	for _, seat := range sequence {
		f := t.Hero(seat)
		if !f.Alive() || f.Sealed.Verb != JoinFaction && f.Sealed.Verb != LeaveFactions {
			continue
		}
		if p, err := t.plan(seat, f.Sealed, false); err != nil {
			t.fail(seat, err)
		} else {
			t.perform(p)
		}
	}
}

// Sequence lists the living heroes in the order that this round's actions are played.
func (s *State) Sequence() []Seat {
	living := s.Living()
	first, _ := slices.BinarySearch(living, s.First)
	return slices.Concat(living[first:], living[:first])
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

// playSealed leaves the standing order of a hero whose early order fails until their turn.
func (t *turn) playSealed(seat Seat, when timing, failed map[Seat]bool) {
	f := t.Hero(seat)
	if f.Status.Stunned {
		t.emit(Event{Kind: LostTurn, Actor: seat.Ref(), To: f.Cell})
		return
	}
	switch {
	case !failed[seat] && t.attempt(seat):
	case f.Sealed.Verb == Defend:
		guarding{}.apply(t, seat.Ref(), Ref{})
	case when != inTurn:
		failed[seat] = true
	default:
		t.auto = true
		t.improvise(seat)
	}
}

// attempt plays a sealed order, or tells why it no longer works.
func (t *turn) attempt(seat Seat) (played bool) {
	f := t.Hero(seat)
	p, err := t.plan(seat, f.Sealed, false)
	if err == nil && !p.reach.Has(f.Cell) && !t.charge(p) && !t.sidestep(p) {
		err = t.outOfPlace(p, f.Cell)
	}
	if err != nil {
		t.fail(seat, err)
		return false
	}
	t.perform(p)
	return true
}

func (t *turn) fail(seat Seat, why error) {
	e := Event{Kind: Failed, Actor: seat.Ref()}
	errors.As(why, &e.Refusal)
	t.emit(e)
}

// charge takes a melee attacker to the nearest free cell beside the target, if there is one.
func (t *turn) charge(p *plan) bool {
	cells := p.reach.Intersect(t.free())
	melee := p.order.Verb == Attack || p.ability != nil && p.ability.Aim == AtEnemy && p.needs == Melee
	if !melee || cells.Empty() {
		return false
	}
	to := t.Dice.Pick(cells.Nearest(p.hero.Cell))
	t.emit(Event{Kind: Charged, Actor: p.seat.Ref(), Target: p.target.Ref, From: p.hero.Cell, To: to})
	p.hero.Cell = to
	return true
}

// sidestep takes a caster whose rival has gone out of sight to a neighbouring cell with a clear line, if there is one.
func (t *turn) sidestep(p *plan) bool {
	cells := p.reach.Intersect(t.free()).Intersect(t.Board().Touching(p.hero.Cell))
	if !t.Setup.Tactical() || p.order.Verb != Cast || p.target.Ref.Kind != HeroRef || cells.Empty() {
		return false
	}
	to := t.Dice.Pick(cells)
	t.emit(Event{Kind: Moved, Actor: p.seat.Ref(), From: p.hero.Cell, To: to})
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
		if f.Standing == StandGuard || verb != Attack && verb != Cast || !option.plan.reach.Has(f.Cell) {
			continue
		}
		dealt := 0
		for _, hit := range option.From(f.Cell).Only(DamageEffect) {
			dealt += min(hit.Health, hit.Amount.Min) + min(hit.Health, hit.Amount.Max)
		}
		if dealt > most {
			best, most = option.plan, dealt
		}
	}
	if best == nil {
		guarding{}.apply(t, seat.Ref(), Ref{})
		return
	}
	t.perform(best)
}
