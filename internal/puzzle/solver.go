package puzzle

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

const (
	beamWidth = 6
	// Guesses at what is to come: a hero's blow, and what a blast adds for two mobs that stand together.
	usualBlow = 150
	pairWorth = 30
)

// solver is a beam search for the round that does the most damage. Unlike ai.Search it
// spends no time on the party's safety, and can be held to a number of abilities.
type solver struct {
	value     func(i int, m *game.Mob, damage int) int
	abilities int // at most
}

// line is some of a round's orders, and where they lead with the round held open.
type line struct {
	*game.State
	orders         []game.Action
	worth, promise int
	wins           bool
}

// damage is what a mob will have lost once the omens have struck.
func (l line) damage(i int) int {
	m := &l.Mobs[i]
	if len(l.Marks) > 0 && m.Alive() {
		return m.MaxHealth - m.Health + l.OmenDamage(m.Cell)
	}
	return m.MaxHealth - m.Health
}

// weigh gives a line its worth, and a promise that adds what it has set up for the heroes who are yet to act.
func (v solver) weigh(l line) line {
	waiting := len(l.Heroes) - len(l.orders)
	for i := range l.Mobs {
		m, damage := &l.Mobs[i], l.damage(i)
		l.worth += v.value(i, m, damage)
		if m.Alive() && waiting > 0 {
			damage += m.Status.Exposed * usualBlow / 100 * waiting
			for j := range l.Fixtures {
				if keg := &l.Fixtures[j]; keg.Alive() && grid.Distance(keg.Cell, m.Cell) <= 1 {
					damage += keg.Damage * 3 / 4
				}
			}
			for j := range l.Mobs {
				if j != i && l.Mobs[j].Alive() && grid.Distance(l.Mobs[j].Cell, m.Cell) <= 1 {
					damage += pairWorth / 2
				}
			}
		}
		l.promise += v.value(i, m, damage)
	}
	return l
}

// search gives a line that wins, or else the one that is worth most.
func (v solver) search(s *game.State) line {
	best := line{State: s}
	for beam := []line{best}; len(beam) > 0; {
		var next []line
		for _, l := range beam {
			for _, seat := range l.Pending() {
				next = v.extend(next, l, seat)
			}
		}
		for _, l := range next {
			if l.wins = l.meetsTask(); l.wins {
				return l
			}
			if l.worth > best.worth {
				best = l
			}
		}
		beam = narrow(next)
	}
	return best
}

// meetsTask counts on the omens, and not on the party's living through the mobs' turn.
func (l line) meetsTask() bool {
	task, doomed := l.Setup.Puzzle.Task, 0
	for i := range l.Mobs {
		if m := &l.Mobs[i]; m.Alive() && l.damage(i) >= m.MaxHealth {
			doomed++
		}
	}
	switch task.Kind {
	case game.SlayCount:
		return l.Deeds.Kills+doomed >= task.Count
	case game.SlayTarget:
		return l.damage(int(task.Target.N)-1) >= l.Mob(task.Target).MaxHealth
	case game.DoFeat:
		feat := l.Feat()
		return feat.Met || feat.Kind == game.OmenKills && doomed >= feat.Count
	case game.Endure:
	}
	return false
}

// narrow keeps the most promising lines, and one of any that look alike.
func narrow(lines []line) (beam []line) {
	slices.SortStableFunc(lines, func(a, b line) int { return b.promise - a.promise })
	for _, l := range lines {
		if len(beam) == beamWidth {
			break
		}
		if !slices.ContainsFunc(beam, func(kept line) bool { return kept.promise == l.promise && slices.Equal(kept.Pending(), l.Pending()) }) {
			beam = append(beam, l)
		}
	}
	return beam
}

// extend appends the lines that go on with one of a hero's blows, spells or abilities.
func (v solver) extend(lines []line, l line, seat game.Seat) []line {
	mayInvoke := abilitiesIn(l.orders) < v.abilities
	for _, option := range l.Options(seat) {
		order := option.Order
		offensive := order.Verb == game.Attack || order.Verb == game.Cast || order.Verb == game.Invoke && mayInvoke
		if !offensive || order.Target.Kind == game.HeroRef {
			continue
		}
		for _, order.From = range standpoints(l.State, seat, option) {
			action := game.Action{Kind: game.DoOrder, Seat: seat, Order: order}
			held := action
			held.Held = true
			if s, _, err := game.Apply(l.State, held); err == nil {
				lines = append(lines, v.weigh(line{State: s, orders: append(slices.Clip(l.orders), action)}))
			}
		}
	}
	return lines
}

// standpoints has a cell for each way in which an option can point, as near to the hero as may be.
func standpoints(s *game.State, seat game.Seat, option game.Option) (cells []grid.Cell) {
	here, abilities := s.Hero(seat).Cell, s.Abilities(seat)
	i := slices.IndexFunc(abilities, func(a *game.Ability) bool { return a.ID == option.Order.Ability })
	switch {
	case i < 0:
	case !slices.ContainsFunc([]game.EffectKind{game.DamageEffect, game.PushEffect, game.PullEffect, game.ExposeEffect}, abilities[i].Has):
		return nil // it leads to no damage
	case abilities[i].Aim == game.AtFloor && len(option.From(option.Cells.First()).Only(game.DamageEffect)) < 2:
		return nil // a spell does as well
	case abilities[i].Aim == game.AtSelf:
		return option.Cells.Cells()
	case abilities[i].Aim == game.AtEnemy && (abilities[i].Line || abilities[i].Has(game.PushEffect) || abilities[i].Has(game.PullEffect)):
		target, _ := s.Piece(option.Order.Target)
		for _, heading := range grid.Headings() { // only straight lines, which a player can see
			if ray := s.Board().Ray(target.Cell, target.Cell.Step(heading)).Intersect(option.Cells); !ray.Empty() {
				cells = append(cells, ray.Least(func(c grid.Cell) int { return -grid.Distance(c, target.Cell) }).First())
			}
		}
		return cells
	}
	return []grid.Cell{option.Cells.Nearest(here).First()}
}
