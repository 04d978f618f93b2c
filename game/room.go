package game

import "troubadour/game/grid"

// Room is memory for one forecast after another, for a caller who makes many and keeps none:
// what it gives is good only until its next use. The zero Room is ready, for one goroutine.
type Room struct {
	turn        turn
	state       State
	sight       foresight
	objects     []Object
	next        State
	nextObjects []Object
}

// Preview is [Option.From], without the deprecated fields.
func (r *Room) Preview(o *Option, from grid.Cell) Preview {
	preview := Preview{Order: o.plan.order, Mana: o.plan.mana, Effects: o.state.forecast(o.plan, from, r)}
	preview.Order.From = from
	return preview
}

// Likeliest is [State.Likeliest].
func (r *Room) Likeliest(s *State) Course {
	if !s.foreseeable() {
		return Course{}
	}
	return r.foresee(s, nil, nil)
}

// Next is [Apply] without the events. Its state outlasts forecasts, until Next is called again.
func (r *Room) Next(s *State, a Action) (*State, error) {
	r.nextObjects = r.next.copyFrom(s, r.nextObjects[:0])
	if err := (&turn{State: &r.next, mute: true}).apply(a); err != nil {
		return nil, err
	}
	return &r.next, nil
}

// forecastOn begins a turn that is only forecast, on a copy of the state.
func (r *Room) forecastOn(s *State) *turn {
	old := &r.sight
	r.sight = foresight{Course: Course{Doubts: old.Doubts[:0], Order: old.Order[:0], Steps: old.Steps[:0]}, slack: old.slack[:0], effects: old.effects[:0]}
	r.objects = r.state.copyFrom(s, r.objects[:0])
	r.turn = turn{State: &r.state, sight: &r.sight}
	return &r.turn
}
