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

func (d *drafting) leads() bool { return d.State.Setup.Commanded || d.WaitsForHost() }

// partyButtons say who goes next, in one line of a phone. A host who leads picks any hero; one who does not can let a companion go first.
func (d *drafting) partyButtons() []Button {
	v, goesFirst := d.v, d.HasCompanions() && !d.leads() && d.Acting == d.Seat()
	buttons := each(v.seatButtons(d.Table, d.Acting), func(b Button) Button {
		if b.Label = v.typedName(d.Table, b.Control.Seat.Ref()); goesFirst {
			b.Label, b.Control.Kind, b.Control.Round = v.say("panel.button.first", with("companion", b.Label)), GoFirst, d.State.Round
		}
		return b
	})
	if d.HasCompanions() && d.leads() {
		return append(buttons, Button{v.say("panel.button.automatic"), Quiet, inBattle(GiveUpCommand, d.Table)})
	}
	return buttons
}

// leadButtons has the one that puts the companions under the host's orders, if they are not.
func (d *drafting) leadButtons() []Button {
	if !d.HasCompanions() || d.leads() {
		return nil
	}
	next := d.Acting
	if seats := d.v.seatButtons(d.Table, d.Acting); next == d.Seat() && len(seats) > 0 {
		next = seats[0].Control.Seat
	}
	return []Button{{d.v.say("panel.button.lead"), Quiet, Control{Kind: TakeCommand, Battle: d.Battle.ID, Seat: next}}}
}

// foldedSeats is one button for a host on their own turn, where companions cannot be made to wait: most never order them.
func (d *drafting) foldedSeats() []Button {
	seats := d.v.seatButtons(d.Table, d.Acting)
	if len(seats) > 1 && d.Acting == d.Seat() {
		return []Button{{d.v.say("panel.button.order_companions"), Quiet, seats[0].Control}}
	}
	return seats
}
