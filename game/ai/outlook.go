package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// stance is how a hero will meet the mobs' turn.
type stance struct {
	game.Defence
	seat              game.Seat
	cell              grid.Cell
	settled           bool // has acted, and so will stay on the cell
	health, maxHealth int
	ward              game.Seat
	counter           game.Strike
}

func stanceOf(s *game.State, seat game.Seat) stance {
	f := s.Hero(seat)
	return stance{
		seat: seat, cell: f.Cell, settled: f.Acted, health: f.Health, maxHealth: f.MaxHealth(),
		Defence: s.DefenceOf(seat.Ref()), ward: f.Guard.Ward, counter: s.CounterStrike(f),
	}
}

// draw is a mob's choice of target, as sums over those in its reach.
type draw struct{ weight, cost int }

func (d draw) with(weight, cost int) draw { return draw{d.weight + weight, d.cost + weight*cost} }

func (d draw) mean() int { return d.cost / max(1, d.weight) }

// loss is what one mob's turn is expected to cost the party, and how much of
// that is damage to the hero who is choosing.
type loss struct{ party, own int }

// lossMap is the loss to one mob for each place where the hero could stand.
type lossMap struct {
	*enemy
	away            loss // out of its reach
	alone, shielded exposure
	shelter         grid.Set // beside an ally who would take its blow
}

// exposure is the loss within a mob's reach, with and without a clear line to it.
type exposure struct{ open, hidden loss }

func (m *lossMap) at(c grid.Cell) loss {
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
	lossMaps []lossMap
	health   int
}

func (o *outlook) cost(c grid.Cell) int {
	var sum loss
	for i := range o.lossMaps {
		t := o.lossMaps[i].at(c)
		sum = loss{sum.party + t.party, sum.own + t.own}
	}
	return sum.party + sum.own*sum.own/o.health*pileUp/100
}

// foresee works out the outlook for a party whose first stance is the chooser's.
func (r *raider) foresee(party []stance) outlook {
	me := &party[0]
	guard := slices.IndexFunc(party, func(h stance) bool { return h.ward == me.seat })
	o := outlook{lossMaps: make([]lossMap, len(r.enemies)), health: me.health}
	for i := range r.enemies {
		enemy := &r.enemies[i]
		others, away := r.drawWithout(enemy, party)
		exposed := func(taker *stance, hidden bool) loss {
			weight, cost, damage := enemy.blowAt(me, taker, hidden)
			if weight == 0 {
				return away
			}
			if taker != me {
				damage = 0
			}
			all := others.with(weight, cost)
			return loss{party: all.mean(), own: damage * weight / all.weight}
		}
		m := &o.lossMaps[i]
		*m = lossMap{enemy: enemy, away: away, alone: exposure{exposed(me, false), exposed(me, true)}}
		if guard >= 0 && enemy.Strike.Reach != game.Magic {
			m.shelter = r.Board().Touching(party[guard].cell)
			m.shielded = exposure{exposed(&party[guard], false), exposed(&party[guard], true)}
		}
	}
	return o
}

// drawWithout is the mob's draw without the chooser, and the loss of that.
func (r *raider) drawWithout(enemy *enemy, party []stance) (draw, loss) {
	d := enemy.shrines
	idle := certain // the chance that it finds nobody to attack
	if d.weight > 0 {
		idle = 0
	}
	for i := 1; i < len(party); i++ {
		ally, presence := &party[i], certain
		switch {
		case enemy.Strike.Reach == game.Ranged:
		case !ally.settled:
			presence = strayChance
		case !enemy.Open.Has(ally.cell):
			continue
		}
		hidden := enemy.Strike.Reach == game.Ranged && !enemy.Open.Has(ally.cell)
		if weight, cost, _ := enemy.blowAt(ally, r.shieldOf(ally, party, enemy), hidden); weight > 0 {
			d = d.with(max(1, weight*presence/certain), cost)
			idle = idle * (certain - presence) / certain
		}
	}
	return d, loss{party: d.mean() * (certain - idle) / certain}
}

// shieldOf is who would take a blow aimed at the ally. The chooser, who is
// first, only weighs guarding an ally from beside them, and an ally who is yet
// to move is trusted to stay by their guard.
func (r *raider) shieldOf(ally *stance, party []stance, enemy *enemy) *stance {
	if enemy.Strike.Reach == game.Magic {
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
func (e *enemy) blowAt(aimedAt, taker *stance, hidden bool) (weight, cost, damage int) {
	tempting := e.Strike.Against(aimedAt.Defence, hidden)
	if tempting.Max == 0 {
		return 0, 0, 0
	}
	taken := tempting
	if taker != aimedAt {
		taken = e.Strike.Against(taker.Defence, hidden)
	}
	cost = injury(taken, taker.health, taker.maxHealth)
	if taker.Guarding && e.Strike.Reach == game.Melee && taken.Max < taker.health {
		cost -= e.gain(taker.counter.Against(e.defence, false))
	}
	return e.mob.Appetite(aimedAt.seat, mean(tempting), 0), cost, mean(taken)
}
