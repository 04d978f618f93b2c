package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// tactician weighs one hero's options in a raid that has a forecast. It guesses the worth
// of each, and has the engine play the few that look best through to the end of the mobs' turn.
type tactician struct {
	*game.State // its own copy
	*gauge
	refuges   *refuges
	seat      game.Seat
	hero      *game.Fighter
	abilities []*game.Ability
	lavish    bool // what the hero carries costs nothing to use

	course  game.Course // of the round without the hero
	menaces []menace
	zones   []zone

	targets, kegs, bursts, omens grid.Set

	sketch sketch // room that each reuses
}

// candidate is an option from one of its vantages.
type candidate struct {
	option  *game.Option
	cells   grid.Set
	zone    *zone
	guess   int
	expense int      // what it costs that no position shows
	gambles []gamble // the deaths that its rolls decide
	skipped bool     // another that is much the same stands for it
}

type gamble struct {
	target        game.Ref
	chance, stake int
}

// trial is a candidate that has been played from a cell.
type trial struct {
	*candidate
	order game.Order
	next  *game.State // with the round held; see gauge.hasty
	// worth is that of the position after the mobs' turn, and extra what the order adds to it or takes away.
	worth, extra int
}

func newTactician(s *game.State, g *gauge, r *refuges, seat game.Seat) *tactician {
	t := &tactician{State: s, gauge: g, refuges: r, seat: seat, hero: s.Hero(seat), abilities: s.Abilities(seat)}
	for piece := range s.Pieces() {
		if x := s.Fixture(piece.Ref); x != nil && x.Kind == game.Keg {
			t.kegs, t.bursts = t.kegs.With(x.Cell), t.bursts.Union(s.BurstOf(x))
		} else if g.valueOf(piece.Ref) != nil {
			t.targets = t.targets.With(piece.Cell)
		}
	}
	t.targets = t.targets.Union(t.kegs)
	for _, mark := range s.Omens() {
		t.omens = t.omens.Union(mark.Cells)
	}
	threats := s.Threats(seat)
	if r == nil {
		t.refuges = refugesOf(s, threats, seat)
	}
	t.readMenaces(threats)
	t.drawZones()
	return t
}

func foreseeable(s *game.State) bool { return s.Setup.Tactical() && s.Traits().Mobs }

// weigh gives a choice for each option. Unless all are wanted, it gives only the best.
func (t *tactician) weigh(options []game.Option, all bool) []choice {
	t.hasty = true
	candidates := t.candidates(options, all)
	trials := t.try(candidates)
	if !all {
		trials, candidates = trials[:min(1, len(trials))], nil
	}
	most := min(len(options), len(trials)+len(candidates))
	choices, seen := make([]choice, 0, most), make(map[*game.Option]bool, most)
	worth := 0
	add := func(option *game.Option, cell grid.Cell) {
		if !seen[option] {
			seen[option], choices, worth = true, append(choices, choice{*option, cell, worth}), worth-1
		}
	}
	for i := range trials {
		add(trials[i].option, trials[i].order.From)
	}
	for i := range candidates {
		add(candidates[i].option, t.standIn(candidates[i].zone, candidates[i].cells))
	}
	return choices
}

// candidates lists the options from their vantages, with the best guess first.
func (t *tactician) candidates(options []game.Option, all bool) []*candidate {
	redundant := map[*game.Ability]grid.Set{}
	for _, a := range t.abilities {
		if a.Aim == game.AtFloor {
			redundant[a] = t.redundant(options, a)
		}
	}
	list, vantages := make([]candidate, 0, len(options)+16), make([]grid.Set, 0, maxVantages)
	for i := range options {
		option := &options[i]
		ability := t.abilityOf(option.Order)
		skipped := ability != nil && redundant[ability].Has(option.Order.At)
		if skipped && !all {
			continue
		}
		for _, cells := range t.vantages(vantages, option, ability) {
			c := t.candidateOf(option, ability, cells)
			c.skipped = skipped
			list = append(list, c)
		}
	}
	sorted := make([]*candidate, len(list))
	for i := range list {
		sorted[i] = &list[i]
	}
	slices.SortStableFunc(sorted, func(a, b *candidate) int { return b.guess - a.guess })
	return sorted
}

// abilityOf is nil for an order that uses none.
func (t *tactician) abilityOf(o game.Order) *game.Ability {
	if i := slices.IndexFunc(t.abilities, func(a *game.Ability) bool { return a.ID == o.Ability }); i >= 0 {
		return t.abilities[i]
	}
	return nil
}

func (t *tactician) candidateOf(option *game.Option, a *game.Ability, cells grid.Set) candidate {
	c := candidate{option: option, cells: cells, zone: t.cheapest(cells)}
	preview := t.room.Preview(option, cells.Intersect(c.zone.cells).First())
	if !t.lavish {
		c.expense = expense(preview)
	}
	if a != nil {
		c.expense += a.Rest * restCost * min(t.task.horizon, maxHorizon) / maxHorizon
	}
	if len(preview.Effects) == 0 {
		c.expense += passCost
	}
	k := t.sketchOf(&preview)
	cost := k.cost(c.zone)
	if k.braced || k.ward > 0 || slices.ContainsFunc(k.touched, func(x touch) bool { return x.hush > 0 }) {
		for i := range t.zones {
			if z := &t.zones[i]; !z.cells.Intersect(cells).Empty() {
				if here := k.cost(z); here < cost {
					c.zone, cost = z, here
				}
			}
		}
	}
	c.guess = k.worth - cost - c.expense
	for i := range k.touched {
		if x := &k.touched[i]; x.fatality > 0 && x.fatality < certain && t.valueOf(x.Ref) != nil {
			stake := t.valueOf(x.Ref).finale + t.finishing(x.Ref)
			if x.menace != nil {
				stake += c.zone.share(x.menace)
			}
			c.gambles = append(c.gambles, gamble{x.Ref, x.fatality, stake})
		}
	}
	return c
}

// kind sets apart the orders whose guesses are wrong in different ways.
type kind struct {
	verb    game.Verb
	ability game.AbilityID
	object  game.RefKind
}

// try plays the best guesses, and the best of each kind that may be better than it looks. It lists the best result first.
func (t *tactician) try(candidates []*candidate) []trial {
	trials, kinds := make([]trial, 0, 16), make([]kind, 0, 16)
	var first *candidate // of the plain orders, whose guesses are the most sure
	for _, c := range candidates {
		o := &c.option.Order
		k, tried := kind{o.Verb, o.Ability, o.Object.Kind}, 0
		for _, other := range kinds {
			if other == k {
				tried++
			}
		}
		// What a hero carries is tried besides the rest, so that a full pack changes no other choice.
		carried := k.object == game.CarriedRef
		margin, quota := plainMargin, plainTrials
		switch {
		case o.Verb == game.Invoke || o.Verb == game.Defend:
			margin, quota = subtleMargin, subtleTrials
		case first == nil && !carried:
			first = c
		}
		if c.skipped || tried >= quota || first != nil && c.guess < first.guess-margin/(1+tried) {
			continue
		}
		kinds, trials = append(kinds, k), t.played(trials, c, t.standIn(c.zone, c.cells))
	}
	byWorth := func(a, b trial) int { return b.worth + b.extra - a.worth - a.extra }
	slices.SortStableFunc(trials, byWorth)
	if i := slices.IndexFunc(trials, func(x trial) bool { return x.order.Object.Kind != game.CarriedRef }); i >= 0 {
		trials = t.elsewhere(trials, trials[i].candidate)
		slices.SortStableFunc(trials, byWorth)
	}
	return trials
}

// elsewhere tries a candidate in the next cheapest zones.
func (t *tactician) elsewhere(trials []trial, c *candidate) []trial {
	left := otherZones
	for i := 0; i < len(t.zones) && left > 0; i++ {
		if z := &t.zones[i]; z != c.zone && !z.cells.Intersect(c.cells).Empty() && z.cost <= c.zone.cost+plainMargin {
			trials, left = t.played(trials, c, t.standIn(z, c.cells)), left-1
		}
	}
	return trials
}

func (t *tactician) played(trials []trial, c *candidate, from grid.Cell) []trial {
	x := trial{candidate: c, order: c.option.Order, extra: -c.expense}
	x.order.From = from
	next, err := t.play(t.State, game.Action{Kind: game.DoOrder, Seat: t.seat, Order: x.order, Held: true})
	if err != nil {
		return trials
	}
	course := t.refuges.foresee(next, 0, &t.room)
	x.next, x.worth = next, t.courseWorth(&course)+dodged(next, &course)
	// In a plan, a later order can make up for a roll.
	followed := t.aim != nil && len(c.gambles) > 0 && len(next.Pending()) > 0
	for _, g := range c.gambles {
		switch dead := *healthOf(next, g.target) == 0; {
		case dead && followed:
			x.extra -= min(g.stake, t.task.blow*2) * (certain - g.chance) / certain
		case dead:
			x.extra -= g.stake * (certain - g.chance) / certain
		case !followed:
			x.extra += g.stake * g.chance / certain
		}
	}
	return append(trials, x)
}
