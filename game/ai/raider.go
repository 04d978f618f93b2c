package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// raider weighs one hero's options in a raid that has no forecast.
type raider struct {
	*game.State
	seat    game.Seat
	task    task
	party   []stance // the living, with the chooser first
	enemies []enemy

	// The outlook if the order changes no stance, and its cost on each cell.
	usual outlook
	costs grid.Map[int]

	blows []blow // room that each appraisal reuses
}

func newRaider(s *game.State, seat game.Seat) *raider {
	r := &raider{State: s, seat: seat, party: make([]stance, 1, len(s.Heroes))}
	r.party[0] = stanceOf(s, seat)
	for other, f := range s.Seats() {
		if other != seat && f.Alive() {
			r.party = append(r.party, stanceOf(s, other))
		}
	}
	threats, usual := s.Threats(seat), averageDefence(r.party)
	mobDamage := 0
	for _, threat := range threats {
		mobDamage += usualDamage(threat.Strike, usual)
	}
	r.task = taskOf(s, mobDamage)
	r.enemies = make([]enemy, len(threats))
	for i, threat := range threats {
		r.enemies[i] = r.enemyOf(threat, usual)
	}
	r.usual = r.foresee(r.party)
	for c := range s.Moves(seat).All() {
		r.costs.Put(c, r.usual.cost(c)+r.moveCost(c))
	}
	return r
}

// averageDefence is that of the party's usual member, with no guard up.
func averageDefence(party []stance) (d game.Defence) {
	for i := range party {
		d.Armour += party[i].Armour
	}
	d.Armour /= len(party)
	return d
}

// moveCost is a small cost for moving, so that of equal cells a hero takes the nearest.
func (r *raider) moveCost(c grid.Cell) int { return grid.Distance(r.party[0].cell, c) }

func (r *raider) judge(option game.Option) choice {
	preview := option.From(r.previewCell(option))
	a := appraisal{blows: r.blows[:0], trust: 100}
	for _, e := range preview.Effects {
		r.appraise(&a, e)
	}
	if len(preview.Effects) == 0 {
		a.worth -= passCost
	}
	if r.blows = a.blows; len(a.blows) == 1 {
		a.blows[0].from = option.Cells
	}
	best := r.bestCell(option, &a)
	best.worth += a.worth - expense(preview) - preview.Mana*manaWorth*min(r.task.horizon, maxHorizon)/10_000
	return best
}

// bestCell weighs the order's blows, and the mobs' turn after it, from each of its cells.
func (r *raider) bestCell(option game.Option, a *appraisal) choice {
	best, blows := choice{option: option}, a.blows
	var altered *outlook
	if a.party != nil {
		altered = new(r.foresee(a.party))
	}
	for c := range option.Cells.All() {
		worth := -r.costs.At(c)
		if altered != nil {
			worth = ((100-a.trust)*worth - a.trust*(altered.cost(c)+r.moveCost(c))) / 100
		}
		for i := range blows {
			if b := &blows[i]; b.from.Has(c) {
				worth += b.gain
				if b.fatality > 0 && b.lossMap != nil {
					worth += max(0, b.lossMap.at(c).party) * b.fatality / certain
				}
			}
		}
		best.consider(c, worth)
	}
	return best
}

// alter gives a hero's stance in the appraisal's own copy of the party.
func (r *raider) alter(a *appraisal, seat game.Seat) *stance {
	if a.party == nil {
		a.party = slices.Clone(r.party)
	}
	return &a.party[slices.IndexFunc(a.party, func(h stance) bool { return h.seat == seat })]
}

// previewCell is a cell from which a preview shows all that the option could hit.
func (r *raider) previewCell(option game.Option) grid.Cell {
	if target, found := r.Piece(option.Order.Target); found {
		return target.Cell
	}
	if !option.Order.At.IsZero() {
		return option.Order.At
	}
	return option.Cells.First()
}

// blow is what an order's damage to one enemy is worth.
type blow struct {
	from     grid.Set // where the hero must stand for it
	gain     int
	fatality int
	lossMap  *lossMap // nil for a totem
}

func (r *raider) blowOf(hit game.Effect) blow {
	b := blow{fatality: fatality(hit.Amount, hit.Health)}
	if totem := r.Fixture(hit.Target); totem != nil {
		value := r.task.killValueOf(hit.Health, 0, r.Setup.Stage.Goal == game.Destroy)
		b.from, b.gain = r.Board().Sight(totem.Cell), value.gain(hit.Amount)
		return b
	}
	b.lossMap = &r.usual.lossMaps[slices.IndexFunc(r.enemies, func(e enemy) bool { return e.Source == hit.Target })]
	b.from, b.gain = r.Board().Sight(b.lossMap.mob.Cell), b.lossMap.gain(hit.Amount)
	return b
}
