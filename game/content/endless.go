package content

import (
	"cmp"
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

func pick[T any](dice *game.Dice, from []T) T { return from[dice.Below(len(from))] }

// site is a stage while it is being generated.
type site struct {
	game.Stage
	dice    *game.Dice
	blocked grid.Set // by fixtures
	taken   grid.Set // by anything
}

// Generate builds the stage that a recipe describes, and gives its fingerprint.
func (l *Library) Generate(r Recipe) (game.Stage, Fingerprint) {
	dice, m := r.dice(), r.mission()
	land := pick(&dice, landscapes)
	s := &site{dice: &dice, Stage: r.heading()}
	s.Board = land.board(&dice)
	twist := drawTwist(&dice, s.Board)
	s.placeObjective(r.Pressure)
	s.placeHeroes()
	band := l.drawBand(&dice, s.Theme, m)
	s.placeMobs(band, Pressure{percentOf(r.Health, m.percent.Health), percentOf(r.Volley, m.percent.Volley)}, brinks(s.Board, twist.ground))
	s.placeKegs(dice.Roll(twist.kegs))
	s.placeFountain()
	squalls := twist.squalls
	if dice.Below(stormyDepth) < s.Depth {
		squalls = 1
	}
	s.placeOmens(percentOf(r.Volley, omenPercent), squalls)
	s.Feat = cmp.Or(r.Feat, twist.feat)
	s.Name, s.Intro = stageName(&dice, s.Theme, land), intro(&dice, m.goal, band[0].Name)+" "+warning(s.Omens[0], band)+" "+twist.hint
	s.placeExtras(band, r.Extras)
	return s.Stage, fingerprintOf(&s.Stage, band)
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

// plots holds the cells where an object would stand in the open, and neither seal off a cell nor hem in another object.
func (s *site) plots() (cells grid.Set) {
	const openSides = 5
	open := s.Board.Floor().Minus(s.blocked)
	for c := range s.free().Minus(s.Board.TouchingAny(s.blocked)).All() {
		if s.Board.Touching(c).Intersect(open).Len() >= openSides && !s.Board.Splits(c, s.blocked) {
			cells = cells.With(c)
		}
	}
	return cells
}

// build puts an object as near to a cell as it can.
func (s *site) build(kind game.ObjectKind, health int, near grid.Cell) {
	s.put(newFixture(kind, health), s.dice.Pick(s.plots().Nearest(near)))
}

// put leaves out an object for which no cell was found.
func (s *site) put(object game.Object, cell grid.Cell) {
	if !cell.IsZero() {
		s.Fixtures = append(s.Fixtures, game.Fixture{Object: object, Cell: cell})
		s.blocked, s.taken = s.blocked.With(cell), s.taken.With(cell)
	}
}

func (s *site) placeObjective(force Pressure) {
	switch s.Goal {
	case game.Protect:
		s.Lure = shrineLure
		s.build(game.Shrine, roundOff(percentOf(force.Volley, shrinePercent)), s.centre())
	case game.Destroy:
		for _, col := range []int{2, s.Board.Cols() - 1} {
			s.build(game.Totem, roundOff(percentOf(force.Health, totemPercent)), grid.Cell{Col: col, Row: 2 + s.dice.Below(s.Board.Rows()-2)})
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

// placeMobs spreads the band out, so that no corner is safe, with every other mob on
// one of the brinks. Later waves come in from the edge.
func (s *site) placeMobs(band []bandMob, force Pressure, brinks grid.Set) {
	health, damage := calibrate(band, force)
	hardest := percentOf(game.Progress{Level: levelAt(s.Depth)}.MaxHealth(), hardestBlow)
	s.Kinds = map[game.MobKindID]game.MobKind{}
	edge := s.Board.Cells().Least(func(c grid.Cell) int {
		return min(c.Col-1, c.Row-1, s.Board.Cols()-c.Col, s.Board.Rows()-c.Row)
	})
	for i, r := range band {
		cells := s.free()
		switch {
		case r.round > 1:
			cells = cmp.Or(cells.Intersect(edge), cells)
		case i%2 == 1:
			cells = cmp.Or(cells.Intersect(brinks), cells)
		case i > 0:
			cells = cells.Least(func(c grid.Cell) int { return ((c.Col-1)/s.centre().Col + i/2) % 2 }) // on each half in turn
		}
		spawn := game.Spawn{Kind: r.id, Cell: s.take(s.loneliest(cells)), Health: roundOff(percentOf(r.health, health)), Marked: r.marked, Boss: r.marked}
		s.Kinds[r.id] = r.scaled(min(damage, 100*hardest/r.Damage.Max))
		addToWave(&s.Stage, r.round, spawn)
	}
}

// placeExtras shares some health between copies of the band's second and third
// mobs: a shooter and a caster, from whom a crowd cannot all hide.
func (s *site) placeExtras(band []bandMob, health int) {
	for _, r := range band[1:][:maxExtras] {
		s.Extras = append(s.Extras, game.Spawn{Kind: r.id, Cell: s.take(s.loneliest(s.free())), Health: roundOff(r.healthFor(health / maxExtras))})
	}
	// Eight heroes would slay the leader alone before the others could matter.
	s.Extras[0].Marked = s.Goal == game.SlayMarked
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
