package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// raider weighs one hero's options in a raid.
type raider struct {
	*game.State
	seat  game.Seat
	task  task
	party []stance // the living, with the chooser first
	foes  []foe

	// The outlook if the order changes no stance, and its cost on each cell.
	usual outlook
	costs grid.Map[int]
}

func newRaider(s *game.State, seat game.Seat) *raider {
	r := &raider{State: s, seat: seat, party: make([]stance, 1, len(s.Heroes))}
	r.party[0] = stanceOf(s, seat)
	armour := r.party[0].open
	for other, f := range s.Seats() {
		if other != seat && f.Alive() {
			r.party = append(r.party, stanceOf(s, other))
			armour += f.Outfit.AC
		}
	}
	threats := s.Threats(seat)
	armour /= len(r.party)
	volley := 0
	for _, threat := range threats {
		volley += bite(threat.Strike, armour)
	}
	r.task = taskOf(s, volley)
	r.foes = make([]foe, len(threats))
	for i, threat := range threats {
		r.foes[i] = r.foeOf(threat, armour)
	}
	r.usual = r.foresee(r.party)
	for c := range s.Moves(seat).All() {
		r.costs.Put(c, r.usual.cost(c)+r.stir(c))
	}
	return r
}

// stir is a small cost for moving, so that of equal cells a hero takes the nearest.
func (r *raider) stir(c grid.Cell) int { return grid.Distance(r.party[0].cell, c) }

func (r *raider) judge(option game.Option) choice {
	var best choice
	preview := option.From(r.vantage(option))
	switch {
	case len(preview.Hits) > 0:
		best = r.judgeHarm(option, preview.Hits)
	case preview.Healing > 0:
		best = r.judgeHealing(option, preview.Healing)
	case option.Order.Verb == game.Defend:
		best = r.judgeGuard(option)
	default:
		best = r.judgeHarm(option, nil)
		best.worth -= passCost
	}
	best.worth -= expense(preview) + preview.Mana*manaWorth*min(r.task.horizon, maxHorizon)/10_000
	return best
}

// vantage is a cell from which a preview shows all that the option could hit.
func (r *raider) vantage(option game.Option) grid.Cell {
	if target, found := r.Piece(option.Order.Target); found {
		return target.Cell
	}
	if !option.Order.At.IsZero() {
		return option.Order.At
	}
	return option.Cells.First()
}

// effect is what an order does to one enemy.
type effect struct {
	from     grid.Set // where the hero must stand for it
	gain     int
	fatality int
	menace   *menace // nil for a totem
}

func (r *raider) judgeHarm(option game.Option, hits []game.Forecast) choice {
	effects := make([]effect, 0, 4)
	for _, hit := range hits {
		e := r.effectOf(hit)
		if len(hits) == 1 {
			e.from = option.Cells
		}
		effects = append(effects, e)
	}
	best := choice{option: option}
	for c := range option.Cells.All() {
		worth := -r.costs.At(c)
		for i := range effects {
			if e := &effects[i]; e.from.Has(c) {
				worth += e.gain
				if e.fatality > 0 && e.menace != nil {
					worth += max(0, e.menace.at(c).party) * e.fatality / certain
				}
			}
		}
		best.consider(c, worth)
	}
	return best
}

func (r *raider) effectOf(hit game.Forecast) effect {
	e := effect{fatality: fatality(hit.Damage, hit.Health)}
	if totem := r.Fixture(hit.Target); totem != nil {
		p := r.task.prizeFor(hit.Health, 0, r.Setup.Stage.Goal == game.Destroy)
		e.from, e.gain = r.Board().Sight(totem.Cell), p.gain(hit.Damage)
		return e
	}
	e.menace = &r.usual.menaces[slices.IndexFunc(r.foes, func(f foe) bool { return f.Source == hit.Target })]
	e.from, e.gain = r.Board().Sight(e.menace.mob.Cell), e.menace.gain(hit.Damage)
	return e
}

func (r *raider) judgeHealing(option game.Option, healing int) choice {
	patient, party := patientOf(option.Order, r.seat), slices.Clone(r.party)
	party[slices.IndexFunc(party, func(h stance) bool { return h.seat == patient })].health += healing
	best := r.judgeStances(option, party, 100)
	best.worth += recovery(r.Hero(patient), healing) * healWorth / 100
	return best
}

func (r *raider) judgeGuard(option game.Option) choice {
	party := slices.Clone(r.party)
	me := &party[0]
	me.open += r.StatsOf(r.Hero(r.seat)).DEF
	me.hidden, me.guarding, me.ward = me.open, true, option.Order.Target.Seat()
	best := r.judgeStances(option, party, guardTrust)
	if me.ward != 0 {
		best.worth-- // name an ally only if it helps them
	}
	return best
}

// judgeStances finds the best cell for an order that changes the party's stances,
// believing the given percentage of the difference that it makes.
func (r *raider) judgeStances(option game.Option, party []stance, trust int) choice {
	best, o := choice{option: option}, r.foresee(party)
	for c := range option.Cells.All() {
		best.consider(c, -(trust*(o.cost(c)+r.stir(c))+(100-trust)*r.costs.At(c))/100)
	}
	return best
}
