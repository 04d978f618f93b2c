package puzzle

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

const (
	beamWidth = 4
	// fewCells is a choice of cells that a player can look through: those around one piece.
	fewCells  = 8
	killWorth = 10_000
)

// solver looks for the orders that meet a task within one round.
type solver struct {
	task      game.Task
	exact     bool
	abilities bool
}

// line is some of a round's orders, and where they lead with the round held open.
type line struct {
	*game.State
	orders []game.Action
	worth  int
}

func (v solver) met(s *game.State) bool {
	if v.task.Kind == game.SlayTarget {
		return s.Mob(v.task.Target).Health == 0
	}
	return s.Deeds.Kills >= v.task.Count
}

// worth counts kills and then how near the other mobs are to death, or only the target's health.
func (v solver) worth(s *game.State) (worth int) {
	if v.task.Kind == game.SlayTarget {
		return -s.Mob(v.task.Target).Health
	}
	for _, m := range s.Mobs {
		if m.Health > 0 {
			worth += killWorth / 2 * 200 / (200 + m.Health)
		}
	}
	return worth + s.Deeds.Kills*killWorth
}

// promise adds to a line's worth what it has set up for the heroes who are yet to act.
func (v solver) promise(l line) int {
	worth := l.worth
	for _, ref := range livingMobs(l.State) {
		switch exposed := l.StatusOf(ref).Exposed * len(l.Pending()); {
		case v.task.Kind == game.SlayCount:
			worth += exposed * 5
		case ref == v.task.Target:
			worth += exposed * 2
		}
	}
	return worth
}

// search is a beam search over the heroes in any order.
func (v solver) search(s *game.State) line {
	best := line{State: s, worth: v.worth(s)}
	for beam := []line{best}; len(beam) > 0 && !v.met(best.State); {
		var next []line
		for _, l := range beam {
			for _, seat := range l.Pending() {
				next = append(next, v.extend(l, seat)...)
			}
		}
		for _, l := range next {
			if l.worth > best.worth {
				best = l
			}
		}
		beam = v.narrow(next)
	}
	return best
}

// narrow keeps the most promising lines, and one of any that look alike.
func (v solver) narrow(lines []line) (beam []line) {
	type ranked struct {
		line
		promise int
	}
	all := make([]ranked, len(lines))
	for i, l := range lines {
		all[i] = ranked{l, v.promise(l)}
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return b.promise - a.promise })
	for _, r := range all {
		if len(beam) == beamWidth {
			break
		}
		if !slices.ContainsFunc(beam, func(l line) bool { return l.worth == r.worth && slices.Equal(l.Pending(), r.Pending()) }) {
			beam = append(beam, r.line)
		}
	}
	return beam
}

// extend lists the lines that go on with one of a hero's blows, spells or abilities.
func (v solver) extend(l line, seat game.Seat) (lines []line) {
	for _, option := range l.Options(seat) {
		order := option.Order
		offensive := order.Verb == game.Attack || order.Verb == game.Cast || order.Verb == game.Invoke && v.abilities
		if !offensive || order.Target.Kind == game.HeroRef || !order.At.IsZero() && !v.exact {
			continue
		}
		for _, order.From = range v.standpoints(l.State, seat, option) {
			action := game.Action{Kind: game.DoOrder, Seat: seat, Order: order}
			held := action
			held.Held = true
			if s, _, err := game.Apply(l.State, held); err == nil {
				lines = append(lines, line{s, append(slices.Clip(l.orders), action), v.worth(s)})
			}
		}
	}
	return lines
}

// standpoints has one cell for each different thing that an option can do.
func (v solver) standpoints(s *game.State, seat game.Seat, option game.Option) (cells []grid.Cell) {
	aimed := slices.ContainsFunc(s.Abilities(seat), func(a *game.Ability) bool {
		return a.ID == option.Order.Ability && (a.Line || a.Aim == game.AtSelf && a.Has(game.DamageEffect) || a.Has(game.PushEffect) || a.Has(game.PullEffect))
	})
	if here := s.Hero(seat).Cell; !aimed && option.Cells.Has(here) {
		return []grid.Cell{here}
	}
	type result struct {
		damage, targets int
		moved           grid.Cell
	}
	seen, needed := map[result]int{}, 2
	if v.exact || option.Cells.Len() <= fewCells {
		needed = 1
	}
	for cell := range option.Cells.All() {
		if !aimed {
			return []grid.Cell{cell}
		}
		var r result
		for _, e := range option.From(cell).Effects {
			if e.Kind == game.DamageEffect {
				r.damage, r.targets = r.damage+e.Amount.Min, r.targets*31+int(e.Target.N)
			} else if e.Kind == game.PushEffect || e.Kind == game.PullEffect {
				r.moved = e.To
			}
		}
		if seen[r]++; seen[r] == needed && r != (result{}) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// greedy reports whether the task is met when each hero does what looks best at once.
func (v solver) greedy(l line, seats []game.Seat, anyOrder bool) bool {
	if v.met(l.State) {
		return true
	}
	for i, seat := range seats {
		next := l
		if lines := v.extend(l, seat); len(lines) > 0 {
			next = slices.MaxFunc(lines, func(a, b line) int { return a.worth - b.worth })
		}
		if solved := v.greedy(next, slices.Concat(seats[:i], seats[i+1:]), anyOrder); solved || !anyOrder {
			return solved
		}
	}
	return false
}

// grade is that of a task that can be met.
func (v solver) grade(s *game.State) Grade {
	unaided := v
	unaided.abilities = false
	switch start := (line{State: s}); {
	case v.greedy(start, s.Pending(), false):
		return Aim
	case v.greedy(start, s.Pending(), true):
		return Sequence
	case v.met(unaided.search(s).State):
		return Plan
	}
	return Combo
}
