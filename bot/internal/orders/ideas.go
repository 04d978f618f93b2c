package orders

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/grid"
)

// ideas are in the order that they are taught, one a turn, each when a battle has it. Their names are stored, and each has a line in the catalogue's tip.toml.
var ideas = []struct {
	idea db.Idea
	met  func(*game.State, game.Seat) bool
}{
	{"quarry", func(s *game.State, _ game.Seat) bool { return s.MobsLeft() > 0 }},
	{"guess", func(s *game.State, _ game.Seat) bool { return s.Setup.Guess != nil }},
	{"omen", func(s *game.State, _ game.Seat) bool { return len(s.Omens()) > 0 }},
	{"keg", func(s *game.State, _ game.Seat) bool {
		return slices.ContainsFunc(s.Fixtures, func(x game.Fixture) bool { return x.Kind == game.Keg && x.Alive() })
	}},
	{"boss", func(s *game.State, _ game.Seat) bool {
		return slices.ContainsFunc(s.Mobs, func(m game.Mob) bool { return m.Boss && m.Alive() })
	}},
	{"wave", func(s *game.State, _ game.Seat) bool { return len(s.Arriving()) > 0 }},
	{"water", func(s *game.State, seat game.Seat) bool {
		return s.Traits().Mobs && !s.Board().Of(grid.Water).Empty() &&
			slices.ContainsFunc(s.Abilities(seat), func(a *game.Ability) bool { return a.Has(game.PushEffect) || a.Has(game.PullEffect) })
	}},
	{"stars", func(s *game.State, _ game.Seat) bool { return s.StarsInReach().Won }},
	{"talents", func(s *game.State, seat game.Seat) bool {
		f := s.Hero(seat)
		return !f.IsCompanion() && len(f.Talents) == 0 && len(s.ClassOf(f).TalentsAt(f.Level, nil)) > 0
	}},
}

// newIdea is the first that the seat's turn has and the viewer has not been taught. The tutorial teaches the first alone.
func newIdea(sc *work.Scope, t *answer.Table, seat game.Seat) db.Idea {
	if !t.State.Setup.Tactical() {
		return ""
	}
	taught, due := sc.TaughtTo(t.Viewer), ideas
	if t.Teaches() {
		due = ideas[:1]
	}
	for _, i := range due {
		if !slices.Contains(taught, i.idea) && i.met(t.State, seat) {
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
