package view

import (
	"troubadour/bot/internal/answer"
	"troubadour/game"
)

// The kinds of control for a host's companions, with the fields that each reads.
const (
	GoFirst       Kind = "first"   // Battle, Round, Seat
	TakeCommand   Kind = "command" // Battle; Seat, to be ordered next
	GiveUpCommand Kind = "auto"    // Battle
)

// seatButtons switch between a host's own hero and the companions. They begin
// after the given seat, so that the first few always lead on to the rest.
func (v Voice) seatButtons(t *answer.Table, after game.Seat) (buttons []Button) {
	seats := game.Seat(len(t.State.Heroes))
	for step := range seats {
		if seat := (after+step)%seats + 1; seat != after && t.CanOrder(seat) {
			label := v.say("panel.button.order", with("companion", v.typedName(t, seat.Ref())))
			if seat == t.Seat() {
				label = v.say("panel.button.own_turn")
			}
			buttons = append(buttons, Button{label, Quiet, Control{Kind: TakeTurn, Battle: t.Battle.ID, Seat: seat}})
		}
	}
	return buttons
}

// partyButtons say who goes next. A host who commands picks any hero; one who does not can let a companion go first.
func (d *drafting) partyButtons() []Button {
	v, seats := d.v, d.v.seatButtons(d.Table, d.Acting)
	switch {
	case !d.HasCompanions():
		return d.foldedSeats(seats)
	case d.State.Setup.Commanded || d.WaitsForHost():
		return append(seats, Button{v.say("panel.button.automatic"), Quiet, inBattle(GiveUpCommand, d.Table)})
	}
	command := Button{v.say("panel.button.order_companions"), Quiet, Control{Kind: TakeCommand, Battle: d.Battle.ID, Seat: d.Acting}}
	if d.Acting != d.Seat() {
		return append(seats, command)
	}
	if len(seats) > 0 {
		command.Control.Seat = seats[0].Control.Seat
	}
	return append(each(seats, func(b Button) Button {
		b.Control.Kind, b.Control.Round = GoFirst, d.State.Round
		return Button{v.say("panel.button.first", with("companion", v.typedName(d.Table, b.Control.Seat.Ref()))), Quiet, b.Control}
	}), command)
}

// foldedSeats is one button for a host on their own turn, where companions cannot be made to wait: most never order them.
func (d *drafting) foldedSeats(seats []Button) []Button {
	if len(seats) > 1 && d.Acting == d.Seat() {
		return []Button{{d.v.say("panel.button.order_companions"), Quiet, seats[0].Control}}
	}
	return seats
}
