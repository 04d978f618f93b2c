package content

import (
	"fmt"
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// endlessSeed is the luck of the numbered stages. Changing it changes them all.
const endlessSeed = 0x7ab0

// Weekly is a generated stage of middling depth, the same for the same seed.
func (l *Library) Weekly(seed uint64) game.Stage {
	dice := diceFor(seed, 0)
	stage := l.generate(&dice, weeklyDepth, pick(&dice, game.Themes()), pick(&dice, missions))
	stage.ID = WeeklyID
	return stage
}

// endless takes themes and goals in turn. Their counts share no factor, so
// neighbours always differ and every pairing comes up.
func (l *Library) endless(n int) game.Stage {
	dice, themes := diceFor(endlessSeed, n), game.Themes()
	stage := l.generate(&dice, n, themes[n%len(themes)], missions[n%len(missions)])
	stage.ID, stage.Number = game.StageID(fmt.Sprintf("stage.%d", n)), n
	return stage
}

func pick[T any](dice *game.Dice, from []T) T { return from[dice.Below(len(from))] }

// site is a stage while it is being generated.
type site struct {
	game.Stage
	dice    *game.Dice
	blocked grid.Set // by fixtures
	taken   grid.Set // by anything
}

func (l *Library) generate(dice *game.Dice, depth int, theme game.Theme, m mission) game.Stage {
	land := pick(dice, landscapes)
	s := &site{dice: dice, Stage: game.Stage{
		Depth: depth, Theme: theme, Mode: game.Raid, Goal: m.goal, Rounds: m.rounds, Board: land.board(dice),
	}}
	force := pressureAt(depth)
	s.placeObjective(force)
	s.placeHeroes()
	band := l.muster(dice, theme, m)
	s.placeMobs(band, pressure{percentOf(force.health, m.percent.health), percentOf(force.volley, m.percent.volley)})
	s.placeFountain()
	s.Name, s.Intro = stageName(dice, theme, land), intro(dice, m.goal, band[0].Name)
	return s.Stage
}

func (s *site) free() grid.Set { return s.Board.Floor().Minus(s.taken) }

func (s *site) take(cells grid.Set) grid.Cell {
	cell := s.dice.Pick(cells)
	s.taken = s.taken.With(cell)
	return cell
}

func (s *site) centre() grid.Cell {
	return grid.Cell{Col: (s.Board.Cols() + 1) / 2, Row: (s.Board.Rows() + 1) / 2}
}

// build puts an object as near to a cell as it can stand in the open without sealing anything off.
func (s *site) build(kind game.ObjectKind, health int, near grid.Cell) {
	const openSides = 5
	for cells := s.free(); !cells.Empty(); {
		cell := s.dice.Pick(cells.Nearest(near))
		blocked := s.blocked.With(cell)
		open := s.Board.Floor().Minus(blocked)
		if s.Board.Touching(cell).Intersect(open).Len() >= openSides && sealed(s.Board, blocked).Empty() {
			s.Fixtures = append(s.Fixtures, game.Fixture{Object: newFixture(kind, health), Cell: cell})
			s.blocked, s.taken = blocked, s.taken.With(cell)
			return
		}
		cells = cells.Without(cell)
	}
}

func (s *site) placeObjective(force pressure) {
	switch s.Goal {
	case game.Protect:
		s.Lure = shrineLure
		s.build(game.Shrine, roundOff(percentOf(force.volley, shrinePercent)), s.centre())
	case game.Destroy:
		for _, col := range []int{2, s.Board.Cols() - 1} {
			s.build(game.Totem, roundOff(percentOf(force.health, totemPercent)), grid.Cell{Col: col, Row: 2 + s.dice.Below(s.Board.Rows()-2)})
		}
	default:
	}
}

// placeHeroes gathers the party at the shrine, or else at the board's near edge.
func (s *site) placeHeroes() {
	camp := grid.Cell{Col: s.centre().Col, Row: s.Board.Rows()}
	if s.Goal == game.Protect {
		camp = s.Fixtures[0].Cell
	}
	for range game.PartySize {
		s.Starts = append(s.Starts, s.take(s.free().Nearest(camp)))
	}
}

// placeMobs spreads the band out, so that no corner is safe. Later waves come in from the edge.
func (s *site) placeMobs(band []recruit, force pressure) {
	health, damage := calibrate(band, force)
	s.Kinds = map[game.MobKindID]game.MobKind{}
	edge := s.Board.Cells().Least(func(c grid.Cell) int {
		return min(c.Col-1, c.Row-1, s.Board.Cols()-c.Col, s.Board.Rows()-c.Row)
	})
	for _, r := range band {
		cells := s.free()
		if r.round > 1 && !cells.Intersect(edge).Empty() {
			cells = cells.Intersect(edge)
		}
		spawn := game.Spawn{Kind: r.id, Cell: s.take(s.loneliest(cells)), Health: roundOff(percentOf(r.health, health)), Marked: r.marked}
		s.Kinds[r.id] = r.scaled(damage)
		if r.extra {
			s.Extras = append(s.Extras, spawn)
		} else {
			addToWave(&s.Stage, r.round, spawn)
		}
	}
}

// loneliest holds the cells farthest from all that is placed. Any distance past a few steps is as good.
func (s *site) loneliest(cells grid.Set) grid.Set {
	const farEnough = 3
	return cells.Least(func(c grid.Cell) int {
		nearest := farEnough
		for other := range s.taken.All() {
			nearest = min(nearest, grid.Distance(c, other))
		}
		return -nearest
	})
}

// placeFountain puts healing where the most mobs can see it, as a reason to stand in danger.
func (s *site) placeFountain() {
	exposed := s.free().Least(func(c grid.Cell) int {
		return len(slices.DeleteFunc(slices.Clone(s.Waves[0].Mobs), func(m game.Spawn) bool { return s.Board.Sight(c).Has(m.Cell) }))
	})
	s.build(game.Fountain, fountainHealth, s.dice.Pick(exposed))
}

// roundOff makes a computed health look like a chosen one.
func roundOff(health int) int { return min(max(10, (health+5)/10*10), maxHealth) }
