package view

import (
	"fmt"
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// The menus of a panel that can run to several pages.
const (
	actionMenu = "a"
	targetMenu = "t"
)

// goodCells is how many cells the Cell menu offers.
const goodCells = 10

func (d *drafting) entry(label, detail string, o game.Order, chosen bool) Entry {
	return Entry{Label: label, Detail: detail, Chosen: chosen, Control: d.control(TakeTurn, o)}
}

// paged cuts a long menu to the page that was asked for, or that holds the chosen entry.
func (d *drafting) paged(entries []Entry, menu string, paging Control) []Entry {
	const size = menuSize - 1
	if len(entries) <= menuSize {
		return entries
	}
	number := slices.IndexFunc(entries, func(e Entry) bool { return e.Chosen }) / size
	if paging.Word == menu {
		number = paging.Page
	}
	part, shown, pages := page(entries, number, size)
	more := d.entry("More…", fmt.Sprintf("Page %d of %d", shown+1, pages), d.order, false)
	more.Control.Word, more.Control.Page = menu, (shown+1)%pages
	return append(slices.Clone(part), more)
}

var verbOrder = []game.Verb{game.Attack, game.Cast, game.Heal, game.Defend, game.Use, game.Pass}

// actions offers each deed once, aimed at its best target. Objects that are exactly alike count as one.
func (d *drafting) actions() (entries []Entry) {
	best := []game.Preview{d.Draft}
	for _, p := range d.Ranked {
		if !slices.ContainsFunc(best, func(b game.Preview) bool { return d.alike(b.Order, p.Order) }) {
			best = append(best, p)
		}
	}
	slices.SortStableFunc(best, func(a, b game.Preview) int { return d.menuPlace(a.Order) - d.menuPlace(b.Order) })
	for _, p := range best {
		entries = append(entries, d.entry(deed(d.Table, d.Acting, p.Order), effect(d.Table, d.Acting, p), p.Order, sameDeed(p.Order, d.order)))
	}
	return entries
}

// menuPlace keeps each deed where it was last time, whichever is best now.
func (d *drafting) menuPlace(o game.Order) int {
	const room = 1000
	spell := slices.IndexFunc(d.State.ClassOf(d.hero).Spells, func(s game.Spell) bool { return s.ID == o.Spell })
	object := slices.IndexFunc(d.hero.Objects, func(carried game.Object) bool { return carried.ID.Ref() == o.Object })
	return room*slices.Index(verbOrder, o.Verb) + spell + object
}

func (d *drafting) alike(a, b game.Order) bool {
	if a.Object.Kind != game.CarriedRef || b.Object.Kind != game.CarriedRef {
		return sameDeed(a, b)
	}
	x, y := objectOf(d.State, d.Acting, a.Object), objectOf(d.State, d.Acting, b.Object)
	x.ID = y.ID
	return x == y
}

// targets offers what the drafted deed can be aimed at, best first. Then comes
// everyone else, each with the best deed for them, so that any is one tap away.
func (d *drafting) targets() (entries []Entry) {
	var offered []game.Order
	offer := func(p game.Preview) {
		o := p.Order
		if slices.ContainsFunc(offered, func(other game.Order) bool { return sameAim(other, o) }) {
			return
		}
		offered = append(offered, o)
		label, detail := d.aimLabel(o), effect(d.Table, d.Acting, p)
		if !sameDeed(o, d.order) {
			detail = deed(d.Table, d.Acting, o) + ": " + detail
		}
		entries = append(entries, d.entry(label, detail, o, sameDeed(o, d.order) && sameAim(o, d.order)))
	}
	aimed := func(o game.Order) bool { return !o.Target.IsZero() || !o.At.IsZero() || o.Verb == game.Defend }
	for _, p := range d.Ranked {
		if sameDeed(p.Order, d.order) && aimed(p.Order) {
			offer(p)
		}
	}
	for _, p := range d.Ranked {
		if !p.Order.Target.IsZero() && p.Order.Object.IsZero() {
			offer(p)
		}
	}
	return entries
}

func (d *drafting) aimLabel(o game.Order) string {
	piece, aimed := d.State.Piece(o.Target)
	switch {
	case aimed:
		return details(d.Label(piece), fmt.Sprintf("%d health", piece.Health))
	case !o.At.IsZero():
		return "Around " + o.At.String()
	}
	return "Nobody else"
}

// amounts offers parts of what a potion or fountain could give.
func (d *drafting) amounts() (entries []Entry) {
	whole := d.order
	whole.Amount = 0
	all, err := d.State.Preview(d.Acting, whole)
	if err != nil || d.order.Verb != game.Use || all.Healing == 0 {
		return nil
	}
	entries = []Entry{d.entry(fmt.Sprintf("As much as you can: %d", all.Healing), "", whole, d.order.Amount == 0)}
	for _, amount := range []int{750, 500, 400, 300, 200, 100, 50} {
		if part := whole; amount < all.Healing {
			part.Amount = amount
			entries = append(entries, d.entry(fmt.Sprint(amount), "", part, d.order.Amount == amount))
		}
	}
	return entries
}

// goodCells offers the drafted cell, the present one, and then the safest.
func (d *drafting) goodCells() []Entry {
	first := grid.SetOf(d.order.From, d.hero.Cell).Intersect(d.cells)
	cells := slices.Concat(first.Cells(), d.State.Safest(d.Acting, d.cells.Minus(first)))
	return each(cells[:min(len(cells), goodCells)], func(c grid.Cell) Entry { return d.cellEntry(c, c.String()) })
}

func (d *drafting) cellEntry(c grid.Cell, label string) Entry {
	o := d.order
	o.From = c
	label = details(label, when(c == d.hero.Cell, "stay"), when(d.State.Board().At(c) == grid.Hill, "hill"))
	return d.entry(label, capital(risk(d.State, d.danger.At(c))), o, c == d.order.From)
}
