package content

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// twist is what a generated stage is about, besides its goal.
type twist struct {
	feat    game.Feat
	kegs    game.Range
	squalls int
	// ground is what the mobs start a push away from, and least how much of it the board must have.
	ground grid.Terrain
	least  int
	hint   string
}

var twists = []twist{
	{feat: game.Feat{Kind: game.KegKills, Count: 2}, kegs: game.Range{Min: 3, Max: 4}, hint: "Someone has been careless with the powder kegs."},
	{feat: game.Feat{Kind: game.Dunks, Count: 2}, kegs: game.Range{Max: 1}, ground: grid.Water, least: 7, hint: "The water is close, and no mob can swim."},
	{feat: game.Feat{Kind: game.OmenKills, Count: 2}, kegs: game.Range{Max: 1}, squalls: 1, ground: grid.Water, hint: "An omen strikes a mob as hard as a hero."},
	{feat: game.Feat{Kind: game.CrashKills, Count: 2}, kegs: game.Range{Max: 1}, ground: grid.Cover, least: 11, hint: "There is plenty here to throw a mob against."},
	{feat: game.Feat{Kind: game.OrderKills, Count: 2}, kegs: game.Range{Min: 2, Max: 2}, ground: grid.Water, hint: "Herd the mobs to a keg, and one blow may fell several."},
}

func drawTwist(dice *game.Dice, board *grid.Board) twist {
	return pick(dice, slices.DeleteFunc(slices.Clone(twists), func(t twist) bool { return board.Of(t.ground).Len() < t.least }))
}

// brinks holds the cells where a hero can stand behind a mob and push it straight into the terrain.
func brinks(board *grid.Board, terrain grid.Terrain) (cells grid.Set) {
	for c := range board.Floor().All() {
		for _, h := range grid.Headings() {
			behind := c.Step(grid.Heading{Col: -h.Col, Row: -h.Row})
			if board.At(c.Step(h)) == terrain && board.Touching(c).Intersect(board.Floor()).Has(behind) {
				cells = cells.With(c)
			}
		}
	}
	return cells
}

// placeKegs puts each keg a pull away from as many of the first mobs as it can, so that
// it takes a move to catch them in the burst. Each goes to mobs that have none near yet.
func (s *site) placeKegs(count int) {
	const pull = 2
	var mobs, served grid.Set
	health := 0
	followers := slices.DeleteFunc(slices.Clone(s.Waves[0].Mobs), func(m game.Spawn) bool { return m.Boss })
	for _, m := range followers {
		mobs, health = mobs.With(m.Cell), health+m.Health
	}
	keg := newFixture(game.Keg, 1)
	keg.Damage = min(roundOff(percentOf(health/len(followers), kegPercent)), maxDamage)
	near := func(c grid.Cell) grid.Set { return s.Board.Around(c, pull).Intersect(s.Board.Sight(c)).Intersect(mobs) }
	for range count {
		var plots grid.Set
		for c := range s.plots().All() {
			if !near(c).Empty() {
				plots = plots.With(c)
			}
		}
		cell := s.dice.Pick(plots.Least(func(c grid.Cell) int {
			return 2*s.Board.Touching(c).Intersect(mobs.Union(s.blocked)).Len() - 3*near(c).Len() - 2*near(c).Minus(served).Len()
		}))
		s.put(keg, cell)
		served = served.Union(near(cell))
	}
}
