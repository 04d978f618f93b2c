package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// stance is how a hero will meet the mobs' turn.
type stance struct {
	seat              game.Seat
	cell              grid.Cell
	settled           bool // has acted, and so will stay on the cell
	health, maxHealth int
	open, hidden      int // armour, and armour against a shot past cover
	guarding          bool
	ward              game.Seat
	counter           game.Strike
}

func stanceOf(s *game.State, seat game.Seat) stance {
	f := s.Hero(seat)
	return stance{
		seat: seat, cell: f.Cell, settled: f.Acted, health: f.Health, maxHealth: f.MaxHealth(),
		open: s.Armour(seat.Ref(), game.Ranged, false), hidden: s.Armour(seat.Ref(), game.Ranged, true),
		guarding: f.Guarding(), ward: f.Guard.Ward, counter: riposte(s, f),
	}
}

func (h *stance) armour(reach game.Reach, hidden bool) int {
	switch {
	case reach == game.Magic:
		return 0
	case hidden:
		return h.hidden
	}
	return h.open
}

// draw is a mob's choice of target, as sums over those in its reach.
type draw struct{ weight, cost int }

func (d draw) with(weight, cost int) draw { return draw{d.weight + weight, d.cost + weight*cost} }

func (d draw) mean() int { return d.cost / max(1, d.weight) }

// toll is what one mob's turn is expected to cost the party, and how much of
// that is damage to the hero who is choosing.
type toll struct{ party, own int }

// menace is one mob's toll for each place where the hero could stand.
type menace struct {
	*foe
	away            toll // out of its reach
	alone, shielded exposure
	shelter         grid.Set // beside an ally who would take its blow
}

// exposure is the toll within a mob's reach, with and without a clear line to it.
type exposure struct{ open, hidden toll }

func (m *menace) at(c grid.Cell) toll {
	e := &m.alone
	if !m.shelter.Empty() && m.shelter.Has(c) {
		e = &m.shielded
	}
	switch {
	case m.Open.Has(c):
		return e.open
	case m.Hidden.Has(c):
		return e.hidden
	}
	return m.away
}

// outlook is what the mobs' turn is expected to cost, by where the hero stands.
// It counts the whole party: a blow that one hero dodges often lands on another.
type outlook struct {
	menaces []menace
	health  int
}

func (o *outlook) cost(c grid.Cell) int {
	var sum toll
	for i := range o.menaces {
		t := o.menaces[i].at(c)
		sum = toll{sum.party + t.party, sum.own + t.own}
	}
	return sum.party + sum.own*sum.own/o.health*pileUp/100
}

// foresee works out the outlook for a party whose first stance is the chooser's.
func (r *raider) foresee(party []stance) outlook {
	me := &party[0]
	guard := slices.IndexFunc(party, func(h stance) bool { return h.ward == me.seat })
	o := outlook{menaces: make([]menace, len(r.foes)), health: me.health}
	for i := range r.foes {
		foe := &r.foes[i]
		others, away := r.drawWithout(foe, party)
		exposed := func(taker *stance, hidden bool) toll {
			weight, cost, damage := foe.blowAt(me, taker, hidden)
			if weight == 0 {
				return away
			}
			if taker != me {
				damage = 0
			}
			all := others.with(weight, cost)
			return toll{party: all.mean(), own: damage * weight / all.weight}
		}
		m := &o.menaces[i]
		*m = menace{foe: foe, away: away, alone: exposure{exposed(me, false), exposed(me, true)}}
		if guard >= 0 && foe.Strike.Reach != game.Magic {
			m.shelter = r.Board().Touching(party[guard].cell)
			m.shielded = exposure{exposed(&party[guard], false), exposed(&party[guard], true)}
		}
	}
	return o
}

// drawWithout is the mob's draw without the chooser, and the toll of that.
func (r *raider) drawWithout(foe *foe, party []stance) (draw, toll) {
	d := foe.shrines
	idle := certain // the chance that it finds nobody to attack
	if d.weight > 0 {
		idle = 0
	}
	for i := 1; i < len(party); i++ {
		ally, presence := &party[i], certain
		switch {
		case foe.Strike.Reach == game.Ranged:
		case !ally.settled:
			presence = strayChance
		case !foe.Open.Has(ally.cell):
			continue
		}
		hidden := foe.Strike.Reach == game.Ranged && !foe.Open.Has(ally.cell)
		if weight, cost, _ := foe.blowAt(ally, r.shieldOf(ally, party, foe), hidden); weight > 0 {
			d = d.with(max(1, weight*presence/certain), cost)
			idle = idle * (certain - presence) / certain
		}
	}
	return d, toll{party: d.mean() * (certain - idle) / certain}
}

// shieldOf is who would take a blow aimed at the ally. The chooser, who is
// first, only weighs guarding an ally from beside them, and an ally who is yet
// to move is trusted to stay by their guard.
func (r *raider) shieldOf(ally *stance, party []stance, foe *foe) *stance {
	if foe.Strike.Reach == game.Magic {
		return ally
	}
	for i := range party {
		if guard := &party[i]; guard.ward == ally.seat && (i == 0 || !ally.settled || r.Board().Touching(guard.cell).Has(ally.cell)) {
			return guard
		}
	}
	return ally
}

// blowAt is the weight of a hero in the mob's draw, and the cost and damage of
// its blow to whoever takes it.
func (f *foe) blowAt(aimedAt, taker *stance, hidden bool) (weight, cost, damage int) {
	reach := f.Strike.Reach
	tempting := pastArmour(f.Strike, aimedAt.armour(reach, hidden))
	if tempting.Max == 0 {
		return 0, 0, 0
	}
	taken := pastArmour(f.Strike, taker.armour(reach, hidden))
	cost = injury(taken, taker.health, taker.maxHealth)
	if taker.guarding && reach == game.Melee && taken.Max < taker.health {
		cost -= f.gain(pastArmour(taker.counter, f.armour))
	}
	return f.mob.Appetite(aimedAt.seat, mean(tempting), 0), cost, mean(taken)
}
