package view

import (
	"cmp"
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

const (
	// goodCells is how many cells the Cell menu offers.
	goodCells = 10
	// forecastCells is how many of the least threatened cells are forecast, to find those.
	forecastCells = 20
)

// cellsFor holds the cells that an order works from as the board stands.
func cellsFor(s *game.State, seat game.Seat, o game.Order) grid.Set {
	for _, option := range s.Options(seat) {
		if sameDeed(option.Order, o) && sameAim(option.Order, o) {
			return option.Cells
		}
	}
	return allCellsFor(s, seat, o)
}

// allCellsFor has more in an arena, where an order can be sealed from anywhere that it might come to work.
func allCellsFor(s *game.State, seat game.Seat, o game.Order) (cells grid.Set) {
	for o.From = range s.Moves(seat).All() {
		if _, err := s.Preview(seat, o); err == nil {
			cells = cells.With(o.From)
		}
	}
	return cells
}

// goodCells offers the safest cells, and always the drafted one and the present one.
func (d *drafting) goodCells() []Entry {
	if !d.drafted() {
		return nil
	}
	cells, always := cellsFor(d.State, d.Acting, d.order).With(d.order.From).Cells(), grid.SetOf(d.order.From, d.hero.Cell)
	slices.SortStableFunc(cells, func(a, b grid.Cell) int {
		return cmp.Or(d.danger.At(a).Damage-d.danger.At(b).Damage, grid.Distance(d.hero.Cell, a)-grid.Distance(d.hero.Cell, b))
	})
	if d.outlook != nil {
		return d.forecastCells(cells, always)
	}
	var entries []Entry
	good := grid.SetOf(cells[:min(len(cells), goodCells)]...)
	if d.State.Setup.Guess != nil {
		good = hidingPlaces(d.State, cells)
	}
	for _, c := range cells {
		if good.Has(c) || always.Has(c) || d.State.Board().At(c) == grid.Hill {
			entries = append(entries, d.cellEntry(c, c.String()))
		}
	}
	return entries
}

// forecastCells offers a cell for each thing that a push could do, too. The cells come least threatened first.
func (d *drafting) forecastCells(cells []grid.Cell, always grid.Set) (entries []Entry) {
	var tried []grid.Cell
	var outcomes []string
	for i, c := range cells {
		if outcome := d.outcomeFrom(c); !slices.Contains(outcomes, outcome) && len(outcomes) < goodCells {
			outcomes, always = append(outcomes, outcome), always.With(c)
		}
		if i < forecastCells || always.Has(c) {
			tried = append(tried, c)
		}
	}
	for i, f := range footings(d.State, d.Acting, d.order, tried) {
		if i < goodCells || always.Has(f.cell) {
			entries = append(entries, d.footingEntry(f, f.cell.String()))
		}
	}
	return entries
}

// outcomeFrom is what the draft would do from a cell, if it is an ability whose direction or area depends on that.
func (d *drafting) outcomeFrom(c grid.Cell) string {
	o, a := d.order, abilityOf(d.State, d.Acting, d.order.Ability)
	if shoves := a.Has(game.PushEffect) || a.Has(game.PullEffect); !a.Line && a.Aim != game.AtSelf && (!shoves || a.Aim != game.AtEnemy) {
		return ""
	}
	o.From = c
	preview, err := d.State.Preview(d.Acting, o)
	return when(err == nil, d.v.gist(d.Table, preview))
}

func (d *drafting) footingEntry(f footing, label string) Entry {
	o := d.order
	o.From = f.cell
	label = details(label, when(f.cell == d.hero.Cell, d.v.say("panel.entry.stay")), d.v.footingLabel(f))
	entry := d.entry(label, details(d.outcomeFrom(f.cell), d.v.footingDetail(f)), o, f.cell == d.order.From)
	entry.Control.Cell = f.cell
	return entry
}

func (d *drafting) cellEntry(c grid.Cell, label string) Entry {
	if d.outlook != nil {
		return d.footingEntry(footingOn(d.State, d.Acting, d.order, d.State.Threats(d.Acting), c), label)
	}
	o, r := d.order, d.danger.At(c)
	o.From = c
	label = details(label, d.v.quarterName(d.State, c), when(c == d.hero.Cell, d.v.say("panel.entry.stay")), when(d.State.Board().At(c) == grid.Hill, d.v.say("panel.entry.hill")), d.v.briefRisk(d.State, r))
	entry := d.entry(label, when(r.Attackers > 0, d.v.risk("risk.detail.", d.State, r)), o, c == d.order.From)
	entry.Control.Cell = c
	return entry
}
