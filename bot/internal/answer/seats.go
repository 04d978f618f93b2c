package answer

import (
	"slices"

	"troubadour/bot/internal/sift"
	"troubadour/game"
)

// WaitsForHost reports whether all that the round waits for is the host's orders to the companions.
func (t *Table) WaitsForHost() bool {
	s := t.State
	return s.Setup.Tactical() && len(s.Pending()) > 0 && len(s.Awaited()) == 0 && !s.Deserted()
}

// Led lists the companions who wait for the viewer's orders.
func (t *Table) Led() []game.Seat {
	waiting := t.State.Commanded()
	if t.WaitsForHost() {
		waiting = t.State.Pending()
	}
	return sift.Keep(waiting, func(seat game.Seat) bool { return seat != t.Seat() && t.CanOrder(seat) })
}

// Wanted reports whether the round waits for an order from the viewer, to their own hero or to a companion.
func (t *Table) Wanted() bool { return t.Awaits() || len(t.Led()) > 0 }

// Actor is the hero whom the viewer's next order is for: their own, unless only companions wait for one.
func (t *Table) Actor() game.Seat {
	if t.addressed != 0 {
		return t.addressed
	}
	if led := t.Led(); len(led) > 0 && !t.Awaits() {
		return led[0]
	}
	return t.Seat()
}

// ActorAfter goes round the seats from one that has just been ordered.
func (t *Table) ActorAfter(ordered game.Seat) game.Seat {
	waiting := t.Led()
	if t.Awaits() {
		waiting = append(waiting, t.Seat())
	}
	if later := sift.Keep(waiting, func(seat game.Seat) bool { return seat > ordered }); len(later) > 0 {
		return slices.Min(later)
	}
	return t.Actor()
}

// Unaided reports whether the battle is one in which no order is suggested.
func (t *Table) Unaided() bool {
	return t.State.Setup.Difficulty == game.Heroic || t.State.Setup.Puzzle != nil
}

// HasCompanions reports whether the viewer hosts living companions, who may either be commanded or act by themselves.
func (t *Table) HasCompanions() bool {
	s := t.State
	return s.Setup.Tactical() && s.Traits().Companions && s.Phase == game.Playing &&
		slices.ContainsFunc(s.Living(), func(seat game.Seat) bool { return seat != t.Seat() && t.commands(seat) })
}
