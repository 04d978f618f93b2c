package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// This file makes a first guess at what each cell would cost, so that only a few need a forecast.

// menace is what a mob would do about the hero who is choosing.
type menace struct {
	game.Threat
	target game.Ref // whom it hits if the hero keeps away
	away   int      // the cost of that
	drawn  int      // the chance, in percent, that it takes the hero if they are in reach
}

// lure is the chance, in percent, that the mob attacks the hero on a cell.
func (m *menace) lure(c grid.Cell) int {
	if m.drawn == 0 || !m.Open.Has(c) && !m.Hidden.Has(c) {
		return 0
	}
	return m.drawn
}

// zone is cells that the same mobs and omens would strike.
type zone struct {
	cells grid.Set
	cell  grid.Cell // one of them
	// The cost of the mobs' turn with the hero there, and with their guard up too.
	cost, braced int
	damage, hurt int // to the hero, and the cost of that
}

// readMenaces takes each mob's target from the course that the round would take without the hero.
func (t *tactician) readMenaces(threats []game.Threat) {
	course := t.refuges.foresee(t.State, t.seat, new(game.Room))
	t.course, t.menaces = course, make([]menace, len(threats))
	for i, threat := range threats {
		m, mob := &t.menaces[i], t.Mob(threat.Source)
		m.Threat = threat
		step, acts := course.StepOf(threat.Source)
		if !acts && course.Result == "" || threat.OpenDamage == 0 && len(step.Hits) == 0 {
			continue
		}
		if m.drawn = 100; len(step.Hits) == 0 || step.Target == t.seat.Ref() {
			continue
		}
		hit := step.Hits[0]
		victim, _ := t.Piece(hit.Target)
		toll, _ := course.Toll(hit.Target)
		m.target, m.away = hit.Target, t.harm(t.State, victim, toll)*hit.Amount.Max/max(1, toll.Max)
		m.away = max(0, m.away-dodgeOf(t.State, &step))
		rival := t.Setup.Stage.Lure
		if seat := step.Target.Seat(); seat != 0 {
			rival = mob.Appetite(seat, mean(hit.Damage), 0)
		}
		switch ally := t.Hero(step.Target.Seat()); {
		case threat.OpenDamage == 0:
			m.drawn = 0
		case mob.Quarry == t.seat.Ref():
		case mob.Quarry != step.Target && mob.Appetite(t.seat, threat.OpenDamage, 0) >= rival:
		case ally != nil && !ally.Acted && threat.Strike.Reach != game.Ranged:
			m.drawn = allyShare
		default:
			m.drawn = 0
		}
	}
}

// drawZones divides the hero's moves, and sorts the parts from cheapest to dearest.
func (t *tactician) drawZones() {
	t.zones = append(make([]zone, 0, 24), zone{cells: t.Moves(t.seat)})
	for i := range t.menaces {
		if m := &t.menaces[i]; m.drawn > 0 {
			t.divide(m.Open)
		}
	}
	for _, mark := range t.Omens() {
		t.divide(mark.Cells)
	}
	var shelter grid.Set
	for _, f := range t.Seats() {
		if f.Alive() && f.Guard.Ward == t.seat {
			shelter = shelter.Union(t.Board().Touching(f.Cell))
		}
	}
	t.divide(shelter)

	me, _ := t.Piece(t.seat.Ref())
	guard, counter, ward := t.DefenceOf(me.Ref), t.CounterStrike(t.hero), t.hero.Status.Ward
	guard.Guarding = true
	hurt := func(damage int) int {
		return t.harm(t.State, me, game.Range{Min: max(0, damage*(100-spread)/100-ward), Max: max(0, damage*(100+spread)/100-ward)})
	}
	for i := range t.zones {
		t.zones[i].cell = t.zones[i].cells.First()
		t.zones[i].damage = t.OmenDamage(t.zones[i].cell)
	}
	guarded := make([]int, len(t.zones)) // the damage that a guard would take from mobs, less than without
	for i := range t.menaces {
		m := &t.menaces[i]
		through, answer := m.Strike.MeanAgainst(guard, false), 0
		if m.drawn > 0 && m.Strike.Reach == game.Melee {
			k, health := t.valueOf(m.Source), t.Mob(m.Source).Health
			answer = k.burden(health) - k.burdenAfter(health, counter.Against(t.DefenceOf(m.Source), false))
		}
		for j := range t.zones {
			z := &t.zones[j]
			lure, damage := m.lure(z.cell), m.At(z.cell)
			if m.Strike.Reach != game.Magic && shelter.Has(z.cell) {
				damage = damage * shelterShare / 100
			}
			z.cost, z.damage = z.cost+m.away*(100-lure)/100, z.damage+damage*lure/100
			z.braced, guarded[j] = z.braced-answer*lure/100, guarded[j]+max(0, damage-through)*lure/100
		}
	}
	for i := range t.zones {
		z := &t.zones[i]
		z.hurt = hurt(z.damage)
		z.braced += z.cost + hurt(z.damage-guarded[i])
		z.cost += z.hurt
	}
	slices.SortStableFunc(t.zones, func(a, b zone) int { return a.cost - b.cost })
}

func (t *tactician) divide(by grid.Set) {
	for i := range t.zones {
		if in, out := t.zones[i].cells.Intersect(by), t.zones[i].cells.Minus(by); !in.Empty() && !out.Empty() {
			t.zones[i].cells = out
			t.zones = append(t.zones, zone{cells: in})
		}
	}
}

// share is the part of a zone's cost that is one mob's doing.
func (z *zone) share(m *menace) int {
	lure := m.lure(z.cell)
	return (m.away*(100-lure) + lure*z.hurt*m.At(z.cell)/max(1, z.damage)) / 100
}

// cheapest is the first zone that has any of the cells.
func (t *tactician) cheapest(cells grid.Set) *zone {
	return &t.zones[slices.IndexFunc(t.zones, func(z zone) bool { return !z.cells.Intersect(cells).Empty() })]
}

// standIn is the cell that a hero takes of those in a zone.
func (t *tactician) standIn(z *zone, cells grid.Set) grid.Cell {
	if cells = cells.Intersect(z.cells); cells.Has(t.hero.Cell) {
		return t.hero.Cell
	}
	return cells.Nearest(t.hero.Cell).First()
}
