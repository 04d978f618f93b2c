package view

import (
	"fmt"

	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/game/grid"
)

// recapRoom is how many bytes of a message may go to telling what has happened.
const recapRoom = 1100

// Outdated explains why a confirm button led to a panel and not to a turn.
const Outdated = "⚠️ That order was not played, as the battle has moved on since it was offered. Here is how things stand."

// Panel is the private screen on which a turn is taken. Paging says which of
// its menus has been paged, if any.
func Panel(p *service.Panel, paging Control) Screen {
	switch {
	case p.State.Phase == game.Lobby:
		return lobby(p.Table, nil)
	case p.Acting == 0:
		return idlePanel(p)
	}
	d := newDrafting(p)
	screen := Screen{Text: joinLines(title(p.Table), recap(p), briefing(p.Table)), Footer: d.footer(), Picture: d.picture()}
	screen = screen.
		withMenu("Action", d.paged(d.actions(), actionMenu, paging)).
		withMenu("Target", d.paged(d.targets(), targetMenu, paging)).
		withMenu("Amount", d.amounts()).
		withMenu("Cell", d.goodCells())
	return screen.withButtons(d.buttons()...)
}

func recap(p *service.Panel) string {
	var lines []string
	for _, turn := range p.Recap {
		lines = append(lines, narrate(turn, turn.Events)...)
	}
	return joinLines(lastLines(lines, recapRoom)...)
}

// briefing is the round's lesson on a teaching stage, and otherwise the goal.
func briefing(t *service.Table) string {
	if lessons := t.State.Setup.Stage.Lessons; t.State.Round <= len(lessons) {
		return joinLines(when(t.State.Round == 1, intro(t)), "🎓 **"+plain(lessons[t.State.Round-1])+"**")
	}
	return sentences(goal(t), nextWave(t))
}

// idlePanel is for a player who has no order to give.
func idlePanel(p *service.Panel) Screen {
	f := p.State.Hero(p.Seat())
	screen := Screen{Text: joinLines(title(p.Table), recap(p)), Footer: waiting(p.Table), Picture: picture(p.Table)}
	switch {
	case p.State.Phase == game.Over:
		return screen.withButtons(onwardButtons(p.Table)...)
	case !f.Alive():
		screen.Footer = joinLines("You have fallen. The battle goes on, and you are free to start another.", screen.Footer)
	case f.Acted:
		screen.Footer = joinLines("You have acted this round.", screen.Footer)
	}
	return screen.withButtons(append(seatButtons(p), Button{"Refresh", Quiet, inBattle(TakeTurn, p.Table)}, hubButton())...)
}

// seatButtons switch the panel between a host's own hero and the companions.
func seatButtons(p *service.Panel) (buttons []Button) {
	for seat := range p.State.Seats() {
		if seat != p.Acting && p.CanOrder(seat) {
			buttons = append(buttons, Button{"Order " + p.Name(seat.Ref()), Quiet, Control{Kind: TakeTurn, Battle: p.Battle.ID, Seat: seat}})
		}
	}
	return buttons
}

// drafting is a panel on which an order can be given.
type drafting struct {
	*service.Panel
	hero   *game.Fighter
	order  game.Order
	danger *game.Danger
	cells  grid.Set // that the order works from
}

func newDrafting(p *service.Panel) *drafting {
	d := &drafting{Panel: p, hero: p.State.Hero(p.Acting), order: p.Draft.Order, danger: p.State.Danger(p.Acting)}
	d.cells = cellsFor(p.State, p.Acting, d.order)
	return d
}

func cellsFor(s *game.State, seat game.Seat, o game.Order) (cells grid.Set) {
	for _, option := range s.Options(seat) {
		if sameDeed(option.Order, o) && sameAim(option.Order, o) && s.Mode() == game.Raid {
			return option.Cells
		}
	}
	// A sealed order can be given from anywhere that it might come to work.
	for o.From = range s.Moves(seat).All() {
		if _, err := s.Preview(seat, o); err == nil {
			cells = cells.With(o.From)
		}
	}
	return cells
}

func sameDeed(a, b game.Order) bool {
	return a.Verb == b.Verb && a.Spell == b.Spell && a.Object == b.Object
}

func sameAim(a, b game.Order) bool { return a.Target == b.Target && a.At == b.At }

func (d *drafting) picture() *Picture {
	p := dangerPicture(d.Table, d.Acting)
	p.Scene.Best = []grid.Cell{d.order.From}
	return p
}

func (d *drafting) footer() string {
	f, s := d.hero, d.State
	vitals := details("**"+name(d.Table, d.Acting.Ref())+"** at "+f.Cell.String(),
		fmt.Sprintf("❤️ %d/%d", f.Health, f.MaxHealth()), fmt.Sprintf("🔷 %d/%d mana", f.Mana, s.StatsOf(f).INT))
	offer := fmt.Sprintf("👉 **%s**: %s. There, %s.", plain(orderLabel(d.Table, d.Acting, d.order)),
		plain(effect(d.Table, d.Acting, d.Draft)), risk(s, d.danger.At(d.order.From)))
	return joinLines(vitals, when(f.Acted, "🔒 Sealed for now: "+plain(orderLabel(d.Table, d.Acting, f.Sealed))+"."), offer,
		when(!d.Deadline.IsZero(), "-# Deadline "+relative(d.Deadline)))
}

func (d *drafting) control(kind Kind, o game.Order) Control {
	return Control{Kind: kind, Battle: d.Battle.ID, Seat: d.Acting, Order: o}
}

func (d *drafting) buttons() []Button {
	buttons := []Button{
		{orderLabel(d.Table, d.Acting, d.order), Go, confirm(d.Table, d.Acting, d.Draft)},
		{"Other cell", Quiet, d.control(PickCell, d.order)},
		{"As text", Quiet, inBattle(ShowWords, d.Table)},
	}
	switch {
	case d.Battle.Stage == service.TutorialStage:
		buttons = append(buttons, Button{"Skip tutorial", Quiet, Control{Kind: SkipTutorial}})
	case d.State.Mode() == game.Arena && len(d.Shared(d.Acting)) > 0:
		buttons = append(buttons, leaveSharedButton(d.Table))
	}
	return append(buttons, seatButtons(d.Panel)...)
}

// CellPicker offers every cell that the drafted order works from, by column and then row.
func CellPicker(p *service.Panel, column int) Screen {
	if p.Acting == 0 {
		return Panel(p, Control{})
	}
	d := newDrafting(p)
	if d.cells.Least(func(c grid.Cell) int { return max(c.Col-column, column-c.Col) }).First().Col != column {
		column = d.order.From.Col
	}
	var columns, rows []Entry
	for col := 1; col <= d.State.Board().Cols(); col++ {
		var cells []grid.Cell
		for c := range d.cells.All() {
			if c.Col == col {
				cells = append(cells, c)
			}
		}
		if len(cells) == 0 {
			continue
		}
		control := d.control(PickCell, d.order)
		control.Page = col
		columns = append(columns, Entry{Label: cells[0].Column(), Detail: cellList(cells), Chosen: col == column, Control: control})
		if col == column {
			rows = each(cells, func(c grid.Cell) Entry { return d.cellEntry(c, fmt.Sprintf("%d%s%s", c.Row, dot, c)) })
		}
	}
	for i := range rows {
		rows[i].Chosen = false // so that the present one can be picked too
	}
	anywhere := d.order
	anywhere.From = grid.Cell{}
	screen := say(title(d.Table), "Pick a column, then a row. These are all the cells for **"+plain(orderLabel(d.Table, d.Acting, anywhere))+"**.")
	screen.Picture = d.picture()
	return screen.withMenu("Column", columns).withMenu("Row", rows).withButtons(Button{"Back", Quiet, d.control(TakeTurn, d.order)})
}
