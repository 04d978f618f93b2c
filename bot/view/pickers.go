package view

import (
	"cmp"
	"slices"
	"strconv"

	"troubadour/bot/internal/orders"
	"troubadour/bot/internal/sift"
	"troubadour/game"
	"troubadour/game/grid"
)

// This file has the screens that offer more cells than a menu can hold, by column and then row.

// PickAim is the kind of control that leads to [Voice.AimPicker]. It reads the fields that PickCell does.
const PickAim Kind = "aim"

// CellPicker offers every cell that the drafted order works from, by column and then row.
func (v Voice) CellPicker(p *orders.Panel, column int) Screen {
	if p.Draft.Order.Verb == "" {
		return v.Panel(p, Control{})
	}
	d := v.newDrafting(p)
	anywhere := d.order
	anywhere.From = grid.Cell{}
	all := allCellsFor(p.State, p.Acting, d.order)
	return d.picker(PickCell, all, columnAmong(all, column, d.order.From), d.cellEntry,
		v.say("panel.pick_cell", with("order", plain(v.orderLabel(d.Table, d.Acting, anywhere)))))
}

// aimsAtCell reports whether the draft is of an ability for which the very cell matters, and not only whom it catches.
func (d *drafting) aimsAtCell() bool {
	aim := abilityOf(d.State, d.Acting, d.order.Ability).Aim
	return d.order.Verb == game.Invoke && (aim == game.AtArea || aim == game.AtFloor) && !d.State.IsGuess(d.order.Ability)
}

// AimPicker offers every cell that the drafted ability can be aimed at.
func (v Voice) AimPicker(p *orders.Panel, column int) Screen {
	if p.Draft.Order.Verb == "" {
		return v.Panel(p, Control{})
	}
	d := v.newDrafting(p)
	if !d.aimsAtCell() {
		return v.Panel(p, Control{})
	}
	var all grid.Set
	previews := map[grid.Cell]game.Preview{}
	for at := range d.State.Board().Cells().All() {
		for _, from := range []grid.Cell{cmp.Or(d.Chosen, d.order.From), {}} {
			if preview, err := d.State.Preview(d.Acting, game.Order{Verb: game.Invoke, Ability: d.order.Ability, At: at, From: from}); err == nil {
				all, previews[at] = all.With(at), preview
				break
			}
		}
	}
	row := func(c grid.Cell, label string) Entry {
		return d.entry(details(label, v.gist(d.Table, previews[c])), v.effect(d.Table, d.Acting, previews[c]), previews[c].Order, false)
	}
	aimed, _ := d.State.Piece(d.order.Target)
	return d.picker(PickAim, all, columnAmong(all, column, cmp.Or(d.order.At, aimed.Cell)), row,
		v.say("panel.pick_aim", with("ability", plain(abilityOf(d.State, d.Acting, d.order.Ability).Name))))
}

// columnAmong is the column that was asked for if any of the cells is in it, and otherwise the present cell's.
func columnAmong(cells grid.Set, asked int, present grid.Cell) int {
	if slices.ContainsFunc(cells.Cells(), func(c grid.Cell) bool { return c.Col == asked }) {
		return asked
	}
	return present.Col
}

func (d *drafting) picker(kind Kind, all grid.Set, column int, row func(c grid.Cell, label string) Entry, prompt string) Screen {
	v := d.v
	var columns, rows []Entry
	for col := 1; col <= d.State.Board().Cols(); col++ {
		cells := sift.Keep(all.Cells(), func(c grid.Cell) bool { return c.Col == col })
		if len(cells) == 0 {
			continue
		}
		control := d.control(kind, d.order)
		control.Page = col
		columns = append(columns, Entry{Label: details(cells[0].Column(), v.counted("count.cells", len(cells))), Detail: v.cellList(cells), Chosen: col == column, Control: control})
		if col == column {
			rows = each(cells, func(c grid.Cell) Entry { return row(c, strconv.Itoa(c.Row)) })
		}
	}
	for i := range rows {
		rows[i].Chosen = false // so that the present one can be picked too
	}
	screen := v.screen(v.title(d.Table), prompt)
	screen.Picture = d.picture()
	return screen.withMenu(v.say("panel.menu.column"), columns).withMenu(v.say("panel.menu.row"), rows).withButtons(Button{v.say("panel.button.back"), Quiet, d.control(TakeTurn, d.order)})
}
