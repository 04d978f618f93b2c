package orders

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/grid"
)

// ideas are in the order that they are taught, one a turn, each when a battle has it. Their names are stored, and each has a line in the catalogue's tip.toml.
var ideas = []struct {
	idea db.Idea
	met  func(*answer.Table, game.Seat) bool
}{
	{"quarry", func(t *answer.Table, _ game.Seat) bool { return t.State.MobsLeft() > 0 }},
	{"guess", func(t *answer.Table, _ game.Seat) bool { return t.State.Setup.Guess != nil }},
	{"omen", func(t *answer.Table, _ game.Seat) bool { return len(t.State.Omens()) > 0 }},
	{"keg", func(t *answer.Table, _ game.Seat) bool {
		return slices.ContainsFunc(t.State.Fixtures, func(x game.Fixture) bool { return x.Kind == game.Keg && x.Alive() })
	}},
	{"boss", func(t *answer.Table, _ game.Seat) bool {
		return slices.ContainsFunc(t.State.Mobs, func(m game.Mob) bool { return m.Boss && m.Alive() })
	}},
	{"wave", func(t *answer.Table, _ game.Seat) bool { return len(t.State.Arriving()) > 0 }},
	{"water", canDunk},
	{"companions", func(t *answer.Table, seat game.Seat) bool {
		return seat == t.Seat() && t.HasCompanions() && !t.State.Setup.Commanded
	}},
	{"stars", func(t *answer.Table, seat game.Seat) bool { return seat == t.Seat() && t.State.StarsInReach().Won }},
	{"talents", func(t *answer.Table, seat game.Seat) bool {
		f := t.State.Hero(seat)
		return !f.IsCompanion() && len(f.Talents) == 0 && len(t.State.ClassOf(f).TalentsAt(f.Level, nil)) > 0
	}},
}

// canDunk reports whether the hero could put a mob in the water this turn.
func canDunk(t *answer.Table, seat game.Seat) bool {
	s := t.State
	if !s.Traits().Mobs || s.Board().Of(grid.Water).Empty() {
		return false
	}
	shoves := sift.Keep(s.Abilities(seat), func(a *game.Ability) bool { return a.Has(game.PushEffect) || a.Has(game.PullEffect) })
	for _, option := range s.Options(seat) {
		if !slices.ContainsFunc(shoves, func(a *game.Ability) bool { return a.ID == option.Order.Ability }) {
			continue
		}
		for cell := range option.Cells.All() {
			if slices.ContainsFunc(option.From(cell).Effects, func(e game.Effect) bool { return e.Stop == game.ByWater && e.Target.Kind == game.MobRef }) {
				return true
			}
		}
	}
	return false
}

// hasPreamble reports whether the panel has enough to read already: a new level, a stage's story, or how an arena goes.
func hasPreamble(t *answer.Table) bool {
	if slices.ContainsFunc(t.Events, func(e game.Event) bool { return e.Kind == game.Levelled && e.Actor.Seat() == t.Seat() }) {
		return true
	}
	if t.State.Traits().Sealed {
		return t.State.Round == 1
	}
	return t.Battle.Private() && t.Battle.Turn == 1 && t.State.Setup.Stage.Intro != "" && !t.Teaches()
}

// newIdea is the first that the seat's turn has and the viewer has not been taught. The tutorial teaches the first alone.
func newIdea(sc *work.Scope, t *answer.Table, seat game.Seat) db.Idea {
	if !t.State.Setup.Tactical() || hasPreamble(t) {
		return ""
	}
	taught, due := sc.TaughtTo(t.Viewer), ideas
	if t.Teaches() {
		due = ideas[:1]
	}
	for _, i := range due {
		if !slices.Contains(taught, i.idea) && i.met(t, seat) {
			return i.idea
		}
	}
	return ""
}

// learn is for an order that was given from a panel, which keeps its idea on show until then.
func learn(w *work.Work, t *answer.Table, seat game.Seat) {
	if idea := newIdea(w.Scope, t, seat); idea != "" {
		w.Tx.Teach(t.Viewer, idea)
	}
}
